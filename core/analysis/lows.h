#pragma once

#include "distribution.h"

#include <span>
#include <string>
#include <string_view>

namespace stepscope {

/// One tool's meaning of "1 % low".
struct LowDefinition {
    std::string_view key;
    std::string tool;
    std::string definition;
    /// In FPS, for the slowest one frame in `oneIn`: 100 or 1000.
    double (*compute)(const Distribution& frames, std::int64_t oneIn);
};

/// The headline definition comes first.
[[nodiscard]] std::span<const LowDefinition> lowDefinitions();

/// CapFrameX's stutter time: the percentage of time in frames over 2.5 times a trailing average.
[[nodiscard]] double stutterTimePercent(const Capture& capture, FrameRange range, const Distribution& frames);

} // namespace stepscope
