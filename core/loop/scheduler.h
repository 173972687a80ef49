#pragma once

#include "steady_stepper.h"

#include <stepscope/frame.h>

namespace stepscope {

/// Multiplies durations by a scale and carries the rounding error, so that sums stay exact.
class TimeScaler {
public:
    [[nodiscard]] Duration scale(Duration duration, double factor);

private:
    double m_carry = 0;
};

/// What the scheduler made of one frame's delta. The fields are FrameRecord's.
struct FramePlan {
    std::int64_t fixedSteps = 0;
    Duration updateDelta{};
    double alpha = 0;
    Duration remainder{};
    Duration dropped{};
    Duration adjusted{};
};

/// The part of `delta` that max delta lets through.
[[nodiscard]] Duration clampDelta(Duration delta, const LoopSettings& settings);

/// The loop's arithmetic: a delta goes in and a plan comes out. It reads no clock and runs nothing.
class Scheduler {
public:
    /// `settings` must be valid. Heeds the Pause, Step and Reset events.
    [[nodiscard]] FramePlan advance(Duration delta, const LoopSettings& settings, FrameEvents events = {});

    /// Carries on after a frame that ended with this remainder and alpha under these settings.
    void resume(Duration remainder, double alpha, const LoopSettings& settings);

private:
    void adopt(const LoopSettings& settings);

    Duration m_step{}; // zero before the first frame
    Duration m_remainder{};
    std::optional<SteadyStepper> m_steady;
    TimeScaler m_keptScaler;
    TimeScaler m_droppedScaler;
};

} // namespace stepscope
