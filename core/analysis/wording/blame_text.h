#pragma once

#include "analysis/blame/frame_comparison.h"

namespace stepscope {

/// For people, such as "Shader compilation". Empty for an unknown cause.
[[nodiscard]] std::string titleOf(Cause cause);
/// Short, and in the reader's language if it is one of ours.
[[nodiscard]] std::string labelOf(const Part& part);
/// For a title: with the zone that it was in, and for `main` with its call.
[[nodiscard]] std::string titleOf(const Part& part, const std::string& zone);
/// With its file and line, where they are known.
[[nodiscard]] std::string placedLabelOf(const Part& part);
/// A few words for a table: the parts' labels, the cause's title, or both. Empty if neither is known.
[[nodiscard]] std::string describeCause(const Blame& blame);
/// For narrow places: a function without its namespaces, and a cause by its function alone.
[[nodiscard]] std::string briefLabelOf(const Part& part);
[[nodiscard]] std::string briefCause(const Blame& blame);

/// Whole sentences on one frame's parts and clues. At most `mostParts` are quoted.
[[nodiscard]] std::string hitchBlameText(const Blame& blame, std::size_t mostParts = 3);
/// The same for the frames of a stretch, beside those elsewhere.
[[nodiscard]] std::string stretchBlameText(const Blame& blame);
/// What one finding or hitch is inferred from its clues to be. Empty if nothing is.
[[nodiscard]] std::string inferenceText(const Blame& blame);

/// All that is known of a hitch.
[[nodiscard]] std::string evidenceOf(const Hitch& hitch);
[[nodiscard]] std::string explanationOf(const Capture& capture, std::size_t index,
                                        const FrameComparison& frame);

} // namespace stepscope
