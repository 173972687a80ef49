#include "document_opener.h"

#include "launch/hook_session.h"
#include "sources/followed/followed_input.h"
#include "stored_view.h"

#include <QFileInfo>

namespace stepscope {

void DocumentOpener::openFile(const QString& path, const ReadOptions& options,
                              const std::optional<std::string>& stream)
{
    read(path, options,
         [stream](Document& document) { document.stream = chooseStream(document.streams, stream); });
}

void DocumentOpener::reopen(const QString& stored)
{
    for (const StoredView& view : parseStoredViews(stored))
        read(view.path, {}, view.restore);
}

void DocumentOpener::read(const QString& path, const ReadOptions& options,
                          const std::function<void(Document&)>& prepare)
{
    const QFileInfo file(path);
    m_session.opening().run(
        tr("Opening %1").arg(file.fileName()),
        [this, path, name = file.fileName(), whole = file.absoluteFilePath(), options, prepare](
            const std::stop_token& stop, const TaskQueue::Progress& progress) -> BackgroundJob::Delivery {
            try {
                auto document = std::make_shared<Document>(
                    Document{.name = name,
                             .path = whole,
                             .streams = readCaptureFile(path.toStdString(), options, stop, progress)});
                prepare(*document);
                return [this, whole, document] {
                    m_session.add(std::move(*document));
                    Q_EMIT fileOpened(whole);
                };
            } catch (const AmbiguousInput& question) {
                return [this, question, path] { Q_EMIT questionRaised(question, path); };
            }
        });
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

void DocumentOpener::link(const LinkedGame::Options& options)
{
    auto game = std::make_unique<LinkedGame>(options);
    connect(game.get(), &LinkedGame::setupFailed, &m_session, &Session::reportProblem);
    m_session.add({.name = options.command.isEmpty() ? tr("Linked game")
                                                     : QFileInfo(options.command.front()).fileName(),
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
        && HookSession::isSupported() && document.capture().empty()
        && !document.source->link().value_or(LinkState()).isConnected;
}

void DocumentOpener::restartWithHook()
{
    if (!canRestartWithHook())
        return;
    LinkedGame::Options options = m_startedGames.extract(m_session.current().serialNumber).mapped();
    options.hook = true;
    m_session.source()->endGame();
    m_session.close(m_session.currentIndex());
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
