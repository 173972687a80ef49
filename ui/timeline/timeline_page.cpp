#include "timeline_page.h"

#include "frame_text.h"
#include "loop/durations.h"
#include "ui/common/text.h"

#include <QAction>
#include <QLabel>

namespace stepscope {

TimelinePage::TimelinePage(Workspace& workspace)
    : m_workspace(workspace),
      m_state(workspace.timeline()),
      m_overview(new OverviewStrip(m_state)),
      m_charts(new ChartStack(m_state, {deltaTrack(), fpsTrack(), stepsTrack(), costTrack()})),
      m_caption(hintLabel()),
      m_from(new NumberBox(0, toSeconds(limits::maxCaptureLength), 3, tr("s"))),
      m_to(new NumberBox(0, toSeconds(limits::maxCaptureLength), 3, tr("s")))
{
    addNavigation();
    const auto buttonFor = [](QAction* action) {
        auto* toolButton = new QToolButton;
        toolButton->setDefaultAction(action);
        toolButton->setAccessibleName(action->iconText());
        return toolButton;
    };
    const QString follows = tr("Statistics, advice and exports follow the selection.");
    describe(m_from, tr("Selection start"), tr("Raise it to cut off a loading screen. %1").arg(follows));
    describe(m_to, tr("Selection end"), follows);
    for (NumberBox* box : {m_from, m_to})
        box->setFixedWidth(box->sizeHint().width() + fontMetrics().horizontalAdvance(QStringLiteral("00")));
    m_caption->setWordWrap(false);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_caption->setAccessibleName(tr("Picked frame"));

    QWidget* bar =
        widgetOf(rowOf({buttonFor(m_follow), buttonFor(m_showAll), nullptr, new QLabel(tr("Select from")),
                        m_from, new QLabel(tr("to")), m_to, buttonFor(m_clearSelection)}));
    setLayout(columnOf({bar, m_overview, m_charts, m_caption}));
    layout()->setContentsMargins(4, 4, 4, 2);
    setFocusProxy(m_charts);

    connect(m_from, &NumberBox::valueChanged, this,
            [this](double seconds) { selectFrom(fromSeconds(seconds)); });
    connect(m_to, &NumberBox::valueChanged, this, [this](double seconds) { selectTo(fromSeconds(seconds)); });
    connect(&m_state, &TimelineState::viewChanged, this, &TimelinePage::showPlace);
    connect(&m_state, &TimelineState::marksChanged, this, &TimelinePage::showPlace);
    connect(&workspace, &Workspace::sourceChanged, this, &TimelinePage::showPlace);
    connect(&workspace, &Workspace::currentChanged, this, &TimelinePage::redraw);
    connect(&workspace, &Workspace::framesChanged, this, [this] {
        m_charts->setCapture(m_workspace.capture(), ChartStack::Redraw::InPieces);
        if (!m_overviewTimer.isActive())
            m_overviewTimer.start();
    });

    // The overview hardly moves from one refresh to the next.
    m_overviewTimer.setSingleShot(true);
    m_overviewTimer.setInterval(std::chrono::milliseconds(250));
    connect(&m_overviewTimer, &QTimer::timeout, this, [this] {
        m_overview->setCapture(m_workspace.capture());
        showPlace();
    });
}

void TimelinePage::addNavigation()
{
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, const QString& explanation,
                            auto act) {
        QAction* action = addAction(text, this, [this, act] {
            act();
            showPlace();
        });
        action->setShortcuts(keys);
        action->setToolTip(
            plainTip(tr("%1 (%2)").arg(explanation, keys.front().toString(QKeySequence::NativeText))));
        return action;
    };
    const auto anchor = [this] {
        const auto& frame = m_state.place().frame;
        const TimeSpan view = m_state.view();
        return frame ? std::clamp(fractionOf(frame->to - view.from, view.length()), 0.0, 1.0) : 0.5;
    };
    m_follow = add(tr("Follow &Live"), {Qt::Key_L},
                   tr("Scroll with the newest frames. Freezing the view does not pause the loop."), [this] {
                       if (m_state.place().mode == TimelineState::Mode::Follow)
                           m_state.freeze();
                       else
                           m_state.follow();
                   });
    m_showAll =
        add(tr("Show &All"), {Qt::Key_A}, tr("Show the whole capture."), [this] { m_state.showAll(); });
    m_follow->setCheckable(true);
    m_showAll->setCheckable(true);
    add(tr("&Focus"), {Qt::Key_F}, tr("Zoom to the selection, or to the picked frame."),
        [this] { m_state.focus(); });
    add(tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn}, {},
        [this, anchor] { m_state.zoom(anchor(), 0.5); });
    add(tr("Zoom &Out"), {Qt::Key_Minus, QKeySequence::ZoomOut}, {},
        [this, anchor] { m_state.zoom(anchor(), 2); });
    add(tr("Go to &Worst Frame"), {Qt::Key_W}, {}, [this] {
        const Extremes extremes = m_workspace.capture().extremes(m_workspace.current().range());
        if (!extremes.delta.empty())
            m_workspace.goTo(m_workspace.capture().time(extremes.worst));
    });
    add(tr("Select from &Picked Frame"), {Qt::Key_BracketLeft}, {},
        [this] { selectFrom(m_state.place().frame.value_or(m_state.view()).from); });
    add(tr("Select to Pic&ked Frame"), {Qt::Key_BracketRight}, {},
        [this] { selectTo(m_state.place().frame.value_or(m_state.view()).to); });
    m_clearSelection = add(tr("&Deselect"), {Qt::Key_Escape}, tr("Work on the whole capture again."), [this] {
        m_state.select(std::nullopt);
        m_state.pickFrame(std::nullopt);
    });
}

