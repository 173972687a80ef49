#include "track_stack.h"

#include "marker_row.h"
#include "overview_strip.h"
#include "segment_strip.h"
#include "time_axis.h"
#include "track_painter.h"
#include "ui/style/text.h"

#include <QAction>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace stepscope {
namespace {

/// With more tracks than fit at this height for a share of 1, they scroll.
int leastShareHeight(const QWidget& widget)
{
    return trackHeadingHeight(widget) + 5 * widget.fontMetrics().height() / 2;
}

} // namespace

TrackStack::TrackStack(Session& session)
    : m_session(session),
      m_state(session.timeline()),
      m_overview(new OverviewStrip(session, this)),
      m_segments(new SegmentStrip(session, this)),
      m_markers(new MarkerRow(session, this)),
      m_axis(new TimeAxis(this))
{
    describe(this, tr("Tracks"), {});
    setAccessibleDescription(tr("Left and right pick a frame. Up and down choose a track."));
    setFrameShape(QFrame::NoFrame);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    addTrackActions();

    connect(&m_state, &TimelineState::viewChanged, this, &TrackStack::drawTracks);
    connect(&m_state, &TimelineState::pickedFrameChanged, this, &TrackStack::drawTracks);
    connect(&m_zoneSeries, &ZoneSeries::changed, this, &TrackStack::drawTracks);
    for (const auto signal : {&Session::currentChanged, &Session::tracksChanged, &Session::notesChanged})
        connect(&session, signal, this, &TrackStack::redraw);
    connect(&session, &Session::trackWanted, this, &TrackStack::reveal);
    connect(&session, &Session::sourceChanged, this, [this] {
        if (m_session.capture().empty())
            drawTracks();
    });
    // The overview and the list of tracks hardly change from one refresh to the next.
    m_overviewTimer.setSingleShot(true);
    m_overviewTimer.setInterval(std::chrono::milliseconds(400));
    connect(&m_overviewTimer, &QTimer::timeout, this, [this] {
        m_overview->redraw();
        if (listTracks())
            drawTracks();
    });
    connect(&session, &Session::framesChanged, this, [this] {
        if (m_overview->isEmpty()) {
            redraw();
            return;
        }
        drawTracks();
        if (!m_overviewTimer.isActive() && isVisible())
            m_overviewTimer.start();
    });
}

