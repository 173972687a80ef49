#include "time_split.h"

#include "loop/durations.h"

namespace stepscope::hook {

FrameCounters splitTime(const FrameEdge& start, const FrameEdge& end, bool countsDrawCalls)
{
    FrameCounters counters{};
    if (start.thread != end.thread)
        return counters;
    auto next = counters.begin();
    const auto count = [&next](const char* name, double value) { *next++ = {name, value}; };
    const auto time = [&](const char* name, Duration length) {
        count(name, toMs(std::max(length, Duration::zero())));
    };

    const ThreadWork& work = end.work;
    const ThreadTimes presenting = work.presenting - start.work.presenting;
    const ThreadTimes capped = work.capped - start.work.capped;
    const Duration lateWakeUp = work.lateWakeUp - start.work.lateWakeUp;
    const ThreadTimes own = end.times - start.times - presenting - capped;
    const Duration asleep = std::max(own.wall - own.running - own.coreWait, Duration::zero());
    const auto spent = [&](std::uint64_t ThreadWork::* sum) {
        return work.lengthOf(work.*sum - start.work.*sum);
    };
    // Only the frame's totals of sleeping and running are known. What they leave no room for in these calls
    // was a sleep in the driver, or a spin for the GPU.
    const Duration waits = spent(&ThreadWork::waitCycles);
    const Duration draws = spent(&ThreadWork::drawCycles);
    const Duration drawsAsleep = std::max(draws - own.running - own.coreWait, Duration::zero());
    const Duration gpuWait = std::min(waits + spent(&ThreadWork::mayWaitCycles) + drawsAsleep, asleep);
    const Duration spinning =
        std::max(std::min(waits - asleep - own.coreWait, own.running), Duration::zero());

    time("running_ms", own.running - spinning);
    if (knowsCoreWait()) {
        time("core_wait_ms", own.coreWait + presenting.coreWait + lateWakeUp);
        time("blocked_ms", asleep - gpuWait);
    }
    time("present_ms", presenting.wall - presenting.coreWait + gpuWait + spinning);
    time("limiter_ms", capped.wall - lateWakeUp);
    time("draw_ms", draws);
    if (countsDrawCalls) {
        count("draw_calls", static_cast<double>(work.drawCalls - start.work.drawCalls));
        time("draw_stall_ms", spent(&ThreadWork::drawStallCycles));
    }
    count("disk_read_kb", end.disk.kilobytesRead - start.disk.kilobytesRead);
    count("disk_written_kb", end.disk.kilobytesWritten - start.disk.kilobytesWritten);
    count("page_faults", end.disk.majorFaults - start.disk.majorFaults);
    return counters;
}

} // namespace stepscope::hook
