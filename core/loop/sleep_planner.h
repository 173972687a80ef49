#pragma once

#include "late_spell.h"
#include "spin_margin.h"

#include <optional>
#include <utility>

namespace stepscope {

/// Sleeps as close to a deadline as this machine's wake-ups allow. It reads no clock.
///
/// One long sleep covers the wait. In a spell of late wake-ups it ends early, and dozes of a millisecond
/// follow. Naps cover a wide margin. The shorter a sleep, the more evenly a core wakes from it, so each
/// kind learns a margin of its own.
class SleepPlanner {
public:
    /// `sleepUntil(wakeTime)` returns the time at which it woke, which is early only if the wait is
    /// over. Returns the time from which the caller must spin.
    template <typename SleepUntil>
    TimePoint approach(TimePoint now, TimePoint deadline, SleepUntil sleepUntil)
    {
        const Duration period = std::max(deadline - std::exchange(m_lastDeadline, deadline), deadline - now);
        if (now >= deadline)
            return now;
        const Duration lateFrom = m_sleepMargin.value() + harmlessMiss;
        std::optional<Duration> firstOversleep;
        Duration worstOversleep{};
        bool isOver = false;
        const auto sleep = [&](TimePoint wakeTime, SpinMargin& margin) {
            now = sleepUntil(wakeTime);
            isOver = now < wakeTime;
            if (isOver)
                return;
            margin.observe(now - wakeTime);
            firstOversleep = firstOversleep.value_or(now - wakeTime);
            worstOversleep = std::max(worstOversleep, now - wakeTime);
        };

        const bool dozes = m_spell.isOn();
        const Duration lead = dozes ? dozingTime : m_sleepMargin.valueToSpin(period / periodsPerCalmSpin);
        const bool sleepsLong = deadline - lead > now;
        if (sleepsLong)
            sleep(deadline - lead, m_sleepMargin);
        else if (!dozes)
            m_sleepMargin.observeNoSleep();

        if (dozes && deadline - m_dozeMargin.value() - now < shortestSleep)
            m_dozeMargin.observeNoSleep();
        while (dozes && !isOver) {
            const TimePoint last = deadline - dozeMargin(period, worstOversleep);
            if (last - now < shortestSleep)
                break;
            // Counted back from the last, so that no other wake-up is near the deadline. The first is
            // half a doze to one and a half.
            sleep(last - (last - now - doze / 2) / doze * doze, m_dozeMargin);
        }

        if ((dozes ? m_dozeMargin.value() : lead) > longestNap) {
            const auto roomToNap = [&] { return deadline - m_napMargin.valueWithStalls() - now; };
            if (roomToNap() < shortestSleep)
                m_napMargin.observeNoSleep();
            while (!isOver && roomToNap() >= shortestSleep)
                sleep(now + std::min(roomToNap(), longestNap), m_napMargin);
        }
        // Otherwise a machine that has become late for good would never leave the spell.
        if (dozes && !sleepsLong && firstOversleep)
            m_sleepMargin.observe(*firstOversleep);
        // A wait that dozes has more sleeps, so counting them all would keep a spell going.
        m_spell.observe(firstOversleep > lateFrom);
        return now;
    }

private:
    /// Stalls get a small share of the period to spin in, and more in a wait that has already had one.
    [[nodiscard]] Duration dozeMargin(Duration period, Duration worstOversleep) const
    {
        const Duration allowed =
            std::max(std::min(period / periodsPerSpellSpin, doze), std::min(worstOversleep, spinAfterStall));
        return std::max(m_dozeMargin.value(), std::min(m_dozeMargin.valueWithStalls(), allowed));
    }

    /// Lateness beyond this is another program holding the core, which spinning only makes worse.
    static constexpr Duration longestMargin = std::chrono::milliseconds(4);
    /// A frame that begins this late is no sign of a spell.
    static constexpr Duration harmlessMiss = std::chrono::microseconds(50);
    /// Two of a scheduler's usual turns of 4 ms, and some more.
    static constexpr Duration dozingTime = std::chrono::milliseconds(10);
    static constexpr Duration doze = std::chrono::milliseconds(1);
    static constexpr Duration spinAfterStall = std::chrono::microseconds(800);
    /// The share of a core to spin for: 0.25 % when calm, and 4 % among stalls.
    static constexpr int periodsPerCalmSpin = 400;
    static constexpr int periodsPerSpellSpin = 24;
    /// Waking costs about as much processor time as spinning for this long.
    static constexpr Duration shortestSleep = std::chrono::microseconds(20);
    /// Short enough that the core does not go into a deep sleep.
    static constexpr Duration longestNap = std::chrono::microseconds(300);

    TimePoint m_lastDeadline;
    LateSpell m_spell;
    SpinMargin m_sleepMargin{longestMargin};
    SpinMargin m_dozeMargin{longestMargin};
    SpinMargin m_napMargin{longestMargin};
};

} // namespace stepscope
