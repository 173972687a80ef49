#pragma once

#include "loop/durations.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace stepscope {

// Between these shares of a clock's time, frame times account for all of it.
inline constexpr double leastCoverage = 0.9;
inline constexpr double mostCoverage = 1.1;

/// Holds a log's frame times against the clock beside them. That tells a log of every frame, which may have
/// been paused, from one of samples.
class ClockCoverage {
public:
    /// `usualStep` is that of the clock's first readings, which a coarse clock makes longer than a frame.
    explicit ClockCoverage(Duration usualStep = {})
        : m_leastPause(std::max<Duration>(3 * usualStep, std::chrono::milliseconds(100)))
    {}

    /// `elapsed` is the clock's step to this row, if it has one. Returns the pause before this frame, if any.
    std::optional<Duration> add(Duration delta, std::optional<Duration> elapsed);

    /// The frame times fall short of the clock all along, and not just at a few pauses.
    [[nodiscard]] bool missesFrames() const;
    /// The same, by more than the clock's coarseness can explain.
    [[nodiscard]] bool surelyMissesFrames() const
    {
        return missesFrames() && m_clockSeconds - m_frameSeconds > 1 + toSeconds(m_leastPause);
    }
    [[nodiscard]] bool exceedsClock(double bySeconds = 0) const
    {
        return m_clockedFrameSeconds > mostCoverage * m_clockSeconds + bySeconds;
    }

    [[nodiscard]] double frameSeconds() const { return m_frameSeconds; }
    // These two cover the same rows.
    [[nodiscard]] double clockedFrameSeconds() const { return m_clockedFrameSeconds; }
    [[nodiscard]] double clockSeconds() const { return m_clockSeconds; }
    [[nodiscard]] std::int64_t pauses() const { return m_pauses; }
    [[nodiscard]] double pauseSeconds() const { return m_pauseSeconds; }

private:
    Duration m_leastPause;
    Duration m_lastDelta{};
    std::int64_t m_rows = 0;
    std::int64_t m_pauses = 0;
    double m_frameSeconds = 0;
    double m_clockedFrameSeconds = 0;
    double m_clockSeconds = 0;
    double m_pauseSeconds = 0;
};

inline std::optional<Duration> ClockCoverage::add(Duration delta, std::optional<Duration> elapsed)
{
    ++m_rows;
    m_frameSeconds += toSeconds(delta);
    // The clock may be read as a frame begins, or as it ends.
    const Duration explained = std::max(delta, std::exchange(m_lastDelta, delta));
    if (!elapsed)
        return std::nullopt;
    m_clockSeconds += toSeconds(*elapsed);
    m_clockedFrameSeconds += toSeconds(delta);
    const Duration pause = *elapsed - explained;
    if (pause <= m_leastPause)
        return std::nullopt;
    ++m_pauses;
    m_pauseSeconds += toSeconds(pause);
    return pause;
}

inline bool ClockCoverage::missesFrames() const
{
    const bool arePausesRare = m_pauses < 3 || m_pauses * 10 < m_rows;
    return m_frameSeconds < leastCoverage * (m_clockSeconds - (arePausesRare ? m_pauseSeconds : 0));
}

} // namespace stepscope
