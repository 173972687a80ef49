#include "clock_coverage.h"

#include "loop/durations.h"

#include <algorithm>
#include <utility>

namespace stepscope {

ClockCoverage::ClockCoverage(Duration usualStep)
    : m_leastPauseSeconds(std::max(3 * toSeconds(usualStep), 0.1))
{}

std::optional<Duration> ClockCoverage::add(Duration delta, std::optional<Duration> elapsed)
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
    if (toSeconds(pause) <= m_leastPauseSeconds)
        return std::nullopt;
    ++m_pauses;
    m_pauseSeconds += toSeconds(pause);
    return pause;
}

bool ClockCoverage::missesFrames() const
{
    const bool arePausesRare = m_pauses < 3 || m_pauses * 10 < m_rows;
    return m_frameSeconds < leastCoverage * (m_clockSeconds - (arePausesRare ? m_pauseSeconds : 0));
}

} // namespace stepscope
