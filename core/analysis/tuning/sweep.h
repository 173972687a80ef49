#pragma once

#include "analysis/statistics/judder.h"
#include "recommendation.h"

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
    /// Through the display model, with the recommended sync mode and low latency, and without interpolation.
    /// Empty where the model gives no figures.
    std::optional<double> inputLatencyMs = std::nullopt;
};

/// A sweep looks at the newest this many frames of its range.
inline constexpr std::size_t mostSweptFrames = 100'000;

/// Replays over common steps and caps, the game's own step and the recommended settings, in order of cap and
/// then of rate. Throws Error or Cancelled.
[[nodiscard]] std::vector<SweepPoint> sweepFor(const Capture& capture, FrameRange range,
                                               const GameProfile& game, const Recommendation& recommendation,
                                               const LatencyModel& latency, const std::stop_token& stop = {});

/// Each sync mode with the caps that suit it, the game as it is and the recommended choice, in order of mode.
/// All have the game's own step. Empty where the model gives no figures. Throws Error or Cancelled.
[[nodiscard]] std::vector<DisplayPoint> displaySweepFor(const LatencyModel& latency,
                                                        const Recommendation& recommendation,
                                                        const std::stop_token& stop = {});

} // namespace stepscope
