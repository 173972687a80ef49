#pragma once

#include "comparison.h"
#include "table.h"

namespace stepscope {

/// The figures in sections, with the main ones first. Each subject after the first also has its change.
/// Several subjects get their zones' and series' means too, while one has tables of its own for those.
[[nodiscard]] Table statisticsTable(std::span<const Subject> subjects, LowChoice lows);
[[nodiscard]] Table seriesTable(const Statistics& statistics);
[[nodiscard]] Table zoneTable(std::span<const ZoneFigures> zones);
/// The dearest few.
[[nodiscard]] Table functionTable(std::span<const FunctionFigures> functions);
/// The hardware and settings, with a column for each subject.
[[nodiscard]] Table systemTable(std::span<const Subject> subjects);

/// For people: "Resolution" for "resolution". A key that no reader gives stays as it is.
[[nodiscard]] std::string systemLabel(std::string_view key);
/// The definition and the key, for a tooltip.
[[nodiscard]] std::string explanationOf(const Metric& metric);

/// A comma, and then the number for a CSV if it is finite.
[[nodiscard]] std::string numberCell(std::optional<double> value);
/// With the zones' whole names.
[[nodiscard]] std::string zonesCsv(std::span<const ZoneFigures> zones);

} // namespace stepscope
