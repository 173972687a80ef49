#pragma once

#include "analysis/blame/blamer.h"
#include "pacing.h"
#include "segment.h"

namespace stepscope {

/// Cuts stretches of play into segments where a cap begins or ends. Those that a cap holds have their limit.
[[nodiscard]] std::vector<Segment> divideByCaps(const Pacing& pacing, const Blamer& blamer,
                                                std::span<const FrameRange> play,
                                                std::optional<double> statedCap);

/// Two levels within this share of each other are one.
inline constexpr double sameLevel = 0.012;

} // namespace stepscope
