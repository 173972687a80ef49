#pragma once

#include "analysis/statistics/curves.h"
#include "analysis/statistics/table.h"
#include "group_comparison.h"
#include "group_gates.h"

namespace stepscope {

enum class ChangesShown : std::uint8_t {
    /// The main figures, and any other real change.
    Notable,
    All,
};

/// In the order of the tables, with the main figure first.
[[nodiscard]] std::vector<const Change*> shownChanges(const GroupComparison& comparison, LowChoice lows,
                                                      ChangesShown shown);
[[nodiscard]] Table changeTable(const GroupComparison& comparison, LowChoice lows, ChangesShown shown);
/// Each run's `main` figure and a few others, under its group.
[[nodiscard]] Table runTable(std::span<const RunGroup> groups, const Metric& main, LowChoice lows);
/// How the verdicts are to be read.
[[nodiscard]] std::string methodNote(const GroupComparison& comparison);
/// Such as "A (5 runs)".
[[nodiscard]] std::string titleOf(const RunGroup& group);

[[nodiscard]] std::string groupText(const GroupComparison& comparison, LowChoice lows, ChangesShown shown);
/// For a pull request: the conclusion and the notable changes, with the rest folded away.
[[nodiscard]] std::string groupMarkdown(const GroupComparison& comparison, LowChoice lows,
                                        std::span<const GateOutcome> gates = {});
[[nodiscard]] std::string groupCsv(const GroupComparison& comparison);

/// An axis that holds zero, each group's values and its mean's interval. It is never empty.
[[nodiscard]] ValueRange barAxisRange(const Metric& metric, std::span<const std::vector<double>> groups);

/// The least, the mean and the most of the runs' `percentileCurve`s.
struct PercentileBand {
    std::vector<CurvePoint> least;
    std::vector<CurvePoint> mean;
    std::vector<CurvePoint> most;
};
[[nodiscard]] PercentileBand percentileBand(const RunGroup& group);

} // namespace stepscope
