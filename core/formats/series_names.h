#pragma once

#include "base/numbers.h"
#include "base/words.h"
#include "model/series.h"

#include <vector>

namespace stepscope {

/// A column's name with only its letters and digits, in lower case: "Frame Time (ms)" is "frametimems".
[[nodiscard]] std::string columnKey(std::string_view name);

/// The unit of time that a name states, as in "delta_ns", "Frame Time (ms)" or "MsBetweenPresents".
[[nodiscard]] std::optional<TimeUnit> unitInName(std::string_view name);

/// Describes a number that a game or another tool has named. The key is the name, with "source_" before it
/// if a reader of our CSV could take it for one of our own columns, or for a number. The role, what it
/// measures, and the unit unless it is given, are what the name suggests.
[[nodiscard]] Series foreignSeries(std::string_view name, std::string_view unit = {});

} // namespace stepscope
