#pragma once

#include "analysis/advice/advice.h"
#include "analysis/statistics/comparison.h"

namespace stepscope {

// Each returns markup. Times are on the capture's clock, as in the tables.

/// All of a subject's frame times, with its CPU and GPU time where it has them, and its worst hitches ringed.
[[nodiscard]] std::string overviewSvg(const Subject& subject, std::span<const OwnedHitch> worst);
/// The frame times where a finding shows best, and under them the series or the zone that goes with it.
[[nodiscard]] std::string findingSvg(const Subject& subject, const Finding& finding, const Advice& advice);
[[nodiscard]] std::string percentileSvg(std::span<const Subject> subjects);

} // namespace stepscope
