#pragma once

#include "analysis/advice/advice.h"
#include "analysis/statistics/table.h"

#include <span>

namespace stepscope {

/// The hitches must have been explained.
[[nodiscard]] Table hitchTable(std::span<const OwnedHitch> hitches);

/// Every hitch in order of time, with its cause. Throws Cancelled.
[[nodiscard]] std::string hitchesCsv(const Capture& capture, FrameRange range,
                                     const std::stop_token& stop = {});

} // namespace stepscope
