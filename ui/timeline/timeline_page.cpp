#include "timeline_page.h"

#include "frame_text.h"
#include "marker_row.h"
#include "model/own_names.h"
#include "note_dialog.h"
#include "session/current_advice.h"
#include "session/hitch_stepper.h"
#include "track_search.h"
#include "track_stack.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace stepscope {

TimelinePage::TimelinePage(Session& session, const CurrentAdvice& advice)
    : m_session(session),
      m_state(session.timeline()),
      m_finder(session),
      m_tracks(new TrackStack(session)),
      m_caption(new ElidedLabel),
      m_from(new NumberBox(0, toSeconds(limits::maxCaptureLength), 3, tr("s"))),
      m_to(new NumberBox(0, toSeconds(limits::maxCaptureLength), 3, tr("s")))
{
    addViewActions();
    addFrameActions();
    addSearchActions();
    m_caption->setAccessibleName(tr("Picked frame"));
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    m_caption->setContentsMargins(8, 2, 8, 2);
    setLayout(columnOf({makeBar(), m_tracks, m_caption}));
    layout()->setSpacing(0);
    setFocusProxy(m_tracks);

    connect(m_tracks, &TrackStack::menuWanted, this, &TimelinePage::showMenu);
    connect(&m_tracks->markers(), &MarkerRow::noteOpened, this,
            [this](TimeSpan time) { editNote(*this, m_session, time); });
    connect(&m_finder, &Finder::zoneChosen, m_tracks, &TrackStack::setSoughtZone);
    for (const auto signal :
         {&TimelineState::viewChanged, &TimelineState::selectionChanged, &TimelineState::pickedFrameChanged})
        connect(&m_state, signal, this, &TimelinePage::showState);
    for (const auto signal : {&Session::sourceChanged, &Session::notesChanged})
        connect(&session, signal, this, &TimelinePage::showState);
    connect(&advice, &CurrentAdvice::changed, this, [this, &advice] { showSegments(advice.advice().get()); });
    showSegments(nullptr);
    m_stateTimer.setSingleShot(true);
    m_stateTimer.setInterval(std::chrono::milliseconds(400));
    connect(&m_stateTimer, &QTimer::timeout, this, &TimelinePage::showState);
    connect(&session, &Session::framesChanged, this, [this] {
        if (!m_stateTimer.isActive())
            m_stateTimer.start();
    });
}

QAction* TimelinePage::addKey(const QString& text, const QList<QKeySequence>& keys,
                              const QString& explanation, const std::function<void()>& act)
{
    QAction* action = addAction(text, this, [this, act] {
        act();
        showState();
    });
    action->setShortcuts(keys);
    explain(*action, explanation);
    return action;
}

void TimelinePage::addViewActions()
{
    const auto anchor = [this] {
        const auto& frame = m_state.pickedFrame();
        const TimeSpan view = m_state.view();
        return frame ? std::clamp(fractionOf(frame->to - view.from, view.length()), 0.0, 1.0) : 0.5;
    };
    m_follow =
        addKey(tr("Follow &Live"), {Qt::Key_L},
               tr("Scroll with the newest frames. Freezing the view does not pause the loop."), [this] {
                   if (m_state.mode() == TimelineView::Mode::Follow)
                       m_state.freeze();
                   else
                       m_session.followLive();
               });
    m_follow->setIconText(tr("Live"));
    m_follow->setIcon(iconOf(Icon::Follow));
    m_showAll =
        addKey(tr("Show &All"), {Qt::Key_A}, tr("Show the whole capture."), [this] { m_state.showAll(); });
    m_showAll->setIconText(tr("All"));
    m_showAll->setIcon(iconOf(Icon::ShowAll));
    m_follow->setCheckable(true);
    m_showAll->setCheckable(true);
    m_focus = addKey(tr("&Zoom to Selection or Frame"), {Qt::Key_F}, {}, [this] {
        if (const std::optional<TimeSpan> selection = m_state.selection())
            m_state.show(*selection);
        else if (const auto frame = m_session.current().pickedFrame())
            m_session.goToFrame(*frame);
    });
    addKey(tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn}, {},
           [this, anchor] { m_state.zoom(anchor(), 0.5); });
    addKey(tr("Zoom &Out"), {Qt::Key_Minus, QKeySequence::ZoomOut}, {},
           [this, anchor] { m_state.zoom(anchor(), 2); });
}

