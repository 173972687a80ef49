#include "values.h"

#include "base/errors.h"
#include "base/numbers.h"
#include "base/strings.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace stepscope {
namespace {

/// A number, or one number over another.
std::optional<double> parseFraction(std::string_view text)
{
    const std::size_t slash = text.find('/');
    const auto numerator = parseNumber(trimmed(text.substr(0, slash)), DecimalMark::Point);
    if (slash == std::string_view::npos || !numerator)
        return numerator;
    const auto denominator = parseNumber(trimmed(text.substr(slash + 1)), DecimalMark::Point);
    return denominator && *denominator != 0 ? std::optional(*numerator / *denominator) : std::nullopt;
}

std::string limitText(Duration limit)
{
    if (limit == limits::maxDuration)
        return "24 hours";
    return limit == Duration(1) ? "1 ns" : formatDuration(limit);
}

} // namespace

Duration OptionValue::duration(Duration least, Duration most, BareNumber bare) const
{
    const std::string range = fmt::format("from {} to {}", limitText(least), limitText(most));
    const std::size_t unitAt = text.find_last_of("0123456789. ") + 1;
    const std::string amountText(trimmed(std::string_view(text).substr(0, unitAt)));
    const std::string unitText = lowered(std::string_view(text).substr(unitAt));
    const auto amount = parseFraction(amountText);
    const auto unit = unitText.empty() ? TimeUnit::Seconds : unitNamed(unitText);
    if (!amount || (!unit && unitText != "hz"))
        refuse(fmt::format("expected a duration {}, such as 20ms, 500us, 0.02s, 1/60s or 50hz", range));
    if (unitText.empty() && bare == BareNumber::Refused && *amount != 0)
        refuse(fmt::format("needs a unit, and must be {}. Did you mean {}{}?", range, amountText,
                           *amount < 1 ? "s" : "ms"));

    const auto isInRange = [&](double nanoseconds) {
        return std::round(nanoseconds) >= static_cast<double>(least.count())
            && std::round(nanoseconds) <= static_cast<double>(most.count());
    };
    const double nanoseconds = unit ? *amount * static_cast<double>(*unit) : 1e9 / *amount;
    if (*amount >= 0 && isInRange(nanoseconds))
        return Duration(std::llround(nanoseconds));
    if (unitText.empty() && *amount > 0 && isInRange(*amount * 1e6))
        refuse(fmt::format("must be {0}, and a bare number is seconds. Did you mean {1}ms or {1}hz?", range,
                           amountText));
    refuse(fmt::format("must be {}, such as 20ms or 50hz", range));
}

double OptionValue::rate() const
{
    const auto value = parseFraction(text);
    if (value && (*value == 0 || (*value >= limits::minTargetFps && *value <= limits::maxTargetFps)))
        return std::abs(*value);
    // Unity's word for "no cap" is -1.
    std::string meant = value && *value < 0 ? "0" : "";
    if (const std::string word = lowered(text); word.ends_with("fps") || word.ends_with("hz"))
        meant = word.substr(0, word.find_first_of("fh"));
    refuse("must be a number from 0.1 to 10000, or 0 for no cap."
           + (parseFraction(meant) ? " Did you mean " + meant + "?" : ""));
}

double OptionValue::number(double least, double most) const
{
    if (const auto value = parseFraction(text); value && *value >= least && *value <= most)
        return *value;
    refuse(fmt::format("must be a number from {} to {}", least, most));
}

std::int64_t OptionValue::whole(std::int64_t least, std::int64_t most) const
{
    if (const auto value = parseWhole(text, DecimalMark::Point); value && *value >= least && *value <= most)
        return *value;
    refuse(most == std::numeric_limits<std::int64_t>::max()
               ? fmt::format("must be a whole number, at least {}", least)
               : fmt::format("must be a whole number from {} to {}", least, most));
}

std::size_t OptionValue::indexAmong(std::span<const char* const> words) const
{
    const auto found = std::ranges::find(words, lowered(text), lowered);
    if (found == words.end())
        refuse(fmt::format("must be {} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back()));
    return static_cast<std::size_t>(found - words.begin());
}

bool OptionValue::isOff() const
{
    if (const auto value = parseFraction(text); value && *value <= 0)
        refuse("must be above 0, or off. Did you mean off?");
    return equalIgnoringCase(text, "off");
}

void OptionValue::refuse(const std::string& reason) const
{
    throw Error(fmt::format("--{} {}: {}", option, printable(text, 60), reason));
}

} // namespace stepscope
