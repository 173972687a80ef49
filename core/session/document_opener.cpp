#include "document_opener.h"

#include "base/median.h"
#include "builds/history_reader.h"
#include "launch/hook_session.h"
#include "sources/followed/followed_input.h"
#include "sources/game/linked_game.h"
#include "sources/presentmon/present_mon_path.h"
#include "sources/presentmon/presented_game.h"
#include "stored_view.h"

#include <QDir>

namespace stepscope {
namespace {

bool isFolderPath(const QString& path)
{
    return QFileInfo(path).isDir();
}

/// A process's id is no name for a tab.
QString nameOfProcess(const QString& nameOrId)
{
    const auto path = platform::ProcessWatch(nameOrId.toLongLong()).programPath();
    return path ? QFileInfo(QString::fromStdString(*path)).fileName() : nameOrId;
}

/// The figures that the window offers of a history. Any other would need every run read again.
std::vector<std::string> historyKeys()
{
    std::vector<std::string> keys{"avg_fps", "p50_ms", "p99_ms", "hitches"};
    for (const LowDefinition& low : lowDefinitions())
        keys.push_back(low.onePercentKey());
    keys.insert(keys.end(), {meanKeyOf(series::cpuBusy), meanKeyOf(series::gpuBusy)});
    return keys;
}

FrameReader runReader(const ReadOptions& options, const std::optional<std::string>& stream)
{
    return [options, stream](const std::string& file, const std::stop_token& stop) {
        std::vector<Capture> streams = readCaptureFile(file, options, stop);
        Capture& capture = streams[naming(file, [&] { return chooseStream(streams, stream); })];
        const FrameRange all = capture.all();
        return std::pair(std::move(capture), all);
    };
}

} // namespace

void DocumentOpener::open(const QStringList& paths, const ReadOptions& options,
                          const std::optional<std::string>& stream)
{
    QStringList files = paths;
    files.removeIf(isFolderPath);
    QStringList folders = paths;
    folders.removeIf(std::not_fn(isFolderPath));
    if (folders.size() == 1) {
        for (const std::string& run : comparedRunsIn(folders.front().toStdString())) {
            files << QString::fromStdString(run);
            folders.clear();
        }
    }
    for (const QString& file : std::as_const(files))
        read(file, options,
             [stream](Document& document) { document.stream = chooseStream(document.streams, stream); });
    if (!folders.isEmpty())
        openBuilds(folders, options, stream);
}

void DocumentOpener::openBuilds(const QStringList& paths, const ReadOptions& options,
                                const std::optional<std::string>& stream)
{
    const QString folder = paths.size() == 1 ? QDir(paths.front()).absolutePath() : QString();
    const QString name = folder.isEmpty() ? tr("%1 builds").arg(paths.size()) : QDir(folder).dirName();
    load(name, folder, options,
         [paths, stream](Document& document, const ReadOptions& chosen, const std::stop_token& stop,
                         const TaskQueue::Progress& progress) {
             document.builds = std::make_shared<const BuildHistory>(
                 readHistory(listBuilds(eachOf(paths, &QString::toStdString)), historyKeys(),
                             runReader(chosen, stream), stop, progress));
         });
}

void DocumentOpener::reopen(const QString& stored)
{
    for (const StoredView& view : parseStoredViews(stored)) {
        if (isFolderPath(view.path))
            openBuilds({view.path});
        else
            read(view.path, {}, view.restore);
    }
}

void DocumentOpener::read(const QString& path, const ReadOptions& options,
                          const std::function<void(Document&)>& prepare)
{
    const QFileInfo file(path);
    load(file.fileName(), file.absoluteFilePath(), options,
         [path, prepare](Document& document, const ReadOptions& chosen, const std::stop_token& stop,
                         const TaskQueue::Progress& progress) {
             document.streams = readCaptureFile(path.toStdString(), chosen, stop, progress);
             prepare(document);
         });
}

void DocumentOpener::load(const QString& name, const QString& path, const ReadOptions& options,
                          const Filler& fill)
{
    const Retry retry = [=, this](const ReadOptions& answer) { load(name, path, answer, fill); };
    const auto task = [=, this](const std::stop_token& stop,
                                const TaskQueue::Progress& progress) -> BackgroundJob::Delivery {
        auto document = std::make_shared<Document>(Document{.name = name, .path = path});
        try {
            fill(*document, options, stop, progress);
        } catch (const AmbiguousInput& question) {
            return [this, question, retry] { Q_EMIT questionRaised(question, retry); };
        }
        return [this, path, document] {
            m_session.add(std::move(*document));
            if (!path.isEmpty())
                Q_EMIT fileOpened(path);
        };
    };
    m_session.opening().run(tr("Opening %1").arg(name), task);
}

void DocumentOpener::follow(const QString& path, ReadOptions options,
                            const std::optional<std::string>& stream)
{
    const bool isPipe = path == "-";
    options.history = m_history;
    m_session.add({.name = isPipe ? tr("Standard input") : QFileInfo(path).fileName(),
                   .path = isPipe ? QString() : path,
                   .source = std::make_unique<FollowedInput>(path.toStdString(), std::move(options)),
                   .awaitedStream = stream,
                   .isOnlyCopy = isPipe});
}

void DocumentOpener::link(GameOptions options)
{
    if (options.usesPresentMon() && options.presentMon.isEmpty()) {
        options.presentMon = findPresentMon();
        if (options.presentMon.isEmpty()) {
            Q_EMIT presentMonNeeded([this, options] { linkOrReport(options); });
            return;
        }
    }
    std::unique_ptr<LiveSource> game;
    if (options.usesPresentMon()) {
        auto presented = std::make_unique<PresentedGame>(options);
        connect(presented.get(), &LiveSource::ended, &m_session, [this, source = presented.get()] {
            if (!source->hasFrames())
                m_session.reportProblem(source->status());
        });
        game = std::move(presented);
    } else {
        auto linked = std::make_unique<LinkedGame>(options);
        connect(linked.get(), &LinkedGame::setupFailed, &m_session, &Session::reportProblem);
        game = std::move(linked);
    }
    const QString name = options.command.isEmpty() ? nameOfProcess(options.process)
                                                   : QFileInfo(options.command.front()).fileName();
    m_session.add({.name = name.isEmpty() ? tr("Linked game") : name,
                   .source = std::move(game),
                   .isOnlyCopy = !options.recording.writesFiles()});
    if (!options.command.isEmpty())
        m_startedGames[m_session.current().serialNumber] = options;
}

bool DocumentOpener::canRestartWithHook() const
{
    const Document& document = m_session.current();
    const auto started = m_startedGames.find(document.serialNumber);
    return started != m_startedGames.end() && !started->second.launch().usesHook()
        && !started->second.usesPresentMon() && (platform::isWindows || HookSession::isSupported())
        && document.capture().empty() && !document.source->link().value_or(LinkState()).isConnected;
}

void DocumentOpener::restartWithHook()
{
    if (!canRestartWithHook())
        return;
    GameOptions options = m_startedGames.extract(m_session.current().serialNumber).mapped();
    options.hook = true;
    m_session.source()->endGame();
    m_session.close(m_session.currentIndex());
    linkOrReport(options);
}

void DocumentOpener::linkOrReport(const GameOptions& options)
{
    try {
        link(options);
    } catch (const Error& error) {
        m_session.reportProblem(QString::fromUtf8(error.what()));
    }
}

void DocumentOpener::startBuiltInLoop(const LiveConfig& config, const BuiltInLoop::Options& options)
{
    auto owned = std::make_unique<BuiltInLoop>(config, options);
    BuiltInLoop* loop = owned.get();
    // The first screen has the three charts that answer the two main settings.
    TrackList tracks;
    tracks.setShown({TrackKind::Phases}, config.load != SyntheticLoad() && !config.modelsDisplay());
    m_session.add({.name = tr("Built-in loop"), .source = std::move(owned), .tracks = tracks});
    loop->start();
}

void DocumentOpener::keepCopy()
{
    const Document& original = m_session.current();
    if (original.capture().empty())
        return;
    m_session.add({.name = tr("Copy of %1").arg(original.name),
                   .streams = {original.capture()},
                   .view = {.selection = original.selection()},
                   .tracks = original.tracks,
                   .profile = original.profile,
                   .isOnlyCopy = original.hasUnsavedFrames()});
}

} // namespace stepscope