void TimelinePage::addFrameActions()
{
    auto* hitches = new HitchStepper(m_session, this);
    m_nextHitch = addKey(tr("Next &Hitch"), {Qt::Key_H}, tr("Go to the next hitch."),
                         [hitches] { hitches->step(HitchStepper::Direction::Next); });
    m_nextHitch->setIcon(iconOf(Icon::NextHitch));
    addKey(tr("&Previous Hitch"), {Qt::SHIFT | Qt::Key_H}, {},
           [hitches] { hitches->step(HitchStepper::Direction::Previous); });
    addKey(tr("Go to &Worst Frame"), {Qt::Key_W}, {}, [this] {
        const Extremes extremes = m_session.capture().extremes(m_session.current().range());
        if (!extremes.delta.empty())
            m_session.goToFrame(extremes.worst);
    });
    addKey(tr("Select f&rom Picked Frame"), {Qt::Key_BracketLeft}, {},
           [this] { selectFrom(m_state.pickedFrame().value_or(m_state.view()).from); });
    addKey(tr("Select to Pic&ked Frame"), {Qt::Key_BracketRight}, {},
           [this] { selectTo(m_state.pickedFrame().value_or(m_state.view()).to); });
    m_deselect = addKey(tr("&Deselect"), {Qt::Key_Escape}, tr("Work on the whole capture again."), [this] {
        m_state.select(std::nullopt);
        m_state.pickFrame(std::nullopt);
        m_finder.forget();
    });
    m_deselect->setIcon(iconOf(Icon::Close));
    m_onlyPlay = addKey(tr("Count Pla&y Only"), {Qt::Key_Y},
                        tr("Leave loading, idling and the start of the recording out of the figures."),
                        [this] { m_session.setCountsOnlyPlay(m_onlyPlay->isChecked()); });
    m_onlyPlay->setIconText(tr("Play only"));
    m_onlyPlay->setCheckable(true);
    m_note = addKey(tr("Add or Edit &Note…"), {Qt::Key_N},
                    tr("Write a note on the selection or the picked frame."),
                    [this] { editNote(*this, m_session); });
    m_note->setIcon(iconOf(Icon::Note));
}

void TimelinePage::addSearchActions()
{
    auto* trackList = new SearchPopup(tr("Tracks to choose from"), tr("Search series and zones"), this);
    m_chooseTracks =
        addKey(tr("&Tracks…"), {Qt::Key_T}, tr("Show any series or zone as a track, or hide one."),
               [this, trackList] { trackList->open(*m_bar, trackSearch(m_session)); });
    m_chooseTracks->setIcon(iconOf(Icon::AddTrack));
    auto* results = new SearchPopup(tr("Search results"), tr("Search zones, markers and notes"), this);
    m_find =
        addKey(tr("&Find…"), {QKeySequence::Find, Qt::Key_Slash}, tr("Search the zones, markers and notes."),
               [this, results] { results->open(*m_bar, m_finder.search()); });
    m_find->setIcon(iconOf(Icon::Search));
    m_findAgain = {
        addKey(tr("Find N&ext"), {Qt::Key_F3}, {}, [this] { m_finder.findAgain(ZoneSearch::Next); }),
        addKey(tr("Find Pre&vious"), {Qt::SHIFT | Qt::Key_F3}, {},
               [this] { m_finder.findAgain(ZoneSearch::Previous); })};
}

QWidget* TimelinePage::makeBar()
{
    const QString follows = tr("Statistics, findings and exports follow the selection.");
    describe(m_from, tr("Selection start"), tr("Raise it to cut off a loading screen. %1").arg(follows));
    describe(m_to, tr("Selection end"), follows);
    for (NumberBox* box : {m_from, m_to}) {
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000.000 s")) + 10);
    }
    connect(m_from, &NumberBox::valueChanged, this,
            [this](double seconds) { selectFrom(fromSeconds(seconds)); });
    connect(m_to, &NumberBox::valueChanged, this, [this](double seconds) { selectTo(fromSeconds(seconds)); });

    m_bar = iconBar(tr("Timeline tools"));
    for (QAction* action : {m_chooseTracks, m_follow, m_showAll, m_nextHitch})
        addButton(*m_bar, action, Qt::ToolButtonTextBesideIcon);
    addButton(*m_bar, m_onlyPlay, Qt::ToolButtonTextOnly);
    addButton(*m_bar, m_note);
    addButton(*m_bar, m_find);
    m_bar->addWidget(
        widgetOf(rowOf({nullptr, new QLabel(tr("Select")), m_from, new QLabel(tr("to")), m_to})));
    addButton(*m_bar, m_deselect);
    return m_bar;
}

