#pragma once

#include <stepscope/settings.h>

#include <algorithm>
#include <array>

namespace stepscope {

/// Learns how long before a deadline a sleep must end, from the oversleep that it sees.
///
/// It covers all but the worst of the recent sleeps, so one stall cannot inflate it.
class SpinMargin {
public:
    explicit SpinMargin(Duration ceiling) : m_ceiling(ceiling), m_margin(ceiling / 2) {}

    void observe(Duration oversleep)
    {
        m_recent[static_cast<std::size_t>(m_count++) % m_recent.size()] = oversleep;
        // More to spare while few sleeps have been seen.
        const Duration spare = std::chrono::microseconds(4) + 2 * m_ceiling / m_count;
        Duration worst{};
        Duration nextWorst{};
        for (const Duration recent : m_recent) {
            nextWorst = std::max(nextWorst, std::min(worst, recent));
            worst = std::max(worst, recent);
        }
        m_margin = std::min(nextWorst + spare, m_ceiling);
    }

    [[nodiscard]] Duration value() const { return m_margin; }

private:
    Duration m_ceiling;
    Duration m_margin;
    std::array<Duration, 64> m_recent{};
    std::int64_t m_count = 0;
};

} // namespace stepscope
