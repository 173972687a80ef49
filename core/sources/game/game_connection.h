#pragma once

#include "game_streams.h"
#include "opening_request.h"
#include "shared_lines.h"

#include <QTimer>

namespace stepscope {

class Peer;

/// One connection's conversation, after its greeting. Its first frame joins it to a stream, or each of its
/// windows to one.
class GameConnection final : public QObject {
    Q_OBJECT

public:
    /// It takes the peer over.
    GameConnection(Peer* peer, std::string_view name, GameStreams& streams, QObject* parent);

    [[nodiscard]] const GameState& state() const { return m_state; }
    /// Empty before its first frame.
    [[nodiscard]] std::vector<GameStream*> streams() const;
    [[nodiscard]] bool feeds(const GameStream* stream) const;

    void receive(std::string_view bytes);
    void ask(const wire::Settings& request);
    /// Takes the hook's cap off, and ignores it from now on. It would only connect again if we hung up.
    void uncapAndIgnore();
    /// Hangs up, unless that has been done.
    void close(GameState::Presence how);

Q_SIGNALS:
    void changed();
    /// A stream's first frame has come, and is not yet in it.
    void joined(stepscope::GameStream* stream);
    void framesAdded();
    void problem(const QString& message);
    /// The game could not be given the settings that it was to start with.
    void requestFailed(const QString& reason);
    void closed();

private:
    struct Window {
        GameStream* stream = nullptr;
        SharedLines::Cursor cursor;
        TimePoint lastFrame;
    };

    void readLine(std::string_view line);
    void readGame(std::string_view body);
    void readSettings(const wire::Settings& settings);
    void readAnswer(const wire::Settings& settings);
    void readRefusal(std::string_view reason);
    void readFrame(const wire::Frame& frame);
    void readWindow(std::string_view body);
    void readForStream(std::string_view line);
    void readShared(std::string_view verb, std::string_view line);
    /// Gives a window the shared lines that it has not had yet.
    void catchUp(Window& window);
    void catchUpWindowsInUse();
    void join(std::size_t window, const wire::Frame& frame);
    void refuse(const wire::BadLine& error);
    void tellFailure();
    /// Edits the info of its stream, or what is kept until it has one.
    void note(const std::function<void(CaptureInfo&)>& edit);
    void countSilence();
    void announce();
    [[nodiscard]] OpeningRequest& request();

    Peer* m_peer;
    GameStreams& m_streams;
    /// By number. A game that names none has one, numbered 0.
    std::map<std::size_t, Window> m_windows;
    /// The one that the lines are about. Null before the first frame.
    Window* m_window = nullptr;
    /// Set once the game has named a window.
    std::optional<SharedLines> m_shared;
    GameState m_state;
    wire::LineBuffer m_lines;
    FrameSettings m_settings;
    std::optional<OpeningRequest> m_request;
    bool m_hasToldFailure = false;
    bool m_isIgnored = false;
    QTimer m_silenceTimer;
    Duration m_silence{};
    // What came before there was a stream to take it.
    std::string m_earlyLines;
    CaptureInfo m_earlyInfo;
};

} // namespace stepscope
