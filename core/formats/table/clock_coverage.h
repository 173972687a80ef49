#pragma once

#include <stepscope/settings.h>

#include <optional>

namespace stepscope {

// Between these shares of a clock's time, frame times account for all of it.
inline constexpr double leastCoverage = 0.9;
inline constexpr double mostCoverage = 1.1;

/// Holds a log's frame times against the clock beside them. That tells a log of every frame, which may have
/// been paused, from one of samples.
class ClockCoverage {
public:
    /// `usualStep` is that of the clock's first readings, which a coarse clock makes longer than a frame.
    explicit ClockCoverage(Duration usualStep = {});

    /// `elapsed` is the clock's step to this row, if it has one. Returns the pause before this frame, if any.
    std::optional<Duration> add(Duration delta, std::optional<Duration> elapsed);

    /// The frame times fall short of the clock all along, and not just at a few pauses.
    [[nodiscard]] bool missesFrames() const;
    /// The same, by more than the clock's coarseness can explain.
    [[nodiscard]] bool surelyMissesFrames() const
    {
        return missesFrames() && m_clockSeconds - m_frameSeconds > 1 + m_leastPauseSeconds;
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
    double m_leastPauseSeconds;
    Duration m_lastDelta{};
    std::int64_t m_rows = 0;
    std::int64_t m_pauses = 0;
    double m_frameSeconds = 0;
    double m_clockedFrameSeconds = 0;
    double m_clockSeconds = 0;
    double m_pauseSeconds = 0;
};

} // namespace stepscope
