#pragma once

#include "formats/table/column_reader.h"

namespace stepscope {

/// The column that is named as the game's frame rate, if there is one. Throws AmbiguousInput for several.
[[nodiscard]] std::optional<std::size_t> findRateColumn(const TableHead& head);

/// Whether one column is the other's inverse, as frame times are of their rates.
[[nodiscard]] bool areInverse(const TableHead& head, std::size_t first, std::size_t second);

/// A rising column, other than `values`, whose name or unit makes it a time. `fps` is the game's usual rate.
[[nodiscard]] std::optional<Column> clockOfSamples(const TableHead& head, std::size_t values, double fps,
                                                   std::optional<TimeUnit> givenUnit);

/// Makes the plan's rows samples, which are a second apart if there is no clock.
void takeAsSamples(ColumnPlan& plan, const TableHead& head, const std::optional<Column>& clock,
                   FrameSink& sink);

/// How to read a table by its column of frame rates, which may be each frame's or the means of periods.
/// Throws AmbiguousInput if nothing tells.
[[nodiscard]] ColumnPlan planForRates(const TableHead& head, std::size_t index, FrameSink& sink);

} // namespace stepscope
