#pragma once

#include "capture/capture.h"

#include <vector>

namespace stepscope {

/// A frame at least 1.5 times as long as those around it, and at least 4 ms longer.
struct Hitch {
    std::int64_t frame = 0;
    Duration time{};
    Duration delta{};
    /// The median frame on the slower side of it.
    Duration usual{};
    /// The phase that grew most, in the row before. Empty if that is not known.
    std::optional<Cost> cause = std::nullopt;
    Duration growth{};
};

/// In order of time, and without their causes.
[[nodiscard]] std::vector<Hitch> findHitches(const Capture& capture, FrameRange range,
                                             const std::stop_token& stop = {});

struct WorstHitches {
    std::vector<Hitch> listed;
    std::size_t total = 0;
};

/// The longest first, with their causes.
[[nodiscard]] WorstHitches worstHitches(const Capture& capture, FrameRange range, std::size_t mostListed,
                                        const std::stop_token& stop = {});

/// Such as "Update grew by 30 ms". Empty if the cause is not known.
[[nodiscard]] std::string describeCause(const Hitch& hitch);

} // namespace stepscope
