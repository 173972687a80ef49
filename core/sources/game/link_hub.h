#pragma once

#include "game_streams.h"
#include "listener.h"

#include <mutex>

namespace stepscope {

class GameConnection;

/// How the link stands, for other threads.
struct LinkSummary {
    struct Stream {
        GameState game;
        std::shared_ptr<LiveCapture> capture;
        /// For how long it had presented when this summary was made.
        Duration length{};
    };

    std::vector<Stream> streams;
    /// The stream that the files and the limit follow. Its capture is there before it is.
    std::size_t main = 0;
    std::shared_ptr<LiveCapture> mainCapture;
    /// The latest game that had sent no frame when it was last heard of.
    std::optional<GameState> newcomer;
    std::uint64_t restarts = 0;
    bool isAnyConnected = false;
    bool hasReachedLimit = false;
    /// Why the main game does not run with the settings that it was asked for.
    QString requestFailure;

    [[nodiscard]] bool hasConnected() const { return newcomer || !streams.empty(); }
    /// That stream's game, or while there is none, the newcomer. Null before any has connected.
    [[nodiscard]] const GameState* game(std::size_t stream) const
    {
        if (stream < streams.size())
            return &streams[stream].game;
        return newcomer ? &*newcomer : nullptr;
    }
};

/// The listener, its connections and their streams. It lives on the link's thread, where all is parsed.
class LinkHub final : public QObject {
    Q_OBJECT

public:
    /// Throws Error if it cannot listen or write a file.
    LinkHub(std::uint16_t port, StreamOptions options);

    // Any thread may call these two.
    [[nodiscard]] const QString& address() const { return m_address; }
    [[nodiscard]] std::shared_ptr<const LinkSummary> summary() const;

    /// Of the game that `LinkSummary::game` names.
    void ask(std::size_t stream, const wire::Settings& request);
    void addSamples(std::shared_ptr<const SampleBatch> batch);
    /// The process that was started, or zero once it has ended.
    void setProgram(std::int64_t processId);
    /// Hangs up on every game, and takes no more.
    void close();

Q_SIGNALS:
    void changed();
    void problem(const QString& message);
    void requestFailed(const QString& reason);
    void gameLeft();
    void limitReached();

private:
    void welcome(Peer* peer, std::string_view name, std::string_view rest);
    void dropEarlierConnection(const GameConnection* latest, const GameStream* stream);
    void onRequestFailed(const GameConnection* connection, const QString& reason);
    void placeSamples();
    void checkLimit();
    /// Whether the main stream may be a splash screen's, with the game still to come.
    [[nodiscard]] bool mayPrecedeGame() const;
    void endOnceSilent(Duration silentSoFar = {});
    /// Unless another stream has become the main one by then.
    void runLater(Duration delay, const std::function<void()>& task);
    void endAtLimit();
    void publish();

    Listener m_listener;
    QString m_address;
    GameStreams m_streams;
    SampleBacklog m_samples;
    /// Those that are open, the oldest first.
    std::vector<GameConnection*> m_connections;
    std::optional<GameState> m_newcomer;
    QString m_requestFailure;
    std::int64_t m_program = 0;
    std::uint64_t m_mainChanges = 0;
    bool m_hasFirstFrame = false;
    bool m_awaitsLastValues = false;
    bool m_hasReachedLimit = false;
    bool m_isClosed = false;

    mutable std::mutex m_mutex;
    std::shared_ptr<const LinkSummary> m_summary;
};

} // namespace stepscope