void TimelinePage::showMenu(QPoint globalPoint, const std::optional<std::string>& zone)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (zone)
        menu->addAction(tr("Show %1 as a Track").arg(plainMenuText(qs(shownZoneName(*zone)).left(60))), this,
                        [this, id = TrackId{TrackKind::Zone, *zone}] { m_session.showTrack(id); });
    menu->addActions({m_focus, m_showAll, m_nextHitch, m_note, m_deselect});
    menu->addSeparator();
    menu->addActions(m_tracks->trackActions());
    menu->addAction(m_chooseTracks);
    menu->popup(globalPoint);
}

void TimelinePage::selectFrom(Duration time)
{
    const Duration to = m_state.selection().value_or(m_state.extent()).to;
    m_state.select(TimeSpan{std::min(time, m_state.extent().to), time < to ? to : m_state.extent().to});
}

void TimelinePage::selectTo(Duration time)
{
    const Duration from = m_state.selection().value_or(m_state.extent()).from;
    m_state.select(TimeSpan{time > from ? from : m_state.extent().from, std::min(time, m_state.extent().to)});
}

void TimelinePage::showSegments(const Advice* advice)
{
    const Document& document = m_session.current();
    m_onlyPlay->setChecked(document.countsOnlyPlay);
    // The advice on a selection knows only the selection's.
    if (advice != nullptr && document.selection())
        return;
    const std::vector<Segment> segments = advice != nullptr ? advice->segments : std::vector<Segment>();
    m_tracks->showSegments(segments);
    m_onlyPlay->setVisible(document.countsOnlyPlay
                           || std::ranges::any_of(segments, [](const Segment& segment) {
                                  return segment.kind != SegmentKind::Play;
                              }));
}

void TimelinePage::showState()
{
    const Document& document = m_session.current();
    const Capture& capture = document.capture();
    const std::optional<std::size_t> picked = document.pickedFrame();
    m_follow->setVisible(document.source != nullptr);
    m_follow->setChecked(m_state.mode() == TimelineView::Mode::Follow);
    m_showAll->setChecked(m_state.mode() == TimelineView::Mode::All);
    m_nextHitch->setVisible(!capture.info.sampled);
    m_find->setVisible(!capture.zones.empty() || !capture.markers.empty() || !capture.notes.empty());
    for (QAction* action : m_findAgain)
        action->setVisible(m_find->isVisible());
    m_focus->setEnabled(m_state.selection() || picked);
    m_deselect->setEnabled(m_state.selection() || m_state.pickedFrame() || m_finder.isSearching());

    const TimeSpan selected = m_state.selection().value_or(m_state.extent());
    for (const auto& [box, time] : {std::pair(m_from, selected.from), std::pair(m_to, selected.to)}) {
        if (m_state.selection() || !document.isLive() || !box->hasFocus())
            box->display(toSeconds(time));
    }

    m_caption->setToolTip(picked ? plainTip(describeFrame(capture, *picked, &document.tracks).join(u'\n'))
                                 : QString());
    // The Frame panel has the rest.
    constexpr qsizetype mostInCaption = 4;
    if (picked)
        m_caption->setText(describeFrame(capture, *picked).mid(0, mostInCaption).join(QStringLiteral(" · ")));
    else if (document.isLive() && m_state.mode() == TimelineView::Mode::Frozen)
        m_caption->setText(tr("The view is frozen, and the capture goes on. Press L to follow it again."));
    else
        m_caption->setText(
            tr("The wheel zooms, a right drag pans, a left drag selects and a click picks a frame."));
}

} // namespace stepscope
