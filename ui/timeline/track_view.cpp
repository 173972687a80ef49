#include "track_view.h"

#include "frame_text.h"
#include "track_painter.h"
#include "ui/style/text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace stepscope {

TrackView::TrackView(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_state(session.timeline())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu); // a right drag pans, so the menu waits for the release
    connect(&m_state, &TimelineState::marksChanged, this, qOverload<>(&QWidget::update));
}

void TrackView::setTrack(Track track)
{
    if (track.title != m_track.title || track.explanation != m_track.explanation)
        describe(this, track.title, track.explanation);
    m_track = std::move(track);
}

void TrackView::draw(TrackInput& input, const std::vector<Duration>& marks, const QString& message)
{
    const TrackLayout* arranged = m_session.current().tracks.find(m_track.id);
    input.zoom = arranged != nullptr ? arranged->zoom : std::nullopt;
    input.rows = plotArea().height() / zoneRowHeight(*this);
    m_data = message.isEmpty() ? m_track.draw(input) : TrackData{.message = message};
    m_data.marks = marks;
    m_drawnView = input.view;
    m_isPainted = false;
    update();
    updateTip();
}

QRect TrackView::plotArea() const
{
    return trackPlotArea(*this);
}

void TrackView::setCurrent(bool isCurrent)
{
    if (std::exchange(m_isCurrent, isCurrent) != isCurrent)
        update();
}

void TrackView::setZoom(std::optional<ValueRange> zoom)
{
    m_session.editTracks([&](TrackList& tracks) { tracks.setZoom(m_track.id, zoom); });
}

void TrackView::zoomValues(double anchor, double factor)
{
    if (m_track.id.isOfThreads())
        panValues((factor < 1 ? 2 : -2) * zoneRowHeight(*this));
    else
        setZoom(zoomed(m_data.range, anchor, factor));
}

void TrackView::panValues(double pixels)
{
    const TrackLayout* arranged = m_session.current().tracks.find(m_track.id);
    const std::optional<ValueRange> zoom = arranged != nullptr ? arranged->zoom : std::nullopt;
    if (m_track.id.isOfThreads()) {
        // The part of a row that is left over from the last move is in the zoom.
        const double first =
            std::min(zoom ? zoom->min : 0, m_data.range.min + 0.99) - pixels / zoneRowHeight(*this);
        setZoom(ValueRange{.min = std::max(first, 0.0), .max = std::max(first, 0.0) + 1});
    } else if (zoom) {
        const double shift = std::max(pixels * (zoom->max - zoom->min) / std::max(plotArea().height(), 1),
                                      zoom->min >= 0 ? -zoom->min : std::numeric_limits<double>::lowest());
        setZoom(ValueRange{.min = zoom->min + shift, .max = zoom->max + shift});
    }
}

void TrackView::fitAllValues()
{
    if (!m_data.peaks.empty())
        setZoom(ValueRange{.min = std::min(m_data.range.min, 0.0),
                           .max = roundCeiling(m_data.peaks.front().value)});
}

std::optional<std::size_t> TrackView::frameAt(double x) const
{
    constexpr double reach = 2;
    const Capture& capture = m_session.capture();
    const TimeScale scale = timeScale();
    const auto exact = worstFrameIn(capture, {scale.timeAt(x), scale.timeAt(x)});
    const TimeSpan near{scale.timeAt(x - reach), scale.timeAt(x + reach)};
    return exact && capture.delta(*exact) >= near.length() ? exact : worstFrameIn(capture, near);
}

std::optional<Zone> TrackView::zoneAt(QPoint point) const
{
    if (!plotArea().contains(point))
        return std::nullopt;
    const auto row = static_cast<std::size_t>((point.y() - plotArea().top()) / zoneRowHeight(*this));
    const auto threads = m_session.capture().zones.tracks();
    if (row >= m_data.lanes.size())
        return std::nullopt;
    const std::size_t thread = m_data.lanes[row].thread;
    const std::optional<std::size_t> depth = m_data.lanes[row].depth;
    if (thread >= threads.size() || !depth || *depth >= threads[thread].lanes.size())
        return std::nullopt;
    const ZoneLane::Cursor zone = firstZoneFrom(threads[thread].lanes[*depth], timeScale().timeAt(point.x()));
    return !zone.atEnd() && zone->begin() <= timeScale().timeAt(point.x() + 1) ? std::optional(*zone)
                                                                               : std::nullopt;
}

