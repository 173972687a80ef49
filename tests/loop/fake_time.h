#pragma once

#include "loop/durations.h"

#include <stepscope/loop.h>

#include <vector>

namespace stepscope::test {

/// A running loop on a clock that moves only when it is told to.
struct FakeRun {
    explicit FakeRun(const LoopSettings& settings = {}, TimePoint start = {}) : loop(settings), now(start)
    {
        loop.start(now);
    }

    FrameRecord after(Duration delta) { return loop.frame(now += delta); }

    std::vector<FrameRecord> through(const std::vector<Duration>& deltas)
    {
        std::vector<FrameRecord> records;
        records.reserve(deltas.size());
        for (const Duration delta : deltas)
            records.push_back(after(delta));
        return records;
    }

    Loop loop;
    TimePoint now;
};

/// How far the interpolated picture moved from one frame to the next.
[[nodiscard]] inline double drawnAdvanceMs(const FrameRecord& before, const FrameRecord& frame)
{
    return (static_cast<double>(frame.fixedSteps) + frame.alpha - before.alpha)
        * toMs(frame.settings.fixedTime);
}

} // namespace stepscope::test
