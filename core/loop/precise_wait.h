#pragma once

#include "platform/sleeper.h"
#include "spin_margin.h"

#include <atomic>
#include <functional>

namespace stepscope {

/// Waits for a deadline with a long sleep, a short sleep and a shorter spin.
class PreciseWait {
public:
    /// Returns the time: at or after `deadline`, unless `keepWaiting` turned false first.
    /// `beforeSpin` runs after a sleep, if a few microseconds are left for it.
    TimePoint until(TimePoint deadline, WaitMode mode, const std::atomic<bool>& keepWaiting,
                    const std::function<void()>& beforeSpin = {});
    /// Makes a wait look at its flag now. Any thread may call it.
    void interrupt() { m_sleeper.wake(); }

private:
    Sleeper m_sleeper;
    SpinMargin m_margin{Sleeper::longestUsefulSpin()};
};

} // namespace stepscope