const TrackData::Box* TrackView::stateAt(QPoint point) const
{
    const int row = (point.y() - plotArea().top()) / zoneRowHeight(*this);
    const Duration time = timeScale().timeAt(point.x());
    const auto box = std::ranges::find_if(m_data.boxes, [&](const TrackData::Box& one) {
        return one.row == row && one.time.from <= time && time < one.time.to;
    });
    return m_track.id.kind == TrackKind::ThreadStates && box != m_data.boxes.end() ? &*box : nullptr;
}

std::optional<std::string> TrackView::zoneNameAt(QPoint point) const
{
    const std::optional<Zone> zone = zoneAt(point);
    return zone ? std::optional(m_session.capture().zones.name(zone->name())) : std::nullopt;
}

void TrackView::updateTip()
{
    if (!m_pointer || m_drag != Drag::None || !plotArea().contains(*m_pointer))
        return;
    const Document& document = m_session.current();
    QStringList lines;
    if (const std::optional<Zone> zone = zoneAt(*m_pointer))
        lines = describeZone(document.capture(), *zone);
    else if (const TrackData::Box* state = stateAt(*m_pointer))
        lines = {state->name, durationText(state->time.length())};
    else if (const auto index = frameAt(m_pointer->x()))
        lines = describeFrame(document.capture(), *index, &document.tracks);
    if (lines.isEmpty())
        QToolTip::hideText();
    else
        QToolTip::showText(mapToGlobal(*m_pointer) + QPoint(12, 0),
                           "<p style='white-space:pre'>" + lines.join(u'\n').toHtmlEscaped() + "</p>", this,
                           plotArea());
}

bool TrackView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ToolTip:
        // Over the frames they are described; over the heading, the track is.
        if (plotArea().contains(static_cast<QHelpEvent*>(event)->pos()))
            return true;
        break;
    case QEvent::Leave:
        m_pointer.reset();
        m_state.setPointer(std::nullopt);
        break;
    case QEvent::PaletteChange:
    case QEvent::FontChange: m_isPainted = false; break;
    default: break;
    }
    return QWidget::event(event);
}

void TrackView::paintEvent(QPaintEvent* /*event*/)
{
    if (const QSize pixels = size() * devicePixelRatio(); m_pixels.size() != pixels) {
        m_pixels = QPixmap(pixels);
        m_pixels.setDevicePixelRatio(devicePixelRatio());
        m_isPainted = false;
    }
    if (m_drawnView.length() > Duration::zero() && !std::exchange(m_isPainted, true)) {
        QPainter painter(&m_pixels);
        m_labels = paintTrack(painter, *this, m_track, m_data, m_drawnView, m_chart);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_pixels);
    const QColor highlight = palette().color(QPalette::Highlight);
    if (m_isCurrent)
        painter.fillRect(0, 0, 3, height() - 1, highlight);

    const QRect area = plotArea();
    const TimeScale scale = timeScale();
    const QColor text = palette().color(QPalette::Text);
    painter.setClipRegion(QRegion(area) - m_labels);
    if (const auto& selection = m_state.selection()) {
        const QRectF band = scale.bandOf(*selection, area, 1);
        painter.fillRect(band, faded(highlight, 0.16F));
        for (const double edge : {band.left(), band.right() - 1})
            painter.fillRect(QRectF(edge, area.top(), 1, area.height()), highlight);
    }
    if (const auto& frame = m_state.pickedFrame())
        painter.fillRect(scale.bandOf(*frame, area, 3), faded(text, 0.12F));
    if (const auto pointer = m_state.pointer())
        painter.fillRect(QRectF(area.left() + *pointer * area.width(), area.top(), 1, area.height()),
                         faded(text, 0.6F));
}

