#pragma once

#include "analysis/hitches/hitches.h"
#include "analysis/hitches/usual_frame.h"
#include "model/zone_totals.h"

namespace stepscope {

struct ZoneRow {
    ZoneNode node;
    /// The usual total of the same call.
    Duration usual{};
};

/// All that a capture has on one frame, beside the usual one.
struct FrameComparison {
    Duration delta{};
    /// The frame's own, if it has no neighbours.
    Duration usual{};
    std::optional<Hitch> hitch = std::nullopt;
    /// Each comes after its caller, and among its siblings the one that grew most comes first. A frame that
    /// has only its totals gives a flat list.
    std::vector<ZoneRow> zones{};
    /// The few that its samples find most, the one that grew most first.
    std::vector<Part> functions{};
    /// The costs by their excess, then the rest by their oddness. Without the phases that `zones` has.
    std::vector<SeriesComparison> series{};
};

/// Throws Cancelled.
[[nodiscard]] FrameComparison compareFrame(const Capture& capture, std::size_t index,
                                           const std::stop_token& stop = {});

} // namespace stepscope
