#pragma once

#include "game_state.h"
#include "game_zones.h"
#include "launch/profiler.h"

#include <deque>

namespace stepscope {

/// The profiler's newest batches, numbered from the first. They wait here for the frames of their time, which
/// a game that is loading may send much later.
class SampleBacklog {
public:
    void add(std::shared_ptr<const SampleBatch> batch);
    /// Those of the last few seconds stay, for a stream that has yet to begin.
    void forgetBefore(std::size_t number);

    [[nodiscard]] std::size_t begin() const { return m_forgotten; }
    [[nodiscard]] std::size_t end() const { return m_forgotten + m_batches.size(); }
    [[nodiscard]] const SampleBatch& operator[](std::size_t number) const
    {
        return *m_batches[number - m_forgotten];
    }
    /// Of all batches so far.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

private:
    void forgetOldest();

    std::deque<std::shared_ptr<const SampleBatch>> m_batches;
    std::size_t m_forgotten = 0;
    std::size_t m_slices = 0;
    std::vector<std::string> m_warnings;
};

/// Puts one stream's stack samples into its builder, which the caller has locked.
class GameSamples {
public:
    struct Stream {
        const GameState& game;
        const GameZones& zones;
        /// No later frame is to be waited for.
        bool isOver = false;
    };

    /// For each frame, as it comes. `clock` is the game's own, if it has said.
    void frameCame(std::optional<Duration> clock);
    /// For a `clock` line. Throws wire::BadLine.
    void readClock(std::string_view body);

    void take(const SampleBacklog& backlog, const Stream& stream, LiveBuilder& builder);
    [[nodiscard]] std::size_t nextBatch() const { return m_nextBatch; }

private:
    void add(const SampleBatch& batch, const ProcessSamples& process, const Stream& stream,
             LiveBuilder& builder);

    /// The game's clock less the steady clock. Empty while that is not known.
    std::optional<Duration> m_clockOffset;
    std::optional<TimePoint> m_firstFrame;
    std::size_t m_nextBatch = 0;
    /// On the game's clock.
    Duration m_takenUntil = Duration::min();
    bool m_hasSamples = false;
};

} // namespace stepscope
