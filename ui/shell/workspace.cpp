#include "workspace.h"

#include "preferences.h"
#include "session/document_opener.h"
#include "side_panels.h"
#include "ui/compare/compare_page.h"
#include "ui/compare/trend_view.h"
#include "ui/controls/controls_panel.h"
#include "ui/distribution/distribution_page.h"
#include "ui/notices/conclusion_line.h"
#include "ui/notices/source_banner.h"
#include "ui/notices/task_strip.h"
#include "ui/profile/profile_page.h"
#include "ui/scene/scene_panel.h"
#include "ui/statistics/readouts.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"
#include "ui/timeline/timeline_page.h"
#include "ui/timeline/track_stack.h"
#include "ui/tuning/tuning_page.h"
#include "welcome_panel.h"

#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace stepscope {

Workspace::Workspace(Session& session, DocumentOpener& opener)
    : m_session(session),
      m_advice(session),
      m_timeline(new TimelinePage(session, m_advice)),
      m_profile(new ProfilePage(session, m_advice)),
      m_compare(new ComparePage(session)),
      m_trend(new TrendView(session, opener)),
      m_compareOrTrend(new QStackedWidget),
      m_scene(new ScenePanel(session)),
      m_controls(new ControlsPanel(session)),
      m_sidePanels(new SidePanels(session, m_advice)),
      m_tabs(flatTabs(tr("Pages"))),
      m_welcome(
          new WelcomePanel(tr("This is the built-in loop"), tr("See a real stutter traced to its code:"))),
      m_emptyWelcome(new WelcomePanel(tr("Nothing is open"), tr("Drop a capture on this window, or:"))),
      m_body(new QStackedWidget),
      m_showsPanels(new QAction(tr("Side &Panel"), this)),
      m_showsScene(new QAction(tr("&Scene"), this))
{
    addPages();
    connect(m_compare, &ComparePage::trendWanted, &opener,
            [&opener](const QStringList& files) { opener.openBuilds(files); });
    m_panels = widgetOf(columnOf({m_sidePanels, m_welcome}, {1}));
    m_panels->layout()->setSpacing(0);
    m_headline = widgetOf(columnOf({new Readouts(session), new ConclusionLine(session, m_advice)}));
    m_headline->layout()->setSpacing(0);
    m_besideControls = splitterOf(Qt::Horizontal, {m_controls, m_tabs}, 1);
    m_aboveScene = splitterOf(Qt::Vertical, {m_besideControls, m_scene}, 0);
    m_besidePanels = splitterOf(Qt::Horizontal, {m_aboveScene, m_panels}, 0);
    auto* banner = new SourceBanner(session, opener);
    m_bannerRow = widgetOf(columnOf({banner}));
    QBoxLayout* open = columnOf({separatorLine(), m_headline, m_bannerRow, separatorLine(), m_besidePanels},
                                {0, 0, 0, 0, 1});
    open->setSpacing(0);
    m_body->addWidget(widgetOf(open));
    m_body->addWidget(widgetOf(rowOf({nullptr, m_emptyWelcome, nullptr})));
    QBoxLayout* column = columnOf({makeMessages(*banner), new TaskStrip(tr("Opening"), session.opening()),
                                   new TaskStrip(tr("Saving"), session.saving()), m_body, separatorLine()},
                                  {0, 0, 0, 1});
    column->setSpacing(0);
    setLayout(column);

    for (QAction* action : {m_showsPanels, m_showsScene}) {
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, &Workspace::showWhatApplies);
    }
    m_showsPanels->setShortcut(Qt::Key_F9);
    connect(&session, &Session::timelineWanted, this, [this] { m_tabs->setCurrentWidget(m_timeline); });
    connect(&session, &Session::sourceChanged, this, &Workspace::showWhatApplies);
    connect(&session.timeline(), &TimelineState::pickedFrameChanged, this, &Workspace::showWhatApplies);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Workspace::showWhatApplies);
    connect(m_scene, &ScenePanel::playingChanged, this, &Workspace::showWhatApplies);
    // A growing capture may come to have zones, or turn out to be sampled.
    m_recheck.setSingleShot(true);
    m_recheck.setInterval(std::chrono::milliseconds(500));
    connect(&m_recheck, &QTimer::timeout, this, &Workspace::showWhatApplies);
    connect(&session, &Session::framesChanged, this, [this] {
        if (m_headline->isHidden() && page() != m_compareOrTrend)
            showWhatApplies();
        else if (!m_recheck.isActive())
            m_recheck.start();
    });
}

