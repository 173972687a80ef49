#pragma once

#include "advice.h"
#include "comparison.h"

namespace stepscope {

/// Each returns one JSON object and a line ending.
[[nodiscard]] std::string statisticsJson(const Statistics& statistics);
[[nodiscard]] std::string comparisonJson(std::span<const Subject> subjects);
[[nodiscard]] std::string adviceJson(const Advice& advice);

} // namespace stepscope
