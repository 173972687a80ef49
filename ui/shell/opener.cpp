#include "opener.h"

#include "capture/text/prose.h"
#include "column_dialog.h"
#include "file_dialogs.h"
#include "live/followed_input.h"
#include "task_strip.h"
#include "ui/common/text.h"

#include <QFile>
#include <QFileInfo>
#include <QMenu>

namespace stepscope {
namespace {

std::vector<Capture> readDemoCapture()
{
    QFile file(QStringLiteral(":/demo.csv"));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Prose::tr("the demo capture is missing from this build"));
    CaptureReader reader;
    reader.feed(file.readAll().toStdString());
    return reader.finish();
}

} // namespace

Opener::Opener(QWidget& window, Workspace& workspace, Preferences& preferences, TaskStrip& tasks)
    : m_window(window), m_workspace(workspace), m_preferences(preferences), m_tasks(tasks)
{
    connect(&workspace, &Workspace::builtInLoopWanted, this, &Opener::showBuiltInLoop);
}

void Opener::addActionsTo(QMenu& menu)
{
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        const QStringList& recent = m_preferences.recentFiles;
        askForFiles(m_window, tr("Open Captures"),
                    recent.isEmpty() ? QString() : QFileInfo(recent.front()).path(),
                    [this](const QStringList& paths) {
                        for (const QString& path : paths)
                            openFile(path);
                    });
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    menu.addAction(tr("Open &Demo Capture"), this,
                   [this] { add({.name = tr("Demo capture"), .streams = readDemoCapture()}); });
    menu.addAction(tr("&Follow a Growing File…"), this, [this] {
        askForFile(m_window, tr("Follow a File"), [this](const QString& path) { follow(path); });
    });
    menu.addSeparator();
    menu.addAction(tr("Start a &Game…"), this, [this] {
        askForFile(m_window, tr("Start a Game That Uses Stepscope's Link"),
                   [this](const QString& path) { linkFromMenu({path}); });
    });
    menu.addAction(tr("&Wait for a Game"), this, [this] { linkFromMenu({}); });
    menu.addSeparator();
    menu.addAction(tr("&Keep a Copy"), QKeySequence(Qt::CTRL | Qt::Key_D), this, &Opener::keepCopy);
}

void Opener::openFile(const QString& path, const ReadOptions& options,
                      const std::optional<std::string>& stream)
{
    const QFileInfo file(path);
    m_tasks.run(
        tr("Opening %1").arg(file.fileName()),
        [this, path, name = file.fileName(), whole = file.absoluteFilePath(), options, stream](
            const std::stop_token& stop, const TaskStrip::Progress& progress) -> BackgroundJob::Delivery {
            try {
                auto streams = std::make_shared<std::vector<Capture>>(
                    readCaptureFile(path.toStdString(), options, stop, progress));
                return [this, name, whole, streams, chosen = chooseStream(*streams, stream)] {
                    add({.name = name, .path = whole, .streams = std::move(*streams), .stream = chosen});
                    remember(whole);
                };
            } catch (const AmbiguousInput& question) {
                return [this, question, path] { askForColumn(question, path); };
            }
        });
}

void Opener::askForColumn(const AmbiguousInput& question, const QString& path)
{
    auto* dialog = new ColumnDialog(question, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, path] { openFile(path, dialog->answer()); });
    dialog->open();
}

void Opener::follow(const QString& path, ReadOptions options, const std::optional<std::string>& stream)
{
    const bool isPipe = path == "-";
    options.history = m_history;
    add({.name = isPipe ? tr("Standard input") : QFileInfo(path).fileName(),
         .path = isPipe ? QString() : path,
         .source = std::make_unique<FollowedInput>(path.toStdString(), std::move(options)),
         .wantedStream = stream,
         .isOnlyCopy = isPipe});
}

void Opener::link(const LinkedGame::Options& options)
{
    auto game = std::make_unique<LinkedGame>(options);
    connect(game.get(), &LinkedGame::setupFailed, &m_workspace, &Workspace::problem);
    // It would compete with the game for the processor.
    if (BuiltInLoop* loop = m_workspace.builtInLoop())
        loop->stop();
    add({.name =
             options.command.isEmpty() ? tr("Linked game") : QFileInfo(options.command.front()).fileName(),
         .source = std::move(game),
         .isOnlyCopy = !options.recording.csvPath});
}

void Opener::linkFromMenu(const QStringList& command)
{
    try {
        link({.command = command, .recording = {.history = m_history}});
    } catch (const Error& error) {
        Q_EMIT m_workspace.problem(qs(error.what()));
    }
}

void Opener::startBuiltInLoop(const LiveConfig& config, const BuiltInLoop::Options& options)
{
    add({.name = tr("Built-in loop"), .source = std::make_unique<BuiltInLoop>(config, options)});
    m_workspace.builtInLoop()->start();
}

void Opener::showBuiltInLoop()
{
    if (const BuiltInLoop* loop = m_workspace.builtInLoop())
        m_workspace.showSource(loop);
    else
        startBuiltInLoop(m_preferences.config, {.recording = {.history = m_history}});
}

void Opener::keepCopy()
{
    const Document& original = m_workspace.current();
    if (original.capture().empty())
        return;
    add({.name = tr("Copy of %1").arg(original.name),
         .streams = {original.capture()},
         .place = {.selection = original.place.selection},
         .isOnlyCopy = original.hasUnsavedFrames()});
}

void Opener::add(Document document)
{
    const QString name = document.name;
    const auto isTaken = [&](const auto& other) { return other->name == document.name; };
    for (int number = 2; std::ranges::any_of(m_workspace.documents(), isTaken); ++number)
        document.name = tr("%1 (%2)").arg(name, QString::number(number));
    m_workspace.add(std::move(document));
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
        menu.addAction(plainMenuText(path), this, [this, path] { openFile(path); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

} // namespace stepscope
