#pragma once

#include "numbers.h"

namespace stepscope {

/// As `parseTime`, with `Duration::min()` for no value. It runs for nearly every cell that is read,
/// and GCC returns an optional through memory, which costs as much as the parsing.
[[nodiscard]] Duration parseTimeOrMin(std::string_view text, TimeUnit unit, DecimalMark mark);

/// A number in `unit`, a number with a unit of its own ("16.7 ms"), or a time of day that has a
/// fraction of a second. Decimals are exact to the nanosecond, even in a timestamp since 1970.
/// Padding is ignored. Saturates at about 285 years.
[[nodiscard]] inline std::optional<Duration> parseTime(std::string_view text, TimeUnit unit,
                                                       DecimalMark mark = DecimalMark::Either)
{
    const Duration time = parseTimeOrMin(text, unit, mark);
    return time == Duration::min() ? std::nullopt : std::optional(time);
}

/// The unit that a cell states, as "16.7 ms" does. A time of day counts as seconds.
[[nodiscard]] std::optional<TimeUnit> unitInCell(std::string_view text);

/// The time since midnight in "18:10:07", "30-01-2025 9:05:03" or "2025-01-30T18:10:07.25Z".
[[nodiscard]] std::optional<Duration> parseTimeOfDay(std::string_view text);

} // namespace stepscope
