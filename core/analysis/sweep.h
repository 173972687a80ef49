#pragma once

#include "engines/replay.h"
#include "judder.h"

namespace stepscope {

/// What one step and one cap would have done over a capture.
struct SweepPoint {
    Duration fixedTime{};
    /// 0 leaves the frame times as recorded.
    double cap = 0;
    Judder judder{};
    double droppedMs = 0;
    double stepsPerSecond = 0;
    /// The share of real time that the steps would take, if a step's cost is known.
    std::optional<double> simulationPercent = std::nullopt;
    /// The mean frame rate under the cap.
    double fps = 0;

    /// With this step, and with this cap if there is one.
    [[nodiscard]] LoopSettings appliedTo(LoopSettings settings) const
    {
        settings.fixedTime = fixedTime;
        settings.targetFps = cap > 0 ? cap : settings.targetFps;
        return settings;
    }
};

/// A sweep looks at the newest this many frames of its range.
inline constexpr std::size_t mostSweptFrames = 100'000;

/// The mean cost of one step, if the capture recorded it.
[[nodiscard]] std::optional<Duration> recordedStepCost(const Capture& capture, FrameRange range);

/// Replays over common steps and caps, and the capture's own frame rate, in order of cap and then of
/// rate. Throws Error or Cancelled.
[[nodiscard]] std::vector<SweepPoint> sweep(const Capture& capture, FrameRange range,
                                            const ReplayOptions& base, const std::stop_token& stop = {});

/// The point to try first. Of those that the game can afford, keep two thirds of the frame
/// rate and, without interpolation, judder about as little as any, it is the one with the highest cap
/// and then the slowest step.
[[nodiscard]] const SweepPoint* recommended(std::span<const SweepPoint> points);

} // namespace stepscope
