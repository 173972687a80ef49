#include "overview_strip.h"

#include "loop/durations.h"
#include "time_chart.h"
#include "track.h"
#include "ui/common/text.h"

#include <QMouseEvent>
#include <QPainter>

namespace stepscope {

OverviewStrip::OverviewStrip(TimelineState& state) : m_state(state)
{
    describe(this, tr("Overview"),
             tr("The longest frames of the whole capture. The box is what the charts show: drag it."));
    setFixedHeight(5 * fontMetrics().height() / 2);
    setCursor(Qt::SizeHorCursor);
    connect(&state, &TimelineState::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&state, &TimelineState::selectionChanged, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::setCapture(const Capture& capture)
{
    m_capture = capture;
    redraw();
}

void OverviewStrip::redraw()
{
    m_drawn = {m_capture.startTime(), std::max(m_capture.endTime(), m_capture.startTime() + Duration(1))};
    const TrackInput input = TrackInput::of(m_capture, m_drawn, plotArea().width());
    Picture picture{.x = {.from = 0, .to = toSeconds(m_drawn.length())},
                    .y = {.to = input.frameTimeCeiling(), .label = [](double) { return QString(); }},
                    .labelsX = false,
                    .bars = {{.isFaint = true}, {.ink = Ink::Red}}};
    for (const PixelColumn& column : input.columns) {
        const double ms = column.extremes.delta.empty() ? 0 : toMs(Duration(column.extremes.delta.max));
        const Duration from = m_capture.info.sampled && column.frames.begin > 0
            ? m_capture.time(column.frames.begin - 1)
            : column.time.from;
        picture.bars[ms > picture.y.to ? 1 : 0].add(toSeconds(from - m_drawn.from),
                                                    toSeconds(column.time.to - m_drawn.from), 0, ms);
    }
    setPicture(std::move(picture));
}

void OverviewStrip::paintOverlay(QPainter& painter)
{
    const QRect area = plotArea();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(0, 0, area.left() - 5, height()), Qt::AlignRight | Qt::AlignVCenter, tr("All"));
    if (m_capture.empty())
        return;
    if (const auto& selection = m_state.place().selection)
        painter.fillRect(bandOf(*selection, m_drawn, area, 1) & QRectF(area),
                         faded(palette().color(QPalette::Highlight), 0.25F));
    painter.setPen(QPen(palette().color(QPalette::Text), 1));
    painter.drawRect((bandOf(m_state.view(), m_drawn, area, 3) & QRectF(area)).adjusted(0, 0, -1, 0));
}

void OverviewStrip::resizeEvent(QResizeEvent* /*event*/)
{
    redraw();
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (m_capture.empty())
        return;
    const double fraction = fractionAt(event->position().x());
    const Duration length = m_state.view().length();
    const Duration from = m_drawn.from + partOf(m_drawn.length(), fraction) - length / 2;
    m_state.show({from, from + length});
}

} // namespace stepscope
