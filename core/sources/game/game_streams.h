#pragma once

#include "game_stream.h"

namespace stepscope {

/// What is asked of linked games, and what is kept of them.
struct StreamOptions {
    SettingOverrides settings{};
    RecordingOptions recording{};
    RunLimit limit{};
    bool onlyMainGame = false;
};

/// A stream for each process or window that has sent a frame, in that order. The files and the limit are the
/// main one's. That is the first, unless the hook measures it and another turns out to be the game.
class GameStreams {
public:
    static constexpr std::size_t most = 1000;

    /// Throws Error if a file cannot be written.
    explicit GameStreams(StreamOptions options);
    ~GameStreams();
    GameStreams(const GameStreams&) = delete;
    GameStreams& operator=(const GameStreams&) = delete;

    [[nodiscard]] const StreamOptions& options() const { return m_options; }
    [[nodiscard]] std::span<const std::unique_ptr<GameStream>> all() const { return m_streams; }
    /// Null until a game has sent a frame.
    [[nodiscard]] GameStream* main() const { return m_streams.empty() ? nullptr : m_streams[m_main].get(); }
    [[nodiscard]] std::size_t mainIndex() const { return m_main; }
    /// It is there before its stream.
    [[nodiscard]] const std::shared_ptr<LiveCapture>& mainCapture() const { return m_mainCapture; }
    /// Returns whether another has become the main one.
    bool chooseMain();

    /// How often a stream's frames have been replaced.
    [[nodiscard]] std::uint64_t restarts() const { return m_restarts; }
    /// Whether this game comes after the only one that is wanted.
    [[nodiscard]] bool isLeftOut(const GameState& game) const;
    [[nodiscard]] bool hasReplacementFor(const GameState& game) const;
    /// What to ask of a game that has just connected.
    [[nodiscard]] SettingOverrides settingsFor(const GameState& game) const;
    /// The stream of a connection that begins with this frame. Null if there are too many.
    [[nodiscard]] GameStream* streamFor(const GameState& game, std::size_t window, const wire::Frame& frame);

private:
    [[nodiscard]] std::shared_ptr<LiveCapture> captureOfAnother() const;
    [[nodiscard]] bool isMainCertain() const { return main() != nullptr && !main()->state.isHook; }
    void tellOfOther(const std::string& name) const;

    StreamOptions m_options;
    std::shared_ptr<LiveCapture> m_mainCapture;
    std::size_t m_main = 0;
    std::vector<std::unique_ptr<GameStream>> m_streams;
    std::uint64_t m_restarts = 0;
};

} // namespace stepscope