void TrackStack::addTrackActions()
{
    const auto add = [this](const QString& text, const QKeySequence& key,
                            const std::function<void(TrackView&)>& act) {
        QAction* action = addAction(text, key, this, [this, act] {
            if (TrackView* view = currentView())
                act(*view);
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        m_trackActions << action;
    };
    const auto edit = [this](const std::function<void(TrackList&)>& change) { m_session.editTracks(change); };
    add(tr("Zoom In on Values"), Qt::SHIFT | Qt::Key_Up, [](TrackView& view) { view.zoomValues(0, 0.7); });
    add(tr("Zoom Out of Values"), Qt::SHIFT | Qt::Key_Down,
        [](TrackView& view) { view.zoomValues(0, 1 / 0.7); });
    add(tr("Show the Highest Value"), Qt::Key_V, &TrackView::fitAllValues);
    add(tr("Automatic Value Range"), Qt::SHIFT | Qt::Key_V, [edit](TrackView& view) {
        edit([&](TrackList& tracks) { tracks.setZoom(view.track().id, std::nullopt); });
    });
    add(tr("Move Track Up"), Qt::CTRL | Qt::Key_Up,
        [this](TrackView& view) { moveTrack(view, neighbour(-1)); });
    add(tr("Move Track Down"), Qt::CTRL | Qt::Key_Down,
        [this](TrackView& view) { moveTrack(view, neighbour(1)); });
    add(tr("Make Track Taller"), Qt::ALT | Qt::Key_Down,
        [this](TrackView& view) { resizeTrack(view, view.height() * 4 / 3); });
    add(tr("Make Track Shorter"), Qt::ALT | Qt::Key_Up,
        [this](TrackView& view) { resizeTrack(view, view.height() * 3 / 4); });
    add(tr("Hide Track"), Qt::Key_Delete, [this, edit](TrackView& view) {
        if (m_views.size() > 1)
            edit([id = view.track().id](TrackList& tracks) { tracks.setShown(id, false); });
    });
}

void TrackStack::redraw()
{
    if (!isVisible())
        return;
    m_overview->redraw();
    listTracks();
    drawTracks();
}

void TrackStack::setSoughtZone(std::optional<std::string> name)
{
    m_soughtZone = std::move(name);
    drawTracks();
}

TrackView* TrackStack::makeView()
{
    auto* view = new TrackView(m_session, widget());
    connect(view, &TrackView::pressed, this, [this, view] { setCurrentTrack(view->track().id); });
    connect(view, &TrackView::dragged, this, [this, view](int y) { dragTrack(*view, y); });
    connect(view, &TrackView::heightWanted, this, [this, view](int pixels) { resizeTrack(*view, pixels); });
    connect(view, &TrackView::menuWanted, this, [this, view](QPoint point) {
        Q_EMIT menuWanted(view->mapToGlobal(point), view->zoneNameAt(point));
    });
    view->show();
    return view;
}

bool TrackStack::listTracks()
{
    const Document& document = m_session.current();
    const Capture& capture = document.capture();
    std::vector<TrackId> ids;
    for (const TrackLayout& track : document.tracks.all()) {
        if (document.showsTrack(track.id) && hasTrack(capture, track.id))
            ids.push_back(track.id);
    }
    if (ids.empty())
        ids.push_back({TrackKind::FrameTime});

    const std::vector<TrackView*> before = m_views;
    std::vector<TrackView*> unused = std::exchange(m_views, {});
    for (const TrackId& id : ids) {
        const auto found =
            std::ranges::find_if(unused, [&](TrackView* view) { return view->track().id == id; });
        TrackView* view = m_views.emplace_back(found != unused.end() ? *found : makeView());
        std::erase(unused, view);
        view->setTrack(id.kind != TrackKind::Zone ? trackOf(capture, id) : zoneTimeTrack(id.name, [this, id] {
            return m_zoneSeries.of(m_session.current(), id.name);
        }));
    }
    for (TrackView* view : unused) {
        view->hide();
        view->deleteLater();
    }
    m_markers->chooseHeight();
    setCurrentTrack(currentView()->track().id);
    return m_views != before;
}

double TrackStack::shareOf(const TrackView& view) const
{
    const TrackLayout* track = m_session.current().tracks.find(view.track().id);
    return track != nullptr ? track->height : 1;
}

void TrackStack::layOut(bool showsZones)
{
    const int header =
        m_overview->sizeHint().height() + m_segments->sizeHint().height() + m_markers->sizeHint().height();
    if (const QMargins margins(0, header, 0, m_axis->sizeHint().height()); margins != viewportMargins())
        setViewportMargins(margins);

    const auto isFolded = [&](const TrackView* view) {
        return view->track().id.isOfThreads() && !showsZones;
    };
    m_shares = 0;
    m_room = viewport()->height();
    for (const TrackView* view : m_views) {
        m_shares += isFolded(view) ? 0 : shareOf(*view);
        m_room -= isFolded(view) ? trackHeadingHeight(*this) : 0;
    }
    const double unit = std::max<double>(m_room / std::max(m_shares, 0.1), leastShareHeight(*this));
    std::vector<int> bottoms;
    double y = 0;
    for (const TrackView* view : m_views) {
        y += isFolded(view) ? trackHeadingHeight(*this)
                            : std::max(shareOf(*view) * unit, 0.7 * leastShareHeight(*this));
        bottoms.push_back(static_cast<int>(y + 1e-6));
    }
    // The height decides whether there is a scroll bar, and so the width.
    widget()->resize(widget()->width(), bottoms.back());
    const int width = viewport()->width();
    widget()->resize(width, bottoms.back());
    int top = 0;
    for (std::size_t i = 0; i < m_views.size(); top = bottoms[i++])
        m_views[i]->setGeometry(0, top, width, bottoms[i] - top);
    m_overview->setGeometry(0, 0, width, m_overview->sizeHint().height());
    m_segments->setGeometry(0, m_overview->height(), width, m_segments->sizeHint().height());
    m_markers->setGeometry(0, m_overview->height() + m_segments->height(), width,
                           m_markers->sizeHint().height());
    m_axis->setGeometry(0, header + viewport()->height(), width, m_axis->sizeHint().height());
}

void TrackStack::showSegments(const std::vector<Segment>& segments)
{
    m_segments->setSegments(segments);
    if (m_segments->sizeHint().height() != m_segments->height())
        drawTracks();
}

void TrackStack::drawTracks()
{
    if (!isVisible() || m_views.empty() || m_isDrawing)
        return;
    const QScopedValueRollback drawing(m_isDrawing, true);
    const Document& document = m_session.current();
    const Capture& capture = document.capture();
    // The view moves to another capture before that is announced, and a track reads what it was listed for.
    if (!std::ranges::all_of(m_views, [&](TrackView* view) { return hasTrack(capture, view->track().id); }))
        listTracks();
    TrackInput input = TrackInput::of(capture, m_state.view(), TimeScale::of(*viewport(), {}).width);
    input.pickedFrame = m_state.pickedFrame();
    input.soughtZone = m_soughtZone ? capture.zones.findName(*m_soughtZone) : std::nullopt;
    // Zones that scroll past cannot be read, and would come and go with each hitch.
    input.showsZones =
        isZoomedInOnZones(input) && (!document.isLive() || m_state.mode() == TimelineView::Mode::Frozen);
    layOut(input.showsZones);

    const std::vector<Duration> marks = m_markers->draw(input);
    m_axis->draw(input);
    QString message;
    if (capture.empty())
        message = document.isLive() ? tr("Waiting for the first frame.")
                                    : tr("No frames. Start the loop, or open a capture from the File menu.");
    for (TrackView* view : m_views) {
        view->draw(input, marks, message);
        if (capture.empty())
            message = QStringLiteral(" "); // the first track has said it
    }
}

TrackView* TrackStack::currentView() const
{
    const auto found =
        std::ranges::find_if(m_views, [this](TrackView* view) { return view->track().id == m_current; });
    if (found != m_views.end())
        return *found;
    return m_views.empty() ? nullptr : m_views.front();
}

TrackView* TrackStack::neighbour(int direction) const
{
    const auto index = std::ranges::find(m_views, currentView()) - m_views.begin() + direction;
    return index >= 0 && index < std::ssize(m_views) ? m_views[static_cast<std::size_t>(index)] : nullptr;
}

void TrackStack::setCurrentTrack(const TrackId& id)
{
    m_current = id;
    for (TrackView* view : m_views)
        view->setCurrent(hasFocus() && view->track().id == id);
}

void TrackStack::reveal(const TrackId& id)
{
    setCurrentTrack(id);
    if (TrackView* view = currentView())
        ensureWidgetVisible(view, 0, 0);
}

void TrackStack::moveTrack(const TrackView& view, const TrackView* other)
{
    if (other != nullptr)
        m_session.editTracks([&](TrackList& tracks) { tracks.move(view.track().id, other->track().id); });
}

void TrackStack::dragTrack(const TrackView& view, int y)
{
    if (const TrackView* above = neighbour(-1); above != nullptr && y < above->geometry().center().y())
        moveTrack(view, above);
    else if (const TrackView* below = neighbour(1); below != nullptr && y > below->geometry().center().y())
        moveTrack(view, below);
}

void TrackStack::resizeTrack(const TrackView& view, int height)
{
    // The inverse of what `layOut` does.
    double share = static_cast<double>(height) / leastShareHeight(*this);
    if (height < m_room)
        share = std::min(share, height * (m_shares - shareOf(view)) / (m_room - height));
    m_session.editTracks([&](TrackList& tracks) { tracks.setHeight(view.track().id, share); });
}

void TrackStack::stepFrame(int direction)
{
    const Capture& capture = m_session.capture();
    if (capture.empty())
        return;
    const TimeSpan view = m_state.view();
    const auto& picked = m_state.pickedFrame();
    std::size_t index = capture.firstAfter(view.from + view.length() / 2);
    if (picked && direction > 0)
        index = capture.firstAfter(picked->to);
    else if (picked)
        index = std::max<std::size_t>(capture.firstAfter(picked->to - Duration(1)), 1) - 1;
    m_state.pickFrame(capture.span(std::min(index, capture.size() - 1)));
}

bool TrackStack::event(QEvent* event)
{
    const bool isHandled = QScrollArea::event(event);
    if (event->type() == QEvent::Show) {
        redraw();
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        setCurrentTrack(m_current);
    } else if (event->type() == QEvent::ContextMenu && currentView() != nullptr
               && static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Keyboard) {
        Q_EMIT menuWanted(currentView()->mapToGlobal(currentView()->plotArea().topLeft()), std::nullopt);
    }
    return isHandled;
}

bool TrackStack::viewportEvent(QEvent* event)
{
    const bool isHandled = QScrollArea::viewportEvent(event);
    if (event->type() == QEvent::Resize)
        drawTracks();
    return isHandled;
}

void TrackStack::keyPressEvent(QKeyEvent* event)
{
    const int direction = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up ? -1 : 1;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        if (const TrackView* next = neighbour(direction))
            reveal(next->track().id);
    } else if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QScrollArea::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_state.pan(direction / 4.0);
    } else {
        stepFrame(direction);
    }
}

} // namespace stepscope
