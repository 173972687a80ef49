#pragma once

#include <stepscope/settings.h>

namespace stepscope::hook {

/// A reading of the calling thread's clocks, or the difference of two.
struct ThreadTimes {
    Duration wall{};
    Duration running{};
    /// Ready to run, while something else had the core.
    Duration coreWait{};

    friend ThreadTimes operator-(const ThreadTimes& a, const ThreadTimes& b)
    {
        return {a.wall - b.wall, a.running - b.running, a.coreWait - b.coreWait};
    }
    friend ThreadTimes operator+(const ThreadTimes& a, const ThreadTimes& b)
    {
        return {a.wall + b.wall, a.running + b.running, a.coreWait + b.coreWait};
    }
};

struct DiskUse {
    double kilobytesRead = 0;
    double kilobytesWritten = 0;
    double majorFaults = 0;
};

/// These are all of the calling thread.
[[nodiscard]] ThreadTimes readThreadTimes();
[[nodiscard]] Duration readRunningTime();
[[nodiscard]] DiskUse readDiskUse();
/// False on a kernel that keeps no scheduler statistics, where `coreWait` stays 0.
[[nodiscard]] bool knowsCoreWait();
/// The statistics that a forked child inherits are its parent's.
void forgetThreadAfterFork();

} // namespace stepscope::hook
