#pragma once

#include "capture.h"

#include <functional>

namespace stepscope {

/// Calls `visit` for each frame in order, with what each name's zones took of its delta. A zone that
/// crosses frames is shared among them. Throws Cancelled.
void forEachZoneTotal(const Capture& capture, FrameRange range,
                      const std::function<void(std::size_t index, std::span<const ZoneTotal>)>& visit,
                      const std::stop_token& stop = {});

/// What each name's zones on one track took of any span of time.
[[nodiscard]] std::vector<ZoneTotal> zoneTotalsOn(const ZoneTrack& track, TimeSpan span);

/// The zones of one frame that have the same name and the same callers.
struct ZoneNode {
    ZoneTrackId track{};
    /// The index of its caller's node. Empty at the top of a track.
    std::optional<std::size_t> parent;
    ZoneTotal time;
};

/// One frame's zones as a tree for each track, with each node after its parent. Empty for a frame that has
/// only its totals.
[[nodiscard]] std::vector<ZoneNode> zoneTree(const Capture& capture, std::size_t index);

} // namespace stepscope
