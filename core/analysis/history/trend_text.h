#pragma once

#include "analysis/statistics/table.h"
#include "build_trend.h"

namespace stepscope {

/// How often the figure stepped. Where it did not, that is followed by how small a step would have shown.
[[nodiscard]] std::string headlineOf(const BuildTrend& trend);
/// Where it is and how large, what accounts for it, and what else changed there.
[[nodiscard]] std::string shiftText(const BuildTrend& trend, const Shift& shift);
/// Which builds are compared as its two sides.
[[nodiscard]] std::string sidesText(const BuildTrend& trend, const Shift& shift);
/// A sentence on each thing that makes the trend less sure.
[[nodiscard]] std::vector<std::string> cautionsAbout(const BuildTrend& trend);

/// A row for each build.
[[nodiscard]] Table buildTable(const BuildTrend& trend);

enum class BuildsListed : std::uint8_t { IfFew, All };

[[nodiscard]] std::string trendText(const BuildTrend& trend, BuildsListed listed);
/// For a pull request or a nightly report: the conclusion, with the builds folded away.
[[nodiscard]] std::string trendMarkdown(const BuildTrend& trend, std::span<const GateOutcome> gates = {});
[[nodiscard]] std::string trendCsv(const BuildTrend& trend);

} // namespace stepscope
