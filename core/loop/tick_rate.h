#pragma once

#include <stepscope/settings.h>

#include <array>
#include <cstddef>

namespace stepscope {

/// Measures a display's period from its recent ticks, through clock noise and missed ticks.
class TickRate {
public:
    void observe(Duration interval);

    /// Zero until a tick has been seen.
    [[nodiscard]] Duration period() const { return m_period; }
    /// How far `period()` may be off, as a fraction of it.
    [[nodiscard]] double uncertainty() const { return m_uncertainty; }

private:
    void estimate();

    std::array<Duration, 512> m_intervals{};
    std::size_t m_seen = 0;
    Duration m_period{};
    double m_uncertainty = 0;
};

} // namespace stepscope