void TimelinePage::selectFrom(Duration time)
{
    const Duration to = m_state.place().selection.value_or(m_state.extent()).to;
    m_state.select(TimeSpan{std::min(time, m_state.extent().to), time < to ? to : m_state.extent().to});
}

void TimelinePage::selectTo(Duration time)
{
    const Duration from = m_state.place().selection.value_or(m_state.extent()).from;
    m_state.select(TimeSpan{time > from ? from : m_state.extent().from, std::min(time, m_state.extent().to)});
}

void TimelinePage::redraw()
{
    m_charts->setCapture(m_workspace.capture());
    m_overview->setCapture(m_workspace.capture());
    showPlace();
}

void TimelinePage::showPlace()
{
    const TimelineState::Place& place = m_state.place();
    const Document& document = m_workspace.current();
    m_follow->setEnabled(document.source != nullptr);
    m_follow->setChecked(place.mode == TimelineState::Mode::Follow);
    m_showAll->setChecked(place.mode == TimelineState::Mode::All);
    m_clearSelection->setEnabled(place.selection || place.frame);
    m_charts->setEmptyMessage(document.isLive()
                                  ? tr("Waiting for the first frame.")
                                  : tr("No frames. Start the loop, or open a capture from the File menu."));

    const TimeSpan selected = place.selection.value_or(m_state.extent());
    for (const auto& [box, time] : {std::pair(m_from, selected.from), std::pair(m_to, selected.to)}) {
        if (place.selection || !document.isLive() || !box->hasFocus())
            box->display(toSeconds(time));
    }

    const Duration inside = place.frame ? place.frame->to - Duration(1) : Duration::zero();
    const auto index = place.frame ? worstFrameIn(document.capture(), {inside, inside}) : std::nullopt;
    const QStringList facts = index ? describeFrame(document.capture(), *index) : QStringList();
    m_caption->setToolTip(plainTip(facts.join(u'\n')));
    if (index)
        m_caption->setText(
            fontMetrics().elidedText(facts.join(QStringLiteral(" · ")), Qt::ElideRight, m_caption->width()));
    else if (document.isLive() && place.mode == TimelineState::Mode::Frozen)
        m_caption->setText(tr("The view is frozen, and the capture goes on. Press L to follow it again."));
    else
        m_caption->setText(tr("Wheel zooms, right-drag pans, left-drag selects, a click picks a frame."));
}

} // namespace stepscope
