#pragma once

#include "calls.h"
#include "link/link_queues.h"

#include <thread>

namespace stepscope::hook {

/// A thread's clocks and sums, where one frame ends and the next begins.
struct FrameEdge {
    std::thread::id thread;
    ThreadTimes times;
    DiskUse disk;
    std::uint64_t cycles = 0;
    ThreadWork work;
};

using FrameCounters = decltype(LinkQueues::WindowRecord::counters);

/// Where the time between two edges went. One thread's clocks say nothing of a frame that began on another.
[[nodiscard]] FrameCounters splitTime(const FrameEdge& start, const FrameEdge& end, bool countsDrawCalls);

} // namespace stepscope::hook
