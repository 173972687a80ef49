#pragma once

#include "formats/table/column_reader.h"

namespace stepscope {

/// The column that is named as the game's frame rate, if there is one. Throws AmbiguousInput for several.
[[nodiscard]] std::optional<std::size_t> findRateColumn(const TableHead& head);

/// Whether one column is the other's inverse, as frame times are of their rates.
[[nodiscard]] bool areInverse(const TableHead& head, std::size_t first, std::size_t second);

/// How to read a table by its column of frame rates, which may be each frame's or the means of periods.
/// Throws AmbiguousInput if nothing tells.
[[nodiscard]] ColumnPlan planForRates(const TableHead& head, std::size_t index, FrameSink& sink);

} // namespace stepscope
