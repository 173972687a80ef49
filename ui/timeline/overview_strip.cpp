#include "overview_strip.h"

#include "loop/durations.h"
#include "track.h"
#include "ui/style/text.h"

#include <QMouseEvent>
#include <QPainter>

namespace stepscope {

OverviewStrip::OverviewStrip(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    describe(
        this, tr("Overview"),
        tr("The longest frames of the whole capture. The box is the part that the tracks show: drag it."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::SizeHorCursor);
    for (const auto signal : {&TimelineState::viewChanged, &TimelineState::selectionChanged})
        connect(&session.timeline(), signal, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::redraw()
{
    m_drawn = {m_session.capture().startTime(), m_session.capture().endTime()};
    m_isPainted = false;
    update();
}

QRect OverviewStrip::plotArea() const
{
    const TimeScale scale = TimeScale::of(*this, m_drawn);
    return {scale.left, 3, scale.width, height() - 5};
}

void OverviewStrip::paintFrames()
{
    m_pixels = QPixmap(size() * devicePixelRatio());
    m_pixels.setDevicePixelRatio(devicePixelRatio());
    m_pixels.fill(palette().color(QPalette::Base));
    if (isEmpty())
        return;
    const QRect area = plotArea();
    QPainter painter(&m_pixels);
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(0, 0, area.left() - 6, height()), Qt::AlignRight | Qt::AlignVCenter, tr("All"));
    const double seconds = toSeconds(m_drawn.length());
    painter.drawText(QRect(area.right() + 6, 0, width(), height()), Qt::AlignVCenter,
                     tr("%1 s").arg(numberText(seconds, seconds < 100 ? 1 : 0)));
    painter.fillRect(area, palette().alternateBase());
    painter.setClipRect(area);

    const Capture& capture = m_session.capture();
    const TimeScale scale = TimeScale::of(*this, m_drawn);
    const TrackInput input = TrackInput::of(capture, m_drawn, area.width());
    const double top = input.frameTimeAxis(input.deltaRanges(toMs)).max;
    const QColor usual = tinted(palette(), colourOf(Hue::Blue, palette()), 0.5F);
    const QColor tooLong = colourOf(Hue::Red, palette());
    for (const PixelColumn& column : input.columns) {
        const double ms = column.extremes.delta.empty() ? 0 : toMs(Duration(column.extremes.delta.max));
        const Duration from = capture.info.sampled && column.frames.begin > 0
            ? capture.time(column.frames.begin - 1)
            : column.time.from;
        const int left = static_cast<int>(scale.pixelOf(from));
        const int rows = qRound(std::min(ms / top, 1.0) * area.height());
        painter.fillRect(left, area.bottom() + 1 - rows,
                         std::max(static_cast<int>(scale.pixelOf(column.time.to)) - left, 1), rows,
                         ms > top ? tooLong : usual);
    }
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (!std::exchange(m_isPainted, true) || m_pixels.size() != size() * devicePixelRatio())
        paintFrames();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_pixels);
    if (isEmpty())
        return;
    const QRect area = plotArea();
    const TimeScale scale = TimeScale::of(*this, m_drawn);
    const TimelineState& state = m_session.timeline();
    if (const auto& selection = state.selection())
        painter.fillRect(scale.bandOf(*selection, area, 1) & QRectF(area),
                         faded(palette().color(QPalette::Highlight), 0.25F));
    painter.setPen(QPen(palette().color(QPalette::Text), 1));
    painter.drawRect((scale.bandOf(state.view(), area, 3) & QRectF(area)).adjusted(0, 0, -1, -1));
}

void OverviewStrip::changeEvent(QEvent* event)
{
    m_isPainted = false;
    QWidget::changeEvent(event);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (isEmpty())
        return;
    TimelineState& state = m_session.timeline();
    const Duration length = state.view().length();
    const Duration from = TimeScale::of(*this, m_drawn).timeAt(event->position().x()) - length / 2;
    state.show({from, from + length});
}

} // namespace stepscope
