#pragma once

#include <stepscope/settings.h>

#include <array>
#include <string>
#include <string_view>

namespace stepscope {

/// A unit, valued in nanoseconds.
enum class TimeUnit : std::int32_t {
    Nanoseconds = 1,
    /// The ticks of .NET and Windows.
    HundredNanoseconds = 100,
    Microseconds = 1'000,
    Milliseconds = 1'000'000,
    Seconds = 1'000'000'000
};
inline constexpr std::array allTimeUnits{TimeUnit::Nanoseconds, TimeUnit::HundredNanoseconds,
                                         TimeUnit::Microseconds, TimeUnit::Milliseconds, TimeUnit::Seconds};

/// Takes "ms", "msec", "milliseconds" and their kin, in any letter case.
[[nodiscard]] std::optional<TimeUnit> unitNamed(std::string_view name);
[[nodiscard]] std::string_view nameOf(TimeUnit unit);

/// Which mark is the decimal one where a number cannot tell by itself, as with "1,234".
enum class DecimalMark : std::uint8_t { Either, Point, Comma };

/// The mark that this number proves, or `Either`.
[[nodiscard]] DecimalMark decimalMarkOf(std::string_view number);

/// A localised number, rewritten with ASCII digits, a decimal point and no grouping. Empty if the
/// grouping is wrong.
[[nodiscard]] std::string plainForm(std::string_view text, DecimalMark mark);

/// A finite number, in any locale's digits-and-marks form. All of `text` must be the number.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text,
                                                DecimalMark mark = DecimalMark::Either);
/// Also takes "12.0", as a spreadsheet or pandas may write it.
[[nodiscard]] std::optional<std::int64_t> parseWhole(std::string_view text,
                                                     DecimalMark mark = DecimalMark::Either);
/// 1, true, yes and on, or their opposites.
[[nodiscard]] std::optional<bool> parseSwitch(std::string_view text);

/// At most `decimals` decimals, without trailing zeros.
[[nodiscard]] std::string formatNumber(double value, int decimals = 2);
/// For people: "16.67 ms", "250 us" or "1.5 s".
[[nodiscard]] std::string formatDuration(Duration duration);
/// As people say them: "16.7 ms" or "250 ms", and "60", "59.9" or "6.67".
[[nodiscard]] std::string formatMs(double milliseconds);
[[nodiscard]] std::string formatRate(double perSecond);

} // namespace stepscope
