#include "main_window.h"

#include "ui/common/text.h"
#include "ui/controls/controls_panel.h"
#include "ui/panels/advice_panel.h"
#include "ui/panels/compare_page.h"
#include "ui/panels/distribution_page.h"
#include "ui/panels/exact_replay_page.h"
#include "ui/panels/hitches_panel.h"
#include "ui/panels/readouts.h"
#include "ui/panels/statistics_panel.h"
#include "ui/panels/sweep_page.h"
#include "ui/panels/what_if_page.h"
#include "ui/scene/scene_panel.h"
#include "ui/scene/swap_host.h"
#include "ui/shell/document_bar.h"
#include "ui/shell/exporter.h"
#include "ui/shell/loop_actions.h"
#include "ui/shell/opener.h"
#include "ui/shell/source_banner.h"
#include "ui/shell/status_line.h"
#include "ui/shell/task_strip.h"
#include "ui/shell/view_menus.h"
#include "ui/timeline/timeline_page.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTabWidget>
#include <QToolBar>

// A static library's resources must be asked for, and from outside any namespace.
static void loadResources()
{
    Q_INIT_RESOURCE(stepscope);
}

namespace stepscope {

MainWindow::MainWindow(Preferences preferences)
    : m_preferences(std::move(preferences)),
      m_messages(new MessageStrip(tr("Message"))),
      m_opening(new TaskStrip(tr("Opening"))),
      m_exporting(new TaskStrip(tr("Exporting"))),
      m_pages(new QTabWidget),
      m_timeline(new TimelinePage(m_workspace)),
      m_compare(new ComparePage(m_workspace)),
      m_scene(new ScenePanel(m_workspace)),
      m_opener(std::make_unique<Opener>(*this, m_workspace, m_preferences, *m_opening)),
      m_swapHost(std::make_unique<SwapHost>(m_workspace, *m_scene))
{
    loadResources();
    applyTheme(m_preferences.theme);
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/stepscope.png")));
    QGuiApplication::setDesktopFileName(QStringLiteral("stepscope"));
    setAcceptDrops(true);
    m_exporter = std::make_unique<Exporter>(
        *this, m_workspace, *m_exporting,
        Exporter::Shown{.subjects =
                            [this] {
                                return m_pages->currentWidget() == m_compare
                                    ? m_compare->subjects()
                                    : std::vector{subjectOf(m_workspace.current())};
                            },
                        .page = [this] { return m_pages->currentWidget(); }});
    addPages();
    addDocks();
    addMenus();
    connectMessages();
    setStatusBar(new StatusLine(m_workspace, [this] {
        return m_paintTime + m_workspace.refreshTime() + m_timeline->charts().drawingTime();
    }));
    restoreLayout();
    connect(&m_workspace, &Workspace::sourceChanged, this, &MainWindow::onSourceChanged);
    m_workspace.setCurrent(0);
    m_timeline->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets borrow the workspace, so they go before it does.
    m_swapHost.reset();
    m_workspace.disconnect();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::addPages()
{
    auto* whatIf = new WhatIfPage(m_workspace);
    const auto add = [this](QWidget* page, const QString& name, const QString& question) {
        m_pages->setTabToolTip(m_pages->addTab(page, name), plainTip(question));
    };
    add(m_timeline, tr("Timeline"), tr("What did each frame do?"));
    add(new DistributionPage(m_workspace), tr("Distribution"),
        tr("How are the frame times spread, and what are the lows?"));
    add(m_compare, tr("Compare"), tr("Which of the open captures is better, and by how much?"));
    add(whatIf, tr("What-if"), tr("What would another engine or step have done with these frames?"));
    add(new SweepPage(m_workspace), tr("Sweep"), tr("Which step and cap should I ship?"));
    add(new ExactReplayPage(m_workspace), tr("Exact replay"), tr("Why do replays use FixedUpdate?"));
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setDocumentMode(true);
    QBoxLayout* column =
        columnOf({m_messages, m_opening, m_exporting, new SourceBanner(m_workspace), m_pages});
    column->setStretchFactor(m_pages, 1);
    setCentralWidget(widgetOf(column));

    connect(&m_workspace, &Workspace::timelineWanted, this,
            [this] { m_pages->setCurrentWidget(m_timeline); });
    connect(m_compare, &ComparePage::tableExportWanted, m_exporter.get(), &Exporter::exportTable);
    connect(m_compare, &ComparePage::reportWanted, m_exporter.get(), &Exporter::exportReport);
    connect(whatIf, &WhatIfPage::playWanted, this, [this](const Capture& frames, const QString& title) {
        m_sceneDock->show();
        m_scene->play(frames, frames.all(), title);
    });
}

void MainWindow::addDocks()
{
    const auto add = [this](Qt::DockWidgetArea area, const char* key, const QString& title,
                            QWidget* content) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(QLatin1String(key));
        dock->setWidget(content);
        addDockWidget(area, dock);
        return dock;
    };
    auto* analysis = new QTabWidget;
    analysis->setAccessibleName(tr("Analysis"));
    analysis->setDocumentMode(true);
    analysis->addTab(new AdvicePanel(m_workspace), tr("Advice"));
    analysis->addTab(new HitchesPanel(m_workspace), tr("Hitches"));
    analysis->addTab(new StatisticsPanel(m_workspace), tr("Statistics"));

    m_controlsDock = add(Qt::LeftDockWidgetArea, "controls", tr("Controls"), new ControlsPanel(m_workspace));
    m_sceneDock = add(Qt::RightDockWidgetArea, "scene", tr("Scene"), m_scene);
    m_analysisDock = add(Qt::RightDockWidgetArea, "analysis", tr("Analysis"), analysis);
    // It comes and goes with a source that can be tuned.
    m_controlsDock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
}

void MainWindow::addMenus()
{
    const auto addBar = [this](const char* key, const QString& title) {
        QToolBar* bar = addToolBar(title);
        bar->setObjectName(QLatin1String(key));
        bar->setMovable(false);
        addToolBarBreak();
        return bar;
    };
    QToolBar* tools = addBar("tools", tr("Tools"));
    addBar("readouts", tr("Readouts"))->addWidget(new Readouts(m_workspace));
    setContextMenuPolicy(Qt::NoContextMenu);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_opener->addActionsTo(*file);
    file->addSeparator();
    m_exporter->addActionsTo(*file);
    file->addSeparator();
    file->addAction(tr("&Close Capture"), QKeySequence(Qt::CTRL | Qt::Key_W), this,
                    [this] { closeDocument(m_workspace.currentIndex()); });
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
    file->actions().front()->setIconText(tr("Open"));
    tools->addActions({file->actions().front(), file->findChild<QAction*>("exportCsv")});
    tools->addSeparator();

    QMenu* loop = menuBar()->addMenu(tr("&Loop"));
    loop->addAction(tr("&Built-in Loop"), QKeySequence::New, m_opener.get(), &Opener::showBuiltInLoop);
    loop->addSeparator();
    addLoopActions(*loop, *tools, m_workspace,
                   [this] { return m_exporter->mayDiscard(m_workspace.currentIndex()); });
    tools->addSeparator();
    auto* documents = new DocumentBar(m_workspace);
    tools->addWidget(documents);
    connect(documents, &DocumentBar::closeWanted, this, &MainWindow::closeDocument);

    addViewMenu(*menuBar()->addMenu(tr("&View")));
    addHelpActions(*menuBar()->addMenu(tr("&Help")), *this);
}

void MainWindow::addViewMenu(QMenu& menu)
{
    for (int page = 0; page < m_pages->count(); ++page)
        menu.addAction(m_pages->tabText(page), QKeySequence(tr("Ctrl+%1").arg(page + 1)), this,
                       [this, page] { m_pages->setCurrentIndex(page); });
    menu.addAction(tr("&Next Capture"), QKeySequence(Qt::CTRL | Qt::Key_PageDown), this, [this] {
        m_workspace.setCurrent((m_workspace.currentIndex() + 1)
                               % std::max<std::size_t>(m_workspace.documents().size(), 1));
    });
    menu.addSeparator();
    menu.addActions(m_timeline->actions());
    menu.addSeparator();
    menu.addActions({m_sceneDock->toggleViewAction(), m_analysisDock->toggleViewAction()});
    menu.addAction(tr("&Reset Layout"), this, [this] {
        restoreState(m_defaultLayout);
        onSourceChanged();
    });
    addThemeMenu(menu, m_preferences);
}

void MainWindow::connectMessages()
{
    auto* fading = new QTimer(this);
    fading->setSingleShot(true);
    const auto dismiss = [this] { m_messages->setMessage({}); };
    connect(fading, &QTimer::timeout, this, dismiss);
    m_messages->addWidget(button(tr("Dismiss"), {}, this, dismiss));
    connect(&m_workspace, &Workspace::notice, this, [this, fading](const QString& message) {
        m_messages->setMessage(message, Ink::Green);
        fading->start(std::chrono::seconds(8));
    });
    connect(&m_workspace, &Workspace::problem, this, [this, fading](const QString& message) {
        fading->stop();
        m_messages->setMessage(message, Ink::Red);
        Q_EMIT problemShown(message);
    });
    connect(m_exporting, &TaskStrip::failed, &m_workspace, &Workspace::problem);
    connect(m_opening, &TaskStrip::failed, &m_workspace, &Workspace::problem);
    connect(m_opening, &TaskStrip::failed, this, [this] { m_hasFailedToOpen = true; });
}

void MainWindow::restoreLayout()
{
    const int line = fontMetrics().height();
    resize((QSize(96, 58) * line).boundedTo(screen()->availableSize() - QSize(0, 2 * line)));
    resizeDocks({m_controlsDock, m_analysisDock}, {14 * line, 18 * line}, Qt::Horizontal);
    resizeDocks({m_sceneDock, m_analysisDock}, {13 * line, 32 * line}, Qt::Vertical);
    m_defaultLayout = saveState();
    restoreGeometry(m_preferences.geometry);
    restoreState(m_preferences.layout);
    for (Section* section : m_controlsDock->findChildren<Section*>())
        section->setUnfolded(m_preferences.unfoldedSections.contains(section->objectName()));
}

void MainWindow::onSourceChanged()
{
    const Document& document = m_workspace.current();
    m_controlsDock->setVisible(qobject_cast<RecordingSource*>(document.source.get()) != nullptr);
    // Qt takes "[*]" in a title for its own mark of unsaved changes.
    setWindowTitle(document.name.isEmpty()
                       ? tr("Stepscope")
                       : tr("%1 - Stepscope").arg(document.name).replace("[*]", "[*][*]"));
    if (const BuiltInLoop* loop = m_workspace.builtInLoop(); loop != nullptr && m_remembersLoop)
        m_preferences.config = loop->config();
}

void MainWindow::begin(const Startup& startup)
{
    m_opener->setHistory(startup.history);
    // A run that the command line sets up neither takes nor changes what was last tried in the window.
    m_remembersLoop = !startup.config && !startup.loop.recording.csvPath && !startup.loop.limit.time
        && !startup.loop.limit.frames;
    if (startup.runsBuiltInLoop())
        m_opener->startBuiltInLoop(
            m_remembersLoop ? m_preferences.config : startup.config.value_or(LiveConfig()), startup.loop);
    if (startup.game)
        m_opener->link(*startup.game);
    for (const std::string& path : startup.followed)
        m_opener->follow(qs(path), startup.reading, startup.stream);
    for (const std::string& path : startup.files)
        m_opener->openFile(qs(path), startup.reading, startup.stream);
    if (startup.files.size() > 1)
        m_pages->setCurrentWidget(m_compare);
}

void MainWindow::finish(Ending ending)
{
    m_opening->cancel();
    m_exporting->finish();
    if (ending == Ending::ByUser) {
        m_preferences.geometry = saveGeometry();
        m_preferences.layout = saveState();
        m_preferences.unfoldedSections.clear();
        for (const Section* section : m_controlsDock->findChildren<Section*>()) {
            if (section->isUnfolded())
                m_preferences.unfoldedSections << section->objectName();
        }
        if (!m_preferences.save())
            Q_EMIT problemShown(tr("%1: the settings could not be saved").arg(m_preferences.path));
    }
    std::exception_ptr failure;
    for (const auto& document : m_workspace.documents()) {
        if (auto* game = qobject_cast<LinkedGame*>(document->source.get());
            game != nullptr && ending == Ending::Scripted)
            game->endGame();
        try {
            if (document->source)
                document->source->finish();
        } catch (const Error&) {
            failure = std::current_exception();
        }
    }
    if (failure)
        std::rethrow_exception(failure);
}

QImage MainWindow::screenshot()
{
    m_opening->finish();
    m_workspace.refresh();
    m_timeline->redraw();
    for (AnalysisPanel* panel : findChildren<AnalysisPanel*>())
        panel->catchUp();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return grab().toImage();
}

void MainWindow::closeDocument(std::size_t index)
{
    if (index < m_workspace.documents().size() && m_exporter->mayDiscard(index))
        m_workspace.close(index);
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest)
        return QMainWindow::event(event);
    const TimePoint began = Clock::now();
    const bool isHandled = QMainWindow::event(event);
    m_paintTime += Clock::now() - began;
    return isHandled;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    for (std::size_t index = 0; index < m_workspace.documents().size() && event->isAccepted(); ++index)
        event->setAccepted(m_exporter->mayDiscard(index));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            m_opener->openFile(url.toLocalFile());
    }
}

} // namespace stepscope
