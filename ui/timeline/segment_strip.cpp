#include "segment_strip.h"

#include "analysis/wording/advice_text.h"
#include "base/numbers.h"
#include "frame_text.h"
#include "scale.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace stepscope {

SegmentStrip::SegmentStrip(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    setAccessibleName(tr("Segments"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::PointingHandCursor);
}

void SegmentStrip::setSegments(std::vector<Segment> segments)
{
    constexpr qsizetype mostDescribed = 20;
    m_segments = std::move(segments);
    QStringList labels;
    for (const Segment& segment :
         std::span(m_segments).first(std::min<std::size_t>(m_segments.size(), mostDescribed)))
        labels += qs(segmentLabel(segment));
    setAccessibleDescription(labels.join(QStringLiteral(", ")));
    update();
}

QRectF SegmentStrip::boxOf(const Segment& segment) const
{
    const TimeScale scale =
        TimeScale::of(*this, {m_session.capture().startTime(), m_session.capture().endTime()});
    const QRect row(scale.left, 0, scale.width, height() - 1);
    return scale.bandOf(segment.time, row, 1) & QRectF(row);
}

const Segment* SegmentStrip::segmentAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_segments, [&](const Segment& segment) { return boxOf(segment).contains(point); });
    return found == m_segments.end() ? nullptr : &*found;
}

void SegmentStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_session.capture().empty())
        return;
    painter.setPen(palette().color(QPalette::Text));
    for (const Segment& segment : m_segments) {
        const QRectF box = boxOf(segment);
        const bool isPlay = segment.kind == SegmentKind::Play;
        const Hue playHue = segment.limit.capFps ? Hue::Green : Hue::Blue;
        painter.fillRect(
            box.adjusted(0, 0, box.width() > 3 ? -1 : 0, 0),
            tinted(palette(), colourOf(isPlay ? playHue : Hue::Orange, palette()), isPlay ? 0.15F : 0.4F));
        QString label = qs(segmentLabel(segment));
        if (segment.limit.capFps && fontMetrics().horizontalAdvance(label) + 4 > box.width())
            label = qs(formatRate(segment.limit.nominalFps));
        if (fontMetrics().horizontalAdvance(label) + 4 <= box.width())
            painter.drawText(box, Qt::AlignCenter, label);
    }
}

bool SegmentStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Segment* segment = segmentAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       segment != nullptr
                           ? plainTip(tr("%1: %2 FPS on average\n%3\nClick to select it.")
                                          .arg(qs(segmentLabel(*segment)),
                                               qs(formatRate(segment->averageFps)), spanText(segment->time)))
                           : QString(),
                       this);
    return true;
}

void SegmentStrip::mousePressEvent(QMouseEvent* event)
{
    if (const Segment* segment = segmentAt(event->position()))
        m_session.timeline().select(segment->time);
}

} // namespace stepscope
