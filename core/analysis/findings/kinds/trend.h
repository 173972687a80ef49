#pragma once

#include "analysis/findings/play.h"

namespace stepscope {

/// A level that rises with time.
struct Trend {
    double startMs = 0;
    double msPerSecond = 0;

    [[nodiscard]] double at(Duration time) const { return startMs + msPerSecond * toSeconds(time); }
};

[[nodiscard]] inline Duration middleOf(const Block& block)
{
    return block.time.from + block.time.length() / 2;
}

/// A steady rise of these blocks' levels through the whole span, as against a step or a wander.
[[nodiscard]] std::optional<Trend> risingTrend(TimeSpan whole, std::span<const Block> blocks);

} // namespace stepscope
