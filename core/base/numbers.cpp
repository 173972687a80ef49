#include "numbers.h"

#include "loop/durations.h"
#include "strings.h"

#include <QString>
#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace stepscope {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::optional<double> parsePlain(std::string_view text)
{
    double value = 0;
    const char* end = text.data() + text.size();
    const auto result = fast_float::from_chars(text.data(), end, value);
    return result.ec == std::errc() && result.ptr == end && std::isfinite(value) ? std::optional(value)
                                                                                 : std::nullopt;
}

/// Turns other scripts' digits, signs and marks into ASCII ones, and each kind of grouping into a space.
std::string asciiForm(std::string_view text)
{
    std::string number;
    if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
        number = text;
        std::ranges::replace(number, '\'', ' ');
        return number;
    }
    for (const QChar character : decoded(text)) {
        if (character.isDigit())
            number += static_cast<char>('0' + character.digitValue());
        else if (character.isSpace() || QStringView(u"'\u2019\u066c\ufffd").contains(character))
            number += ' ';
        else if (QStringView(u"\u066b\uff0e").contains(character))
            number += '.';
        else if (QStringView(u"\u2212\uff0d").contains(character))
            number += '-';
        else
            number += character.unicode() < 0x80 ? character.toLatin1() : '?';
    }
    return number;
}

} // namespace

std::string plainForm(std::string_view text, DecimalMark mark)
{
    constexpr std::size_t longestNumber = 64;
    if (text.size() > longestNumber)
        return {};
    // A spreadsheet's ways to keep a number as text: 'x and ="x".
    if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"'))
        text = text.substr(2, text.size() - 3);
    if (text.starts_with('+') || text.starts_with('\''))
        text.remove_prefix(1);

    std::string number = asciiForm(text);
    const DecimalMark proven = decimalMarkOf(number);
    const DecimalMark decimal = proven == DecimalMark::Either ? mark : proven;
    if (decimal != DecimalMark::Either)
        std::ranges::replace(number, decimal == DecimalMark::Point ? ',' : '.', ' ');
    std::ranges::replace(number, ',', '.');

    for (std::size_t at = number.find(' '); at != npos; at = number.find(' ', at)) {
        const std::size_t groupEnd = std::min(number.find_first_not_of("0123456789", at + 1), number.size());
        if (at == 0 || !isDigit(number[at - 1]) || groupEnd != at + 4 || number.find('.') < at)
            return {};
        number.erase(at, 1);
    }
    return number;
}

std::optional<TimeUnit> unitNamed(std::string_view name)
{
    const std::string word = lowered(name);
    const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, word) != names.end();
    };
    if (isOneOf({"ns", "nsec", "nanos", "nanosecond", "nanoseconds"}))
        return TimeUnit::Nanoseconds;
    if (word == "100ns")
        return TimeUnit::HundredNanoseconds;
    // The last two are what is left of a micro sign that was not saved as UTF-8.
    if (isOneOf({"us", "\xc2\xb5s", "\xce\xbcs", "usec", "micros", "microsecond", "microseconds", "\ufffds",
                 "\xb5s"}))
        return TimeUnit::Microseconds;
    if (isOneOf({"ms", "msec", "millis", "millisecond", "milliseconds"}))
        return TimeUnit::Milliseconds;
    if (isOneOf({"s", "sec", "secs", "second", "seconds"}))
        return TimeUnit::Seconds;
    return std::nullopt;
}

std::string_view nameOf(TimeUnit unit)
{
    switch (unit) {
    case TimeUnit::Nanoseconds: return "ns";
    case TimeUnit::HundredNanoseconds: return "100ns";
    case TimeUnit::Microseconds: return "us";
    case TimeUnit::Milliseconds: return "ms";
    case TimeUnit::Seconds: break;
    }
    return "s";
}

DecimalMark decimalMarkOf(std::string_view number)
{
    const std::size_t last = number.find_last_of(".,");
    if (last == npos)
        return DecimalMark::Either;
    const bool isPoint = number[last] == '.';
    if (number.find(number[last]) != last) // only grouping repeats
        return isPoint ? DecimalMark::Comma : DecimalMark::Point;

    std::string_view before = number.substr(0, last);
    if (before.starts_with('-') || before.starts_with('+'))
        before.remove_prefix(1);
    const std::string_view after = number.substr(last + 1);
    const bool couldBeGrouping = after.size() == 3 && std::ranges::all_of(after, isDigit) && !before.empty()
        && before.size() <= 3 && before.front() != '0' && std::ranges::all_of(before, isDigit);
    if (couldBeGrouping)
        return DecimalMark::Either;
    return isPoint ? DecimalMark::Point : DecimalMark::Comma;
}

std::optional<double> parseNumber(std::string_view text, DecimalMark mark)
{
    if (text.empty() || (text.front() >= 'A' && text.front() <= 'z')) // a word, "NA" above all
        return std::nullopt;
    if (mark != DecimalMark::Comma) {
        if (const auto plain = parsePlain(text))
            return plain;
    }
    return parsePlain(plainForm(text, mark));
}

std::optional<std::int64_t> parseWhole(std::string_view text, DecimalMark mark)
{
    constexpr double largest = 9e15; // every whole number below this is exact in a double
    std::int32_t small = 0;
    const char* end = text.data() + text.size();
    if (const auto result = std::from_chars(text.data(), end, small);
        result.ec == std::errc() && result.ptr == end)
        return small;
    const auto number = parseNumber(text, mark);
    if (!number || std::abs(*number) > largest || *number != std::floor(*number))
        return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

std::optional<bool> parseSwitch(std::string_view text)
{
    if (text.empty())
        return std::nullopt;
    if (text.size() == 1 && isDigit(text.front()))
        return text.front() != '0';
    const std::string word = lowered(text);
    if (word == "true" || word == "yes" || word == "on")
        return true;
    if (word == "false" || word == "no" || word == "off")
        return false;
    const auto number = parseNumber(text);
    return number ? std::optional(*number != 0) : std::nullopt;
}

std::string formatNumber(double value, int decimals)
{
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (text.find('.') != npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.'))
            text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string formatDuration(Duration duration)
{
    const Duration size = std::chrono::abs(duration);
    if (size >= std::chrono::seconds(1))
        return formatNumber(toSeconds(duration)) + " s";
    if (size >= std::chrono::microseconds(100) || size == Duration::zero())
        return formatNumber(toMs(duration)) + " ms";
    return formatNumber(toMs(duration) * 1000) + " us";
}

std::string formatMs(double milliseconds)
{
    if (milliseconds >= 1000)
        return formatNumber(milliseconds / 1000, milliseconds < 100'000 ? 1 : 0) + " s";
    return milliseconds >= 1 ? formatNumber(milliseconds, milliseconds < 100 ? 1 : 0) + " ms"
                             : formatNumber(milliseconds) + " ms";
}

std::string formatRate(double perSecond)
{
    return formatNumber(perSecond, perSecond >= 100 ? 0 : 1 + (perSecond < 10 ? 1 : 0));
}

} // namespace stepscope
