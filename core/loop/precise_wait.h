#pragma once

#include "../platform/sleeper.h"
#include "sleep_planner.h"

#include <atomic>
#include <functional>

namespace stepscope {

/// Waits for a deadline by sleeping, and spins for as long as this machine's sleeps are uncertain.
class PreciseWait {
public:
    /// Returns the time: at or after `deadline`, unless `keepWaiting` turned false first.
    /// `beforeSpin` runs shortly before the deadline, if a few microseconds are left for it.
    TimePoint until(TimePoint deadline, WaitMode mode, const std::atomic<bool>& keepWaiting,
                    const std::function<void()>& beforeSpin = {});
    /// Makes a wait look at its flag now. Any thread may call it.
    void interrupt() { m_sleeper.wake(); }

private:
    Sleeper m_sleeper;
    SleepPlanner m_planner;
};

} // namespace stepscope
