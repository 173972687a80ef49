#include "times.h"

#include "strings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace stepscope {
namespace {

constexpr Duration noTime = Duration::min();
constexpr double mostNanoseconds = 9e18;

/// What each decimal of a second is worth, in tenths of a nanosecond. A smaller unit starts further in.
constexpr std::array<std::uint64_t, 10> places{1'000'000'000, 100'000'000, 10'000'000, 1'000'000, 100'000,
                                               10'000,        1'000,       100,        10,        1};

std::size_t firstPlaceOf(TimeUnit unit)
{
    switch (unit) {
    case TimeUnit::Nanoseconds: return 9;
    case TimeUnit::Microseconds: return 6;
    case TimeUnit::Milliseconds: return 3;
    case TimeUnit::Seconds: break;
    }
    return 0;
}

/// Digits with at most one decimal mark, in integer arithmetic. `noTime` for any other form.
Duration parseDecimal(std::string_view text, TimeUnit unit, DecimalMark mark)
{
    const char* const end = text.data() + text.size();
    const bool isNegative = text.starts_with('-');
    std::uint64_t whole = 0;
    auto [at, error] = std::from_chars(text.data() + (isNegative ? 1 : 0), end, whole);
    std::size_t place = firstPlaceOf(unit);
    if (error != std::errc() || whole >= 9'000'000'000 * places[places.size() - 1 - place])
        return noTime;

    std::uint64_t tenths = 0;
    if (at != end) {
        if (*at == '.' ? mark == DecimalMark::Comma : *at != ',' || mark == DecimalMark::Point)
            return noTime;
        for (; ++at != end; ++place) {
            if (!isDigit(*at))
                return noTime;
            if (place < places.size())
                tenths += places[place] * static_cast<std::uint64_t>(*at - '0');
        }
    }
    const Duration size(
        static_cast<std::int64_t>(whole * static_cast<std::uint64_t>(unit) + (tenths + 5) / 10));
    return isNegative ? -size : size;
}

/// Any form that `parseNumber` takes.
Duration parseAmount(std::string_view text, TimeUnit unit, DecimalMark mark)
{
    const auto number = parseNumber(text, mark);
    if (!number)
        return noTime;
    if (const Duration exact = parseDecimal(plainForm(text, mark), unit, DecimalMark::Point); exact != noTime)
        return exact;
    return Duration(
        std::llround(std::clamp(*number * static_cast<double>(unit), -mostNanoseconds, mostNanoseconds)));
}

std::size_t endOfDigits(std::string_view text)
{
    return text.find_last_of("0123456789") + 1;
}

/// Whole seconds are too coarse to time a frame.
std::optional<Duration> parseFineTimeOfDay(std::string_view text)
{
    const bool hasFraction = text.find_first_of(".,", text.find(':')) != std::string_view::npos;
    return hasFraction ? parseTimeOfDay(text) : std::nullopt;
}

Duration parseRareForm(std::string_view text, TimeUnit unit, DecimalMark mark)
{
    if (text.empty() || (text.front() >= 'A' && text.front() <= 'z')) // a word, "NA" above all
        return noTime;
    if (const Duration decimal = parseDecimal(text, unit, mark); decimal != noTime)
        return decimal;
    if (const Duration amount = parseAmount(text, unit, mark); amount != noTime)
        return amount;
    if (const auto ownUnit = unitNamed(trimmed(text.substr(endOfDigits(text)))))
        return parseAmount(text.substr(0, endOfDigits(text)), *ownUnit, mark);
    return parseFineTimeOfDay(text).value_or(noTime);
}

} // namespace

Duration parseTimeOrMin(std::string_view text, TimeUnit unit, DecimalMark mark)
{
    const Duration decimal = parseDecimal(text, unit, mark);
    return decimal != noTime ? decimal : parseRareForm(trimmed(text), unit, mark);
}

std::optional<TimeUnit> unitInCell(std::string_view text)
{
    if (parseFineTimeOfDay(text))
        return TimeUnit::Seconds;
    return parseNumber(text.substr(0, endOfDigits(text))) ? unitNamed(trimmed(text.substr(endOfDigits(text))))
                                                          : std::nullopt;
}

std::optional<Duration> parseTimeOfDay(std::string_view text)
{
    constexpr std::size_t none = std::string_view::npos;
    const std::size_t colon = text.find(':');
    if (colon == none || colon + 4 > text.size() || text[colon + 3] != ':')
        return std::nullopt;
    const std::size_t hoursAt = text.find_last_of(" Tt", colon) + 1;
    const std::string_view date = text.substr(0, hoursAt);
    const std::string_view rest = text.substr(colon + 4);
    const std::size_t zoneAt = std::min(rest.find_first_not_of("0123456789.,"), rest.size());
    constexpr std::size_t shortestDate = 7;
    if ((!date.empty() && date.size() < shortestDate) || date.find_first_not_of("0123456789-/. Tt") != none
        || rest.find_first_not_of("0123456789:+- ZzAaPpMm", zoneAt) != none)
        return std::nullopt;

    const auto hours = parseWhole(text.substr(hoursAt, colon - hoursAt));
    const auto minutes = parseWhole(text.substr(colon + 1, 2));
    const Duration seconds = parseDecimal(rest.substr(0, zoneAt), TimeUnit::Seconds, DecimalMark::Either);
    if (!hours || *hours < 0 || *hours > 23 || !minutes || *minutes < 0 || seconds == noTime
        || seconds > std::chrono::minutes(1))
        return std::nullopt;
    return std::chrono::hours(*hours) + std::chrono::minutes(*minutes) + seconds;
}

} // namespace stepscope
