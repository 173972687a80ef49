#pragma once

#include "game_streams.h"
#include "opening_request.h"

#include <QTimer>

namespace stepscope {

class Peer;

/// One connection's conversation, after its greeting. Its first frame joins it to a stream.
class GameConnection final : public QObject {
    Q_OBJECT

public:
    /// It takes the peer over.
    GameConnection(Peer* peer, std::string_view name, GameStreams& streams, QObject* parent);

    [[nodiscard]] const GameState& state() const { return m_state; }
    /// Null before its first frame.
    [[nodiscard]] GameStream* stream() const { return m_stream; }

    void receive(std::string_view bytes);
    void ask(const wire::Settings& request);
    /// Takes the hook's cap off, and ignores it from now on. It would only connect again if we hung up.
    void uncapAndIgnore();
    /// Hangs up, unless that has been done.
    void close(GameState::Presence how);

Q_SIGNALS:
    void changed();
    /// Its first frame has come, and is not yet in the stream.
    void joined();
    void framesAdded();
    void problem(const QString& message);
    /// The game could not be given the settings that it was to start with.
    void requestFailed(const QString& reason);
    void closed();

private:
    void readLine(std::string_view line);
    void readGame(std::string_view body);
    void readSettings(const wire::Settings& settings);
    void readAnswer(const wire::Settings& settings);
    void readRefusal(std::string_view reason);
    void readFrame(const wire::Frame& frame);
    void readForStream(std::string_view line);
    void join(const wire::Frame& frame);
    void tellFailure();
    /// Edits the info of its stream, or what is kept until it has one.
    void note(const std::function<void(CaptureInfo&)>& edit);
    void countSilence();
    void announce();
    [[nodiscard]] OpeningRequest& request();

    Peer* m_peer;
    GameStreams& m_streams;
    GameStream* m_stream = nullptr;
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
