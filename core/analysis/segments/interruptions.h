#pragma once

#include "pacing.h"
#include "segment.h"

namespace stepscope {

/// The segments that are not play, in order, with only their kinds and frames.
[[nodiscard]] std::vector<Segment> findInterruptions(const Pacing& pacing);

/// The runs of a sampled log's rows in which the game all but stood still, for two seconds or more.
[[nodiscard]] std::vector<FrameRange> standstillsIn(const Pacing& pacing, FrameRange rows, double usualMs);

} // namespace stepscope
