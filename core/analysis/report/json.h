#pragma once

#include "analysis/advice/advice.h"
#include "analysis/groups/group_comparison.h"

namespace stepscope {

/// Each returns one JSON object and a line ending.
[[nodiscard]] std::string statisticsJson(const Statistics& statistics);
[[nodiscard]] std::string adviceJson(const Advice& advice);
[[nodiscard]] std::string comparisonJson(std::span<const Subject> subjects);
[[nodiscard]] std::string groupJson(const GroupComparison& comparison,
                                    std::span<const GateOutcome> gates = {});

} // namespace stepscope
