#pragma once

#include "analysis/blame/blamer.h"
#include "pacing.h"
#include "segment.h"

namespace stepscope {

/// They cover the range, in order. `statedCap` overrides the cap that the frames record, and 0 is none.
/// Throws Cancelled.
[[nodiscard]] std::vector<Segment> findSegments(const Pacing& pacing, const Blamer& blamer,
                                                std::optional<double> statedCap = std::nullopt,
                                                const std::stop_token& stop = {});

/// The end of the first stretch of unchanged settings. A hitch that the user asked for changes none.
[[nodiscard]] std::size_t endOfSettings(const Capture& capture, FrameRange range);
/// The cap that the game had at a frame, if that is known.
[[nodiscard]] std::optional<double> capAt(const Capture& capture, std::size_t index,
                                          std::optional<double> statedCap);

/// Leaves only the play of the range: by narrowing it, or where the play has gaps, by taking the other frames
/// out of this copy of the capture. Throws Error if there is none, and Cancelled.
void keepOnlyPlay(Capture& capture, FrameRange& range, const std::stop_token& stop = {});

} // namespace stepscope