Workspace::~Workspace()
{
    m_tabs->disconnect(this); // it reports each page that goes
}

void Workspace::addPages()
{
    const auto add = [this](QWidget* page, const QString& name, const QString& question,
                            std::function<bool()> applies) {
        const int index = m_tabs->addTab(page, name);
        m_tabs->setTabToolTip(index, plainTip(question));
        auto* action = new QAction(name, this);
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        connect(action, &QAction::triggered, this, [this, page] {
            m_tabs->setCurrentWidget(page);
            page->setFocus();
        });
        m_pages.push_back({page, std::move(applies), action});
    };
    const auto isCapture = [this] { return !m_session.current().builds; };
    const auto hasEveryFrame = [=, this] { return isCapture() && !m_session.capture().info.sampled; };
    m_compareOrTrend->addWidget(m_compare);
    m_compareOrTrend->addWidget(m_trend);
    add(m_timeline, tr("Timeline"), tr("What did each frame do?"), isCapture);
    add(new DistributionPage(m_session), tr("Distribution"),
        tr("How are the frame times spread, and what are the lows?"), isCapture);
    add(m_profile, tr("Profile"), tr("Which parts of the code take the time?"),
        [this] { return !profilesIn(m_session.capture()).empty(); });
    add(m_compareOrTrend, tr("Compare"), tr("Which of the open captures is better, and by how much?"),
        [=, this] {
            return !isCapture() || std::ranges::count(m_session.documents(), nullptr, &Document::builds) > 1;
        });
    auto* tuning = new TuningPage(m_session, m_advice);
    add(tuning, tr("Tuning"), tr("Which step and cap should I ship?"), hasEveryFrame);
    connect(tuning, &TuningPage::playWanted, this, [this](const Capture& frames, const QString& title) {
        m_scene->play(frames, frames.all(), title);
    });
}

QWidget* Workspace::makeMessages(const SourceBanner& banner)
{
    auto* messages = new MessageStrip(tr("Message"));
    auto* fading = new QTimer(this);
    fading->setSingleShot(true);
    const auto dismiss = [messages] { messages->setMessage({}); };
    connect(fading, &QTimer::timeout, this, dismiss);
    messages->addWidget(button(tr("Dismiss"), {}, this, dismiss));
    connect(&m_session, &Session::notice, this, [messages, fading](const QString& message) {
        messages->setMessage(message, Hue::Green);
        fading->start(std::chrono::seconds(8));
    });
    connect(&m_session, &Session::problem, this, [messages, fading, &banner](const QString& message) {
        if (banner.shows(message))
            return;
        fading->stop();
        messages->setMessage(message, Hue::Red);
    });
    // A problem of the source may come to be a warning of its capture.
    connect(&banner, &MessageStrip::changed, this, [messages, &banner] {
        if (banner.shows(messages->message()))
            messages->setMessage({});
    });
    return messages;
}

void Workspace::offer(const QList<QAction*>& waysIn)
{
    m_emptyWelcome->offer(waysIn);
}

void Workspace::greet(QAction* demo)
{
    m_welcome->offer({demo});
    m_isGreeting = true;
}

void Workspace::addActionsTo(QMenu& menu)
{
    for (const Page& page : m_pages)
        menu.addAction(page.action);
    menu.addSeparator();
    menu.addActions({m_showsPanels, m_showsScene});
}

void Workspace::showCompareWhenItApplies()
{
    m_isCompareAwaited = true;
    showWhatApplies();
}

void Workspace::showPagesThatApply()
{
    // Hiding a tab may change the page, which would call this again.
    const QSignalBlocker blocker(m_tabs);
    QWidget* wanted = page();
    for (const Page& each : m_pages) {
        const int index = m_tabs->indexOf(each.widget);
        const bool applies = each.applies();
        if (applies != m_tabs->isTabVisible(index))
            m_tabs->setTabVisible(index, applies);
        each.action->setVisible(applies);
        if (applies && each.widget == m_compareOrTrend && std::exchange(m_isCompareAwaited, false))
            wanted = each.widget;
    }
    if (!m_tabs->isTabVisible(m_tabs->indexOf(wanted)))
        wanted = std::ranges::find_if(m_pages, [](const Page& each) { return each.applies(); })->widget;
    m_tabs->setCurrentWidget(wanted);
}

