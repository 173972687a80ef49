#pragma once

#include <stepscope/settings.h>

#include <algorithm>

namespace stepscope {

/// Learns how long before a deadline a sleep must end, from the oversleep that it sees.
///
/// It grows when a sleep overshoots it and shrinks a little when one does not, and so settles where
/// one sleep in fifty is late. How late does not matter, so one stall cannot inflate it.
class SpinMargin {
public:
    explicit SpinMargin(Duration ceiling) : m_ceiling(ceiling), m_margin(ceiling / 2) {}

    void observe(Duration oversleep)
    {
        constexpr int growthDivisor = 8;
        constexpr int sleepsPerMiss = 50;
        constexpr Duration floor = std::chrono::microseconds(10);
        m_margin +=
            oversleep > m_margin ? m_margin / growthDivisor : -m_margin / (growthDivisor * sleepsPerMiss);
        m_margin = std::clamp(m_margin, floor, m_ceiling);
    }

    [[nodiscard]] Duration value() const { return m_margin; }

private:
    Duration m_ceiling;
    Duration m_margin;
};

} // namespace stepscope
