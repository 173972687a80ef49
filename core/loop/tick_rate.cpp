#include "tick_rate.h"

#include <algorithm>
#include <span>

namespace stepscope {

void TickRate::observe(Duration interval)
{
    if (interval <= Duration::zero())
        return;
    m_intervals[m_seen++ % m_intervals.size()] = std::min(interval, limits::maxDuration);
    // The estimate moves little once it has settled.
    constexpr std::size_t settled = 32;
    if (m_seen < settled || m_seen % settled == 0)
        estimate();
}

void TickRate::estimate()
{
    auto copy = m_intervals;
    const std::span recent(copy.data(), std::min(m_seen, copy.size()));
    const auto middle = recent.begin() + (std::ssize(recent) - 1) / 2;
    std::ranges::nth_element(recent, middle);
    const Duration typical = *middle;

    // Noise cancels in a sum of intervals, so this is far more exact than the median. A missed tick
    // counts for the periods that it spans, and a stall is left out.
    constexpr std::int64_t longestMiss = 4;
    Duration total{};
    std::int64_t periods = 0;
    for (const Duration interval : recent) {
        const std::int64_t spanned = std::max<std::int64_t>(1, (interval + typical / 3) / typical);
        if (spanned <= longestMiss) {
            total += interval;
            periods += spanned;
        }
    }
    m_period = total / periods;

    constexpr std::chrono::duration<double> clockNoise = std::chrono::milliseconds(1);
    m_uncertainty = clockNoise / total;
}

} // namespace stepscope
