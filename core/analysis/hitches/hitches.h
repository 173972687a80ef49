#pragma once

#include "cause.h"
#include "model/capture.h"

#include <vector>

namespace stepscope {

/// A frame that stands out from those around it, as it was presented or on the display.
struct Hitch {
    std::size_t index = 0;
    std::int64_t frame = 0;
    Duration time{};
    /// Its deltaTime, or its interval on the display.
    Duration delta{};
    Duration usual{};
    bool isOnDisplay = false;
    /// The presents around it come in frame generation's bunches, so they were not judged.
    bool isAmongBunches = false;

    /// Only so many hitches of a capture are explained.
    bool isExplained = false;
    Blame blame{};

    [[nodiscard]] Duration excess() const { return delta - usual; }
};

/// In order of time, and without their causes. A sampled log has none. Throws Cancelled.
[[nodiscard]] std::vector<Hitch> findHitches(const Capture& capture, FrameRange range,
                                             const std::stop_token& stop = {});

/// Those of `hitches`, which are in order of time, that lie in these frames.
template <typename AnyHitch>
[[nodiscard]] std::span<AnyHitch> hitchesIn(std::span<AnyHitch> hitches, FrameRange frames)
{
    return {std::ranges::lower_bound(hitches, frames.begin, {}, &Hitch::index),
            std::ranges::lower_bound(hitches, frames.end, {}, &Hitch::index)};
}

} // namespace stepscope
