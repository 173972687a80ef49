#include "main_window.h"

#include "document_bar.h"
#include "loop_actions.h"
#include "session/stored_view.h"
#include "ui/compare/compare_page.h"
#include "ui/files/exporter.h"
#include "ui/files/opener.h"
#include "ui/notices/status_line.h"
#include "ui/scene/scene_panel.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"
#include "ui/timeline/timeline_page.h"
#include "ui/timeline/track_stack.h"
#include "view_menus.h"
#include "workspace.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

// A static library's resources must be asked for, and from outside any namespace.
static void loadResources()
{
    Q_INIT_RESOURCE(stepscope);
}

namespace stepscope {

MainWindow::MainWindow(Preferences preferences)
    : m_preferences(std::move(preferences)),
      m_opener(std::make_unique<Opener>(*this, m_session, m_preferences))
{
    loadResources();
    applyTheme(m_preferences.theme);
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/stepscope.png")));
    QGuiApplication::setDesktopFileName(QStringLiteral("stepscope"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_session.setLowDefinition(m_preferences.lowDefinition.toStdString());

    m_workspace = new Workspace(m_session, m_opener->documents());
    setCentralWidget(m_workspace);
    m_exporter =
        std::make_unique<Exporter>(*this, m_session,
                                   Exporter::Shown{.subjects = [this] { return m_workspace->subjects(); },
                                                   .page = [this] { return m_workspace->page(); }});
    connect(&m_workspace->compare(), &ComparePage::tableExportWanted, m_exporter.get(),
            &Exporter::exportTable);
    connect(&m_workspace->compare(), &ComparePage::reportWanted, m_exporter.get(), &Exporter::exportReport);
    addMenus();
    setStatusBar(new StatusLine(m_session, [this] { return m_paintTime + m_session.refreshTime(); }));
    restoreSize();
    m_workspace->restoreLayout(m_preferences);

    connect(&m_session, &Session::problem, this, &MainWindow::problemShown);
    connect(&m_session.opening(), &TaskQueue::failed, this, [this] { m_hasFailedToOpen = true; });
    connect(&m_session, &Session::sourceChanged, this, &MainWindow::onSourceChanged);
    m_session.setCurrent(0);
}

MainWindow::~MainWindow()
{
    // The widgets borrow the session, so they go before it does.
    m_session.disconnect();
    m_session.timeline().disconnect();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::addMenus()
{
    QToolBar* tools = iconBar(tr("Tools"));
    addToolBar(tools);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_opener->addActionsTo(*file);
    file->addSeparator();
    m_exporter->addActionsTo(*file);
    file->addSeparator();
    file->addAction(tr("&Close Capture"), QKeySequence(Qt::CTRL | Qt::Key_W), this,
                    [this] { closeDocument(m_session.currentIndex()); });
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
    for (QAction* action : m_opener->toolBarActions())
        addButton(*tools, action, Qt::ToolButtonTextBesideIcon);
    for (QAction* action : m_exporter->toolBarActions())
        addButton(*tools, action);
    tools->addSeparator();

    addUndoActions(*menuBar()->addMenu(tr("&Edit")), m_session);
    addViewMenu(*menuBar()->addMenu(tr("&View")));
    QMenu* timeline = menuBar()->addMenu(tr("&Timeline"));
    timeline->addActions(m_workspace->timeline().actions());
    timeline->addMenu(tr("&Current Track"))->addActions(m_workspace->timeline().tracks().trackActions());

    QMenu* loop = menuBar()->addMenu(tr("&Loop"));
    QAction* builtIn = loop->addAction(iconOf(Icon::Loop), tr("Tune the &Built-in Loop"), QKeySequence::New,
                                       m_opener.get(), &Opener::showBuiltInLoop);
    loop->addSeparator();
    addLoopActions(*loop, *tools, m_session,
                   [this] { return m_exporter->mayDiscard(m_session.currentIndex()); });
    addPlayAction(*loop, *tools);
    m_workspace->offer(m_opener->waysIn() + QList{builtIn});
    if (m_preferences.geometry.isEmpty())
        m_workspace->greet(m_opener->demoAction());

    auto* documents = new DocumentBar(m_session);
    tools->addWidget(documents);
    connect(documents, &DocumentBar::closeWanted, this, &MainWindow::closeDocument);
    addHelpActions(*menuBar()->addMenu(tr("&Help")), *this);
}

void MainWindow::addPlayAction(QMenu& menu, QToolBar& tools)
{
    QAction* play = menu.addAction(iconOf(Icon::Play), tr("Play Bac&k in the Scene"), Qt::CTRL | Qt::Key_B,
                                   &m_workspace->scene(), &ScenePanel::playCurrent);
    explain(*play, tr("Move a scene as these frames would, to see their stutter."));
    addButton(tools, play);
    connect(&m_session, &Session::sourceChanged, play, [this, play] {
        const Document& document = m_session.current();
        play->setVisible(!document.capture().empty() && !document.capture().info.sampled && !document.isLive()
                         && document.loop() == nullptr);
    });
}

void MainWindow::addViewMenu(QMenu& menu)
{
    m_workspace->addActionsTo(menu);
    menu.addSeparator();
    const auto count = [this] { return std::max<std::size_t>(m_session.documents().size(), 1); };
    menu.addAction(tr("&Next Capture"), Qt::CTRL | Qt::Key_PageDown, this,
                   [this, count] { m_session.setCurrent((m_session.currentIndex() + 1) % count()); });
    menu.addAction(tr("Pre&vious Capture"), Qt::CTRL | Qt::Key_PageUp, this, [this, count] {
        m_session.setCurrent((m_session.currentIndex() + count() - 1) % count());
    });
    menu.addSeparator();
    menu.addAction(tr("&Reset Layout"), this, [this] {
        m_workspace->restoreLayout({});
        m_session.editTracks([](TrackList& tracks) { tracks = {}; });
    });
    addThemeMenu(menu, m_preferences);
    addLanguageMenu(menu, *this, m_preferences);
}

void MainWindow::restoreSize()
{
    const int line = fontMetrics().height();
    resize(QSize(96, 58) * line);
    restoreGeometry(m_preferences.geometry);
    // The stored size may be from a larger screen or another scaling, or be damaged.
    const QRect room = screen()->availableGeometry().adjusted(0, 2 * line, 0, 0); // less a title bar
    if (room.contains(geometry()) && height() >= 20 * line)
        return;
    QRect fitted({}, size().expandedTo(QSize(60, 36) * line).boundedTo(room.size()));
    fitted.moveCenter(room.center());
    const Qt::WindowStates state = windowState();
    setGeometry(fitted);
    setWindowState(state);
}

void MainWindow::onSourceChanged()
{
    const Document& document = m_session.current();
    // Qt takes "[*]" in a title for its own mark of unsaved changes.
    setWindowTitle(document.name.isEmpty()
                       ? tr("Stepscope")
                       : tr("%1 - Stepscope").arg(document.name).replace("[*]", "[*][*]"));
    if (const BuiltInLoop* loop = m_session.builtInLoop(); loop != nullptr && m_remembersLoop)
        m_preferences.config = loop->config();
}

void MainWindow::begin(const Startup& startup)
{
    m_opener->documents().setHistory(startup.history);
    // A run that the command line sets up neither takes nor changes what was last tried in the window.
    m_remembersLoop = !startup.config && !startup.loop.recording.writesFiles() && !startup.loop.limit.time
        && !startup.loop.limit.frames;
    if (startup.runsBuiltInLoop())
        m_opener->documents().startBuiltInLoop(
            m_remembersLoop ? m_preferences.config : startup.config.value_or(LiveConfig()), startup.loop);
    if (startup.game)
        m_opener->documents().link(*startup.game);
    for (const std::string& path : startup.followed)
        m_opener->documents().follow(qs(path), startup.reading, startup.stream);
    QStringList paths;
    std::ranges::transform(startup.files, std::back_inserter(paths), qs);
    m_opener->documents().open(paths, startup.reading, startup.stream);
    if (paths.size() > 1 || (paths.size() == 1 && QFileInfo(paths.front()).isDir()))
        m_workspace->showCompareWhenItApplies();
}

void MainWindow::finish(Ending ending)
{
    m_session.opening().cancel();
    m_session.saving().finish();
    if (ending == Ending::ByUser) {
        rememberState();
        if (!m_preferences.save())
            Q_EMIT problemShown(tr("%1: the settings could not be saved").arg(m_preferences.path));
    }
    std::exception_ptr failure;
    for (const auto& document : m_session.documents()) {
        if (document->source && ending == Ending::Scripted)
            document->source->endGame();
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

void MainWindow::rememberState()
{
    m_preferences.geometry = saveGeometry();
    m_preferences.lowDefinition = qs(m_session.lowDefinition().key);
    m_workspace->saveLayout(m_preferences);
    if (const QString files = storeViews(m_session.documents()); !files.isEmpty())
        m_preferences.lastFiles = files;
}

QImage MainWindow::screenshot()
{
    m_session.opening().finish();
    m_session.refresh();
    // Twice, because one panel's result may bring another into sight.
    for (int round = 0; round < 2; ++round) {
        m_workspace->catchUp();
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
    return grab().toImage();
}

void MainWindow::closeDocument(std::size_t index)
{
    if (index < m_session.documents().size() && m_exporter->mayDiscard(index))
        m_session.close(index);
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
    for (std::size_t index = 0; index < m_session.documents().size() && event->isAccepted(); ++index)
        event->setAccepted(m_exporter->mayDiscard(index));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    m_opener->documents().open(paths);
}

} // namespace stepscope
