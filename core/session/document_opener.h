#pragma once

#include "formats/reading.h"
#include "session.h"
#include "sources/game/game_options.h"

namespace stepscope {

/// Brings documents into a session: files, pipes, games and the built-in loop.
class DocumentOpener final : public QObject {
    Q_OBJECT

public:
    explicit DocumentOpener(Session& session) : m_session(session) {}

    /// Opens it again, with the user's answer to a question.
    using Retry = std::function<void(const ReadOptions& answer)>;

    /// In the background. Each file is a document, and the folders together are a history of builds. A
    /// failure is reported, and leaves what is open as it was.
    void open(const QStringList& paths, const ReadOptions& options = {},
              const std::optional<std::string>& stream = {});
    /// The same for the paths that `listBuilds` takes.
    void openBuilds(const QStringList& paths, const ReadOptions& options = {},
                    const std::optional<std::string>& stream = {});
    /// Opens files again as `storeViews` found them.
    void reopen(const QString& stored);
    /// "-" is standard input.
    void follow(const QString& path, ReadOptions options = {}, const std::optional<std::string>& stream = {});
    /// These two throw Error.
    void link(GameOptions options);
    void startBuiltInLoop(const LiveConfig& config, const BuiltInLoop::Options& options = {});
    void linkOrReport(const GameOptions& options);
    /// Whether the current document is a game that we started without the hook, and that has sent nothing.
    [[nodiscard]] bool canRestartWithHook() const;
    /// Closes that document, which ends the game, and starts it again. A failure is reported.
    void restartWithHook();
    /// Adds the current document's frames as they are now, to compare later ones with.
    void keepCopy();

    /// How many frames a live source keeps.
    [[nodiscard]] std::size_t history() const { return m_history; }
    void setHistory(std::size_t frames) { m_history = frames; }

Q_SIGNALS:
    /// It is now the current document.
    void fileOpened(const QString& absolutePath);
    /// A file can be read in more than one way.
    void questionRaised(const stepscope::AmbiguousInput& question,
                        const stepscope::DocumentOpener::Retry& retry);
    /// No copy was found. Call `retry` once the user has chosen one.
    void presentMonNeeded(const std::function<void()>& retry);

private:
    /// Gives a document its frames or its builds, on another thread. It may throw.
    using Filler = std::function<void(Document&, const ReadOptions&, const std::stop_token&,
                                      const TaskQueue::Progress&)>;

    /// `path` is absolute, or empty.
    void load(const QString& name, const QString& path, const ReadOptions& options, const Filler& fill);
    void read(const QString& path, const ReadOptions& options, const std::function<void(Document&)>& prepare);

    Session& m_session;
    /// By the serial number of its document.
    std::map<std::uint64_t, GameOptions> m_startedGames;
    std::size_t m_history = limits::defaultHistory;
};

} // namespace stepscope
