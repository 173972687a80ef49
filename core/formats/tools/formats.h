#pragma once

#include "formats/table/table.h"

#include <array>

namespace stepscope {

TableFormat stepscopeCsvFormat();
TableFormat presentMonFormat();
TableFormat afterburnerFormat();
TableFormat mangoHudFormat();
TableFormat oldMangoHudFormat();
TableFormat unityAnalyzerFormat();
TableFormat unrealFormat();
TableFormat unrealFpsChartFormat();
TableFormat godotFormat();
TableFormat summaryFormat();
TableFormat frapsFormat();
TableFormat ovrMetricsFormat();
TableFormat gfxInfoFormat();
TableFormat tracyFormat();

/// The tables that are known by their header, in the order in which they are tried.
inline constexpr std::array knownFormats{
    stepscopeCsvFormat, presentMonFormat,     afterburnerFormat, mangoHudFormat,    unityAnalyzerFormat,
    unrealFormat,       unrealFpsChartFormat, godotFormat,       gfxInfoFormat,     tracyFormat,
    ovrMetricsFormat,   summaryFormat,        frapsFormat,       oldMangoHudFormat,
};

/// It has no header, and is known by its first rows.
TableFormat surfaceFlingerFormat();
[[nodiscard]] bool isSurfaceFlingerDump(std::span<const std::vector<std::string>> rows);

/// Throws Error if these first lines are a tool's report in prose, which holds no frames.
void refuseReport(std::span<const std::string> lines);

/// Any other table, or a bare list. It is tried last.
TableFormat plainTableFormat();

} // namespace stepscope
