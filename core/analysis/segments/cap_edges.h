#pragma once

#include "pacing.h"
#include "segment.h"

namespace stepscope {

/// Takes neighbouring segments that were cut at blocks, and moves each cut to the frame where the level
/// changes. A cap takes in its brief dips, and whatever beside it runs at its rate.
[[nodiscard]] std::vector<Segment> tidiedAroundCaps(const Pacing& pacing, std::span<const Segment> segments);

} // namespace stepscope