TrackView::Drag TrackView::leftDragAt(QPoint point) const
{
    if (point.y() < trackHeadingHeight(*this) - 4)
        return point.x() > width() - 30 ? Drag::MenuClick : Drag::Move;
    if (!plotArea().isValid())
        return Drag::None;
    return point.y() > plotArea().bottom() + 1 ? Drag::Resize : Drag::Click;
}

void TrackView::mousePressEvent(QMouseEvent* event)
{
    Q_EMIT pressed();
    m_dragPoint = event->position();
    m_drag = Drag::Pan;
    if (event->button() != Qt::MiddleButton)
        m_drag = event->button() == Qt::LeftButton ? leftDragAt(event->pos()) : Drag::MenuClick;
    if (m_session.capture().empty() && (m_drag == Drag::Click || m_drag == Drag::Pan))
        m_drag = Drag::None;
    if (m_drag == Drag::Click && m_state.mode() == TimelineView::Mode::Follow)
        m_state.freeze();
    m_dragTime = timeScale().timeAt(m_dragPoint.x());
}

void TrackView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    const QPointF moved = point - m_dragPoint;
    if (moved.manhattanLength() >= QApplication::startDragDistance() / 2.0 && !m_session.capture().empty()) {
        if (m_drag == Drag::Click)
            m_drag = Drag::Select;
        else if (m_drag == Drag::MenuClick)
            m_drag = Drag::Pan;
    }
    switch (m_drag) {
    case Drag::Select: m_state.select(TimeSpan{m_dragTime, timeScale().timeAt(point.x())}); break;
    case Drag::Move: Q_EMIT dragged(mapToParent(event->pos()).y()); break;
    case Drag::Resize: Q_EMIT heightWanted(event->pos().y() + 3); break;
    case Drag::Pan:
        m_dragPoint = point;
        m_state.pan(-moved.x() / timeScale().width);
        panValues(moved.y());
        break;
    default: break;
    }

    const Drag shown = m_drag == Drag::None ? leftDragAt(event->pos()) : m_drag;
    if (shown == Drag::Resize)
        setCursor(Qt::SplitVCursor);
    else if (shown == Drag::Move || shown == Drag::Pan)
        setCursor(m_drag == Drag::None ? Qt::OpenHandCursor : Qt::ClosedHandCursor);
    else
        unsetCursor();
    m_pointer = event->pos();
    m_state.setPointer(timeScale().fractionAt(point.x()));
    updateTip();
}

void TrackView::mouseReleaseEvent(QMouseEvent* event)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    unsetCursor();
    if (drag == Drag::MenuClick) {
        Q_EMIT menuWanted(event->pos());
    } else if (drag == Drag::Click && event->pos().x() >= plotArea().left()) {
        const auto index = frameAt(event->position().x());
        m_state.pickFrame(index ? std::optional(m_session.capture().span(*index)) : std::nullopt);
    }
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || leftDragAt(event->pos()) != Drag::Click)
        mousePressEvent(event);
    else if (event->pos().x() < plotArea().left())
        setZoom(std::nullopt);
    else if (const std::optional<Zone> zone = zoneAt(event->pos()))
        m_session.goTo(TimeSpan{zone->begin(), zone->end()});
    else if (const auto index = frameAt(event->position().x()))
        m_session.goToFrame(*index);
}

void TrackView::wheelEvent(QWheelEvent* event)
{
    const QPointF point = event->position();
    const QRect area = plotArea();
    // To the right of the data, the wheel scrolls the tracks.
    if (m_session.capture().empty() || point.x() > area.right()) {
        event->ignore();
        return;
    }
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    // Some platforms turn the wheel sideways while Shift is held.
    if (point.x() < area.left() || event->modifiers().testFlag(Qt::ShiftModifier))
        zoomValues(std::clamp((area.bottom() - point.y()) / std::max(area.height(), 1), 0.0, 1.0),
                   std::pow(0.75, notches.x() + notches.y()));
    else if (std::abs(notches.x()) > std::abs(notches.y()))
        m_state.pan(-notches.x() / 10);
    else
        m_state.zoom(timeScale().fractionAt(point.x()), std::pow(0.75, notches.y()));
}

} // namespace stepscope
