#pragma once

#include "analysis/findings/play.h"

namespace stepscope {

/// Gives a finding the blame for the frames of slow blocks beside those of quick ones, and a series that
/// moves with them.
void blameSlowFrames(const Play& play, std::span<const FrameRange> slow, std::span<const FrameRange> quick,
                     Finding& finding);

/// The video memory in use, in MB, if it was rising, and stopped just as these frames began.
[[nodiscard]] std::optional<double> memoryFilledAt(const Play& play, FrameRange slow);

} // namespace stepscope
