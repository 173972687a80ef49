#pragma once

#include "column_names.h"

namespace stepscope {

// Each of these gives what the options say, or else what the file makes plain. Where two readings are
// plausible, it throws AmbiguousInput.

/// Whether a column holds durations or timestamps. `unit` is the one that the options or the file state.
[[nodiscard]] ColumnMeaning meaningOfColumn(const TableHead& head, const Column& column,
                                            std::optional<TimeUnit> unit);

/// The unit of a column that states none. It warns of a guess.
[[nodiscard]] TimeUnit unitOfColumn(const TableHead& head, const Column& column, ColumnMeaning meaning,
                                    FrameSink& sink);

/// The unit under which `number` lasts from `least` up to `most`, which are at most a factor of 1000 apart.
[[nodiscard]] std::optional<TimeUnit> unitThatGives(double number, Duration least, Duration most);

} // namespace stepscope
