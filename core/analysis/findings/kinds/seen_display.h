#pragma once

#include "analysis/findings/play.h"

namespace stepscope {

/// The refresh rate and the sync mode, as far as this play shows them. Variable refresh under its limit and
/// with vsync off looks like `Off`, and at its limit like `Vsync`.
[[nodiscard]] DisplayOptions seenDisplayOf(const Play& play);

/// The usual frame's way to the display, as it was recorded. All are medians, in milliseconds.
struct RecordedLatency {
    double frameMs = 0;
    /// From the frame's start until it was shown.
    double latencyMs = 0;
    /// From an input until it was shown, by the recorder's own measure.
    std::optional<double> inputMs = std::nullopt;
    double gpuMs = 0;
    /// The latency less the work of the CPU and the GPU.
    double waitMs = 0;
    /// The part of that which came after the GPU had finished.
    std::optional<double> displayWaitMs = std::nullopt;
};

/// Empty if too few of these frames have a latency.
[[nodiscard]] std::optional<RecordedLatency> recordedLatencyOf(const Capture& capture,
                                                               std::span<const FrameRange> ranges);

} // namespace stepscope
