#pragma once

#include "analysis/groups/group_comparison.h"
#include "analysis/history/build_trend.h"
#include "ui/charts/themed_chart.h"

namespace stepscope {

/// The main figure: a bar to each group's mean, that mean's interval, and a dot for each run.
[[nodiscard]] ChartContent mainFigureChart(const GroupComparison& comparison);
/// Each group's mean percentile curve, in a band that holds all its runs.
[[nodiscard]] ChartContent percentileBandChart(const GroupPair& groups);
/// Each build's mean, and the figure without its noise. The last set of dots has one for each shift.
[[nodiscard]] ChartContent trendChart(const BuildTrend& trend);

} // namespace stepscope
