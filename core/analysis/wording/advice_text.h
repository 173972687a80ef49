#pragma once

#include "analysis/advice/advice.h"

namespace stepscope {

/// Two or three sentences: the rate and its limit, how smooth it is, and the fault that a player feels most.
[[nodiscard]] std::string summaryOf(const Advice& advice);
/// What fills the usual frame. Empty where the capture does not tell.
[[nodiscard]] std::string usualFrameText(const Advice& advice);
/// A few words, such as "Loading" or "Cap at 60 FPS".
[[nodiscard]] std::string segmentLabel(const Segment& segment);

/// One sentence, such as "Turn on interpolation."
[[nodiscard]] std::string actionOf(const Recommendation& recommendation);
/// Why to change that, or why to change nothing.
[[nodiscard]] std::string reasonOf(const Advice& advice);

} // namespace stepscope
