#pragma once

#include "loop/late_spell.h"

#include <stepscope/settings.h>

#include <optional>

namespace stepscope {

/// Shares a wait between a QTimer, during which messages get through, and the precise wait, during
/// which they do not. It reads no clock.
class TimerPlanner {
public:
    using Interval = std::chrono::milliseconds;

    /// How long the timer may sleep. At zero, it is time for the precise wait.
    [[nodiscard]] Interval timeToSpare(TimePoint now, TimePoint deadline) const
    {
        if (deadline - now < longestBlock)
            return Interval::zero();
        return std::chrono::floor<Interval>(deadline - now - (m_spell.isOn() ? longestLead : shortestLead));
    }

    /// Returns the interval to start the timer with.
    [[nodiscard]] Interval arm(TimePoint now, TimePoint deadline)
    {
        const Interval spare = timeToSpare(now, deadline);
        m_due = spare > Interval::zero() ? std::optional(now + spare) : std::nullopt;
        return spare;
    }

    void fired(TimePoint now) { m_spell.observe(m_due && now - *m_due > usualLateness); }

private:
    /// Messages wait this long at most. A shorter wait, as from 144 FPS up, saves the timer's wake-up.
    static constexpr Interval longestBlock{7};
    /// Qt takes whole milliseconds and rounds its wait up, so a timer can be a millisecond late.
    static constexpr Duration usualLateness = std::chrono::microseconds(1500);
    static constexpr Interval shortestLead{2};
    static constexpr Interval longestLead = longestBlock - Interval(1);

    LateSpell m_spell;
    std::optional<TimePoint> m_due;
};

} // namespace stepscope
