#pragma once

#include "game_samples.h"
#include "game_state.h"
#include "game_zones.h"
#include "sources/recording/live_capture.h"
#include "standing.h"

namespace stepscope {

/// One process's frames, or one of its windows', through however many connections. Its capture's numbers and
/// times only rise, though the game's may start again.
class GameStream {
public:
    /// Frames past the limit are not kept.
    GameStream(std::shared_ptr<LiveCapture> capture, RunLimit limit, std::size_t ofWindow);

    GameState state;
    /// Zero for a game that names no windows.
    std::size_t window;
    /// It goes on past the limit.
    Standing standing;

    /// Whether a new connection, which begins with this frame, is from the same process.
    [[nodiscard]] bool isContinuedBy(const GameState& game, const wire::Frame& first) const;
    [[nodiscard]] bool hasFrames() const { return m_number > m_startNumber; }
    [[nodiscard]] bool hasReachedLimit() const
    {
        return m_hasEnded
            || (hasFrames() && m_limit.isReached(m_time - m_startTime, m_number - m_startNumber));
    }
    [[nodiscard]] const std::shared_ptr<LiveCapture>& capture() const { return m_capture; }

    // These two throw wire::BadLine.
    void add(const wire::Frame& received, const FrameSettings& settings, bool lowLatency);
    /// For a `system` or a `clock` line, and those that `GameZones` reads. Past the limit, only values for
    /// the last frames are wanted.
    void read(std::string_view verb, std::string_view body);
    /// Takes those of its own process, as far as its frames have come.
    void takeSamples(const SampleBacklog& backlog);
    [[nodiscard]] std::size_t nextSampleBatch() const { return m_samples.nextBatch(); }
    /// The game has quit after this frame of its own numbering.
    void endAt(std::int64_t lastFrame);
    /// Forgets the frames, in the files too, and counts the limit from here.
    void startOver();
    /// Takes nothing more.
    void endNow() { m_hasEnded = true; }

private:
    std::shared_ptr<LiveCapture> m_capture;
    RunLimit m_limit;
    GameZones m_zones;
    GameSamples m_samples;
    std::optional<wire::Frame> m_lastReceived;
    std::int64_t m_number = 0;
    Duration m_time{};
    std::int64_t m_startNumber = 0;
    Duration m_startTime{};
    bool m_hadLowLatency = false;
    bool m_hasEnded = false;
};

} // namespace stepscope
