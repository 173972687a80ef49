#include "opener.h"

#include "base/translate.h"
#include "column_dialog.h"
#include "file_dialogs.h"
#include "session/stored_view.h"
#include "sources/presentmon/present_mon_path.h"
#include "ui/start_game/running_game_dialog.h"
#include "ui/start_game/start_game_dialog.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QFile>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace stepscope {
namespace {

std::vector<Capture> readDemoCapture()
{
    QFile file(QStringLiteral(":/demo.json.gz"));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Core::tr("the demo capture is missing from this build"));
    CaptureReader reader;
    reader.feed(file.readAll().toStdString());
    return reader.finish();
}

} // namespace

Opener::Opener(QWidget& window, Session& session, Preferences& preferences)
    : m_window(window), m_session(session), m_preferences(preferences), m_documents(session)
{
    connect(&m_documents, &DocumentOpener::fileOpened, this, &Opener::remember);
    connect(&m_documents, &DocumentOpener::questionRaised, this, &Opener::askForColumn);
    connect(&m_documents, &DocumentOpener::presentMonNeeded, this, &Opener::askForPresentMon);
}

void Opener::addActionsTo(QMenu& menu)
{
    const auto wayIn = [&](Icon icon, const QString& text, const QKeySequence& key,
                           const QString& explanation, auto act, const QString& shortText = {}) {
        QAction* action = menu.addAction(iconOf(icon), text, key, this, act);
        explain(*action, explanation);
        m_waysIn << action;
        if (!shortText.isEmpty()) {
            action->setIconText(shortText);
            m_toolBarActions << action;
        }
        return action;
    };
    wayIn(Icon::Open, tr("&Open a Capture…"), QKeySequence::Open,
          tr("Open a file from PresentMon, MangoHud, CapFrameX, an engine's profiler or another tool."),
          &Opener::askForCaptures, tr("Open"));
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    wayIn(Icon::Follow, tr("Reopen &Last Session"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
          tr("Open the files that were open last time, with their views and tracks."),
          [this] { m_documents.reopen(m_preferences.lastFiles); })
        ->setVisible(!parseStoredViews(m_preferences.lastFiles).empty());
    m_demo = wayIn(Icon::Demo, tr("Open the &Demo Capture"), {},
                   tr("A game that stutters, with a cause to find."), &Opener::openDemo);
    menu.addAction(tr("Open a Folder of &Builds…"), this, [this] {
        askForFolder(m_window, tr("Open a Folder of Builds"),
                     [this](const QString& path) { m_documents.open({path}); });
    });
    menu.addAction(tr("&Follow a Growing File…"), this, [this] {
        askForFile(m_window, tr("Follow a File"), [this](const QString& path) { m_documents.follow(path); });
    });
    menu.addSeparator();
    wayIn(Icon::Game, tr("Start a &Game…"), Qt::CTRL | Qt::Key_G,
          tr("Start a game, and measure it while it runs."), &Opener::askForGame, tr("Start Game"));
    if (platform::isWindows) {
        wayIn(Icon::Follow, tr("&Measure a Running Game…"), {},
              tr("Choose one of the programs that are presenting frames now, and measure it through "
                 "PresentMon."),
              &Opener::askForRunningGame);
        menu.addAction(tr("Choose &PresentMon…"), this, [this] { browseForPresentMon([] {}); });
    }
    wayIn(
        Icon::WebPage, tr("Connect a Game or &Web Page"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
        tr("Wait for a game in an editor, or a page in a browser, to connect."), [this] { link({}); },
        tr("Connect"));
    menu.addSeparator();
    menu.addAction(tr("&Keep a Copy to Compare With"), QKeySequence(Qt::CTRL | Qt::Key_D), &m_documents,
                   &DocumentOpener::keepCopy);
}

void Opener::askForColumn(const AmbiguousInput& question, const DocumentOpener::Retry& retry)
{
    auto* dialog = new ColumnDialog(question, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [dialog, retry] { retry(dialog->answer()); });
    dialog->open();
}

void Opener::askForCaptures()
{
    const QStringList& recent = m_preferences.recentFiles;
    askForFiles(m_window, tr("Open Captures"),
                recent.isEmpty() ? QString() : QFileInfo(recent.front()).path(),
                [this](const QStringList& paths) { m_documents.open(paths); });
}

void Opener::openDemo()
{
    m_session.opening().run(tr("Opening the demo capture"),
                            [this](const std::stop_token&, const TaskQueue::Progress&) {
                                return [this, streams = readDemoCapture()] {
                                    m_session.add({.name = tr("Demo capture"), .streams = streams});
                                };
                            });
}

void Opener::askForGame()
{
    auto* dialog = new StartGameDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &StartGameDialog::chosen, this, [this](const LaunchOptions& game) {
        link({.command = game.command, .folder = game.folder, .hook = game.hook, .stacks = game.stacks});
    });
    dialog->open();
}

void Opener::askForRunningGame()
{
    const QString presentMon = findPresentMon();
    if (presentMon.isEmpty()) {
        askForPresentMon([this] { askForRunningGame(); });
        return;
    }
    auto* dialog = new RunningGameDialog(presentMon, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RunningGameDialog::chosen, this,
            [this](qint64 processId) { link({.process = QString::number(processId)}); });
    dialog->open();
}

void Opener::askForPresentMon(const std::function<void()>& then)
{
    auto* box = new QMessageBox(
        QMessageBox::Information, tr("PresentMon Is Needed"),
        tr("Stepscope measures an unchanged game through Intel's PresentMon, and has found no copy of it. "
           "<a href=\"%1\">Download its console program</a>, which has a name such as "
           "PresentMon-2.3.1-x64.exe, and then choose that file.")
            .arg(QLatin1String(presentMonReleases)),
        QMessageBox::Cancel, &m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::RichText);
    connect(
        box->addButton(tr("&Choose the File…"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
        [this, then] { browseForPresentMon(then); }, Qt::QueuedConnection);
    box->open();
}

void Opener::browseForPresentMon(const std::function<void()>& then)
{
    askForFile(m_window, tr("Choose PresentMon's Console Program"), [this, then](const QString& path) {
        try {
            choosePresentMon(path);
        } catch (const Error& error) {
            m_session.reportProblem(qs(error.what()));
            return;
        }
        then();
    });
}

void Opener::link(GameOptions options)
{
    options.recording.history = m_documents.history();
    m_documents.linkOrReport(options);
}

void Opener::showBuiltInLoop()
{
    if (const BuiltInLoop* loop = m_session.builtInLoop())
        m_session.showSource(loop);
    else
        m_documents.startBuiltInLoop(m_preferences.config, {.recording = {.history = m_documents.history()}});
}

void Opener::remember(const QString& path)
{
    constexpr qsizetype mostRecent = 10;
    QStringList& recent = m_preferences.recentFiles;
    recent.removeAll(path);
    recent.prepend(path);
    recent = recent.first(std::min(recent.size(), mostRecent));
}

void Opener::listRecentFiles(QMenu& menu)
{
    menu.clear();
    for (const QString& path : std::as_const(m_preferences.recentFiles))
        menu.addAction(plainMenuText(path), this, [this, path] { m_documents.open({path}); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

} // namespace stepscope
