#pragma once

#include "wake_ups.h"

#include <algorithm>
#include <utility>

namespace stepscope::playback {

/// A clock that moves only when its one thread sleeps or spins. Nothing interrupts a spin.
class FakeMachine {
public:
    FakeMachine(Lateness lateness, std::uint64_t seed) : m_lateness(std::move(lateness)), m_random(seed) {}

    [[nodiscard]] TimePoint now() const { return m_now; }
    [[nodiscard]] Duration processorTime() const { return m_processorTime; }

    TimePoint sleepFor(Duration length)
    {
        m_processorTime += wakeUpCost;
        const Sleep sleep{
            .began = m_now.time_since_epoch(), .length = length, .spunBefore = std::exchange(m_spun, {})};
        return m_now += length + m_lateness(sleep, m_random);
    }

    void spinUntil(TimePoint time)
    {
        const Duration spin = std::max(time - m_now, Duration::zero());
        m_now += spin;
        m_spun += spin;
        m_processorTime += spin;
    }

private:
    /// About what one took while the recordings were made.
    static constexpr Duration wakeUpCost = std::chrono::microseconds(12);

    Lateness m_lateness;
    std::mt19937_64 m_random;
    TimePoint m_now;
    Duration m_spun{};
    Duration m_processorTime{};
};

} // namespace stepscope::playback
