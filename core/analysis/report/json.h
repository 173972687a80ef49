#pragma once

#include "analysis/advice/advice.h"
#include "analysis/groups/group_comparison.h"
#include "analysis/history/build_trend.h"

namespace stepscope {

/// Each returns one JSON object and a line ending.
[[nodiscard]] std::string statisticsJson(const Statistics& statistics);
[[nodiscard]] std::string adviceJson(const Advice& advice);
[[nodiscard]] std::string comparisonJson(std::span<const Subject> subjects);
[[nodiscard]] std::string groupJson(const GroupComparison& comparison,
                                    std::span<const GateOutcome> gates = {});
/// One build's runs, as a comparison lists those of a group.
[[nodiscard]] std::string runsJson(const RunGroup& group);
[[nodiscard]] std::string trendJson(const BuildTrend& trend, std::span<const GateOutcome> gates = {});

} // namespace stepscope
