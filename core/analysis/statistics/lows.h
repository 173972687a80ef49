#pragma once

#include "distribution.h"
#include "metric.h"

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

    /// The key of its 1 % low among a capture's figures.
    [[nodiscard]] std::string onePercentKey() const;
};

/// The headline definition comes first.
[[nodiscard]] std::span<const LowDefinition> lowDefinitions();

/// Which definition of the lows a table for people shows.
struct LowChoice {
    /// One of `lowDefinitions()`.
    const LowDefinition* definition = lowDefinitions().data();
    bool showsAll = false;

    /// True of every figure that is not a low.
    [[nodiscard]] bool shows(const Metric& metric) const;
};

/// For a definition's key, or "all". Empty for any other name.
[[nodiscard]] std::optional<LowChoice> lowChoiceNamed(std::string_view name);
/// Those names, for a message.
[[nodiscard]] std::string lowChoiceNames();

/// CapFrameX's stutter time: the percentage of time in frames over 2.5 times a trailing average.
[[nodiscard]] double stutterTimePercent(const Capture& capture, FrameRange range, const Distribution& frames);

} // namespace stepscope
