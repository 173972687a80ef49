#pragma once

#include "fake_machine.h"

namespace stepscope::playback {

/// Returns at or after the deadline. It learns from one call to the next.
using Contender = std::function<void(FakeMachine& machine, TimePoint deadline)>;

[[nodiscard]] Contender loopWait();
[[nodiscard]] Contender timerDriver();
/// SDL 3.4's SDL_DelayPrecise, for where SDL is not installed. The benchmark checks it against the real one.
[[nodiscard]] Contender sdlModel();

struct Score {
    /// Of each interval's distance from the period.
    Duration median{};
    Duration p90{};
    Duration p99{};
    double shareOfCore = 0;

    bool operator==(const Score&) const = default;
};

/// Paces empty frames for `time`, to the deadlines of the loop's limiter.
[[nodiscard]] Score play(const Contender& contender, const WakeUps& wakeUps, double fps, Duration time,
                         std::uint64_t seed);

} // namespace stepscope::playback