void Workspace::showWhatApplies()
{
    const Document& document = m_session.current();
    const bool wasEmpty = m_body->currentIndex() == 1;
    m_body->setCurrentIndex(m_session.documents().empty() ? 1 : 0);
    if (wasEmpty && m_body->currentIndex() == 0)
        m_tabs->currentWidget()->setFocus();
    m_compareOrTrend->setCurrentIndex(document.builds ? 1 : 0);
    showPagesThatApply();
    const bool isPicked = document.pickedFrame().has_value();
    m_controls->setVisible(document.source && document.source->settings() != SettingOverrides());
    // The other pages need the room, but the frameSwapped driver needs the scene.
    const BuiltInLoop* loop = document.loop();
    const bool needsScene =
        loop != nullptr && (page() == m_timeline || loop->config().driver == DriverKind::Swap);
    m_showsScene->setVisible(document.loop() != nullptr);
    m_scene->setVisible(m_scene->isPlaying() || (needsScene && m_showsScene->isChecked()));
    // The built-in loop has frames at once, so nothing should jump as they come.
    const bool hasFigures = !document.capture().empty() || loop != nullptr;
    // These are of one capture.
    const bool isComparing = page() == m_compareOrTrend;
    m_headline->setVisible(hasFigures && !isComparing);
    m_bannerRow->setVisible(!isComparing || document.builds || document.source);
    m_panels->setVisible(hasFigures && !isComparing && m_showsPanels->isChecked());
    m_sidePanels->setShowsFrame(isPicked && (page() == m_timeline || page() == m_profile));
    m_isGreeting = m_isGreeting && m_session.documents().size() <= 1;
    m_welcome->setVisible(m_isGreeting && !isPicked && loop != nullptr);
}

void Workspace::restoreLayout(const Preferences& preferences)
{
    // The sizes of the parts that do not grow are kept as they are. Each is at least its minimum.
    const int line = fontMetrics().height();
    const QSize room = window()->size();
    const int panels =
        std::min(preferences.panelsWidth > 0 ? preferences.panelsWidth : 24 * line, room.width() / 3);
    const int controls = std::clamp(preferences.controlsWidth, 1, room.width() / 3);
    const int scene = std::min(preferences.sceneHeight > 0 ? preferences.sceneHeight : room.height() / 8,
                               room.height() / 2);
    m_besidePanels->setSizes({room.width() / 2, panels});
    m_besideControls->setSizes({controls, room.width() / 4});
    m_aboveScene->setSizes({room.height() / 4, scene});
    m_showsPanels->setChecked(true);
    m_showsScene->setChecked(true);
    for (Section* section : m_controls->findChildren<Section*>())
        section->setUnfolded(preferences.unfoldedSections.contains(section->objectName()));
}

void Workspace::saveLayout(Preferences& preferences) const
{
    if (!m_panels->isHidden())
        preferences.panelsWidth = m_panels->width();
    if (!m_controls->isHidden())
        preferences.controlsWidth = m_controls->width();
    if (!m_scene->isHidden())
        preferences.sceneHeight = m_scene->height();
    preferences.unfoldedSections.clear();
    for (const Section* section : m_controls->findChildren<Section*>()) {
        if (section->isUnfolded())
            preferences.unfoldedSections << section->objectName();
    }
}

void Workspace::catchUp()
{
    m_timeline->tracks().redraw();
    m_advice.catchUp();
    m_trend->catchUp();
    for (AnalysisPanel* panel : findChildren<AnalysisPanel*>())
        panel->catchUp();
}

QWidget* Workspace::page() const
{
    return m_tabs->currentWidget();
}

std::vector<Subject> Workspace::subjects() const
{
    return page() == m_compareOrTrend ? m_compare->subjects() : std::vector{subjectOf(m_session.current())};
}

} // namespace stepscope
