#include "time_chart.h"

#include "frame_text.h"
#include "loop/durations.h"
#include "ui/common/text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace stepscope {

TimeChart::TimeChart(TimelineState& state, const Capture& capture) : m_state(state), m_capture(capture)
{
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&state, &TimelineState::marksChanged, this, qOverload<>(&QWidget::update));
}

Duration TimeChart::timeAt(double x) const
{
    const TimeSpan view = m_state.view();
    return view.from + partOf(view.length(), fractionAt(x));
}

std::optional<std::size_t> TimeChart::frameAt(double x) const
{
    constexpr double reach = 2;
    const auto exact = worstFrameIn(m_capture, {timeAt(x), timeAt(x)});
    const TimeSpan near{timeAt(x - reach), timeAt(x + reach)};
    return exact && m_capture.delta(*exact) >= near.length() ? exact : worstFrameIn(m_capture, near);
}

void TimeChart::paintOverlay(QPainter& painter)
{
    const QRect area = plotArea();
    const TimeSpan view = m_state.view();
    const QColor ink = palette().color(QPalette::Text);
    painter.setClipRect(area);
    if (const auto& selection = m_state.place().selection) {
        const QRectF band = bandOf(*selection, view, area, 1);
        const QColor highlight = palette().color(QPalette::Highlight);
        painter.fillRect(band, faded(highlight, 0.16F));
        for (const double edge : {band.left(), band.right() - 1})
            painter.fillRect(QRectF(edge, area.top(), 1, area.height()), highlight);
    }
    if (const auto& frame = m_state.place().frame)
        painter.fillRect(bandOf(*frame, view, area, 3), faded(ink, 0.2F));
    if (const auto pointer = m_state.pointer())
        painter.fillRect(QRectF(area.left() + *pointer * area.width(), area.top(), 1, area.height()),
                         faded(ink, 0.6F));
}

void TimeChart::updateTip()
{
    if (!m_pointer || m_drag != Drag::None || !plotArea().contains(*m_pointer))
        return;
    if (const auto index = frameAt(m_pointer->x()))
        QToolTip::showText(mapToGlobal(*m_pointer) + QPoint(12, 0),
                           "<p style='white-space:pre'>"
                               + describeFrame(m_capture, *index).join(u'\n').toHtmlEscaped() + "</p>",
                           this, plotArea());
    else
        QToolTip::hideText();
}

bool TimeChart::event(QEvent* event)
{
    // Over the frames they are described; over the heading, the chart is.
    if (event->type() == QEvent::ToolTip && plotArea().contains(static_cast<QHelpEvent*>(event)->pos()))
        return true;
    return Plot::event(event);
}

void TimeChart::mousePressEvent(QMouseEvent* event)
{
    if (m_capture.empty())
        return;
    m_drag = event->button() == Qt::LeftButton ? Drag::Click : Drag::Pan;
    m_dragX = event->position().x();
    if (m_state.place().mode == TimelineState::Mode::Follow)
        m_state.freeze();
    m_dragTime = timeAt(m_dragX);
    if (m_drag == Drag::Pan)
        setCursor(Qt::ClosedHandCursor);
}

void TimeChart::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (m_drag == Drag::Click && std::abs(x - m_dragX) >= QApplication::startDragDistance() / 2.0)
        m_drag = Drag::Select;
    if (m_drag == Drag::Select)
        m_state.select(TimeSpan{m_dragTime, timeAt(x)});
    if (m_drag == Drag::Pan)
        m_state.pan((std::exchange(m_dragX, x) - x) / std::max(plotArea().width(), 1));
    m_pointer = event->position().toPoint();
    m_state.setPointer(fractionAt(x));
    updateTip();
}

void TimeChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_drag, Drag::None) == Drag::Click) {
        const auto index = frameAt(event->position().x());
        m_state.pickFrame(index ? std::optional(spanOf(m_capture, *index)) : std::nullopt);
    }
    unsetCursor();
}

void TimeChart::wheelEvent(QWheelEvent* event)
{
    if (m_capture.empty())
        return;
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (std::abs(notches.x()) > std::abs(notches.y()))
        m_state.pan(-notches.x() / 10);
    else
        m_state.zoom(fractionAt(event->position().x()), std::pow(0.75, notches.y()));
}

void TimeChart::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    m_state.setPointer(std::nullopt);
}

QRectF bandOf(TimeSpan span, TimeSpan view, const QRect& area, double leastWidth)
{
    const Scale scale{0, toSeconds(view.length()), static_cast<double>(area.left()), area.right() + 1.0};
    const auto pixelOf = [&](Duration time) {
        return std::clamp(scale.pixelOf(toSeconds(time - view.from)), area.left() - 10.0,
                          area.right() + 10.0);
    };
    const double width = std::max(pixelOf(span.to) - pixelOf(span.from), leastWidth);
    return {(pixelOf(span.from) + pixelOf(span.to) - width) / 2, static_cast<double>(area.top()), width,
            static_cast<double>(area.height())};
}

} // namespace stepscope
