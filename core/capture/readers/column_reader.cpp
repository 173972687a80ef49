#include "column_reader.h"

#include "capture/median.h"
#include "loop/durations.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace stepscope {
namespace {

// A log is sampled when its frame times cover less than this of its elapsed time.
constexpr double wholeLogCoverage = 0.9;

/// A spreadsheet user's row of totals under the data.
bool isSummaryRow(const Row& row)
{
    const std::string_view label = row.text(0);
    constexpr std::size_t longestLabel = 16;
    if (label.empty() || isDigit(label.front()) || label.size() > longestLabel)
        return false;
    constexpr std::array<std::string_view, 11> words{
        "total", "totals", "grandtotal", "subtotal", "sum", "average", "avg", "mean", "median", "min", "max"};
    return std::ranges::find(words, columnKey(label)) != words.end();
}

std::optional<Duration> elapsedBetween(std::optional<Duration> earlier, std::optional<Duration> later)
{
    if (!earlier || !later || *later < *earlier)
        return std::nullopt;
    const bool overflows = *earlier < Duration::zero() && *later > Duration::max() + *earlier;
    return overflows ? Duration::max() : *later - *earlier;
}

/// A time of day that has just gone back to zero is a day later.
std::optional<Duration> pastMidnight(std::string_view cell, std::optional<Duration> earlier,
                                     std::optional<Duration> later)
{
    const bool wrapped = earlier && later && *later < *earlier && *earlier > std::chrono::hours(23)
        && *later < std::chrono::hours(1) && parseTimeOfDay(cell);
    return wrapped ? *later + std::chrono::days(1) : later;
}

/// Words are split at punctuation and where a capital follows a small letter.
std::vector<std::string> wordsOf(std::string_view name)
{
    const auto isSmall = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::vector<std::string> words(1);
    for (const char c : name) {
        const bool isLetter = isSmall(c) || isCapital(c) || static_cast<unsigned char>(c) >= 0x80;
        if (!words.back().empty() && (!isLetter || (isCapital(c) && isSmall(words.back().back()))))
            words.emplace_back();
        if (isLetter)
            words.back() += c;
    }
    std::erase(words, "");
    return words;
}

} // namespace

bool risesLikeClock(std::span<const double> numbers)
{
    std::size_t rises = 0;
    std::size_t falls = 0;
    for (std::size_t i = 1; i < numbers.size(); ++i) {
        rises += numbers[i] > numbers[i - 1] ? 1U : 0U;
        falls += numbers[i] < numbers[i - 1] ? 1U : 0U;
    }
    // A clock may be reset now and then, or be too coarse to move on every frame.
    return rises * 3 >= numbers.size() && falls * 10 < rises;
}

bool areTimestamps(std::span<const double> numbers, std::optional<TimeUnit> unit)
{
    constexpr std::size_t tooManyForChance = 8;
    if (numbers.size() >= tooManyForChance) // newest first too, so that they are refused and not misread
        return risesLikeClock(numbers) || risesLikeClock(std::vector(numbers.rbegin(), numbers.rend()));
    // A few frame times can rise by chance, but seldom from zero, from half a second or this steeply.
    return numbers.size() > 1 && risesLikeClock(numbers)
        && (numbers.front() == 0 || (unit && numbers.front() * static_cast<double>(*unit) >= 5e8)
            || (numbers.size() > 2 && numbers[1] >= 1.5 * numbers[0] && numbers[2] >= 1.25 * numbers[1]));
}

std::optional<TimeUnit> unitInName(std::string_view name)
{
    const std::vector<std::string> words = wordsOf(name);
    if (words.empty())
        return std::nullopt;
    if (const auto unit = unitNamed(words.back()))
        return unit;
    if (const auto unit = unitNamed(words.front()); unit && words.front().size() > 1)
        return unit;
    return columnKey(name).starts_with("msbetween") ? std::optional(TimeUnit::Milliseconds) : std::nullopt;
}

void ColumnReader::watchClock(const TableHead& head, Column clock)
{
    m_clock = clock;
    std::vector<double> gaps = head.numbersIn(clock);
    std::adjacent_difference(gaps.begin(), gaps.end(), gaps.begin());
    const double frame = medianOf(head.numbersIn(m_column)) * static_cast<double>(m_column.unit);
    m_timedByClock =
        gaps.size() > 2 && frame < wholeLogCoverage * medianOf(gaps) * static_cast<double>(clock.unit);
}

RowOutcome ColumnReader::read(const Row& row)
{
    std::optional<Duration> value = isSummaryRow(row) ? std::nullopt : row.time(m_column);
    if (m_kind == TimeKind::Timestamps) {
        // After an unusable row the count starts afresh, so that the hole is not taken for a hitch.
        const auto previous = std::exchange(m_lastTimestamp, value);
        if (value && !previous)
            return RowOutcome::Read;
        value = elapsedBetween(previous, pastMidnight(row.text(m_column.index), previous, value));
    }
    if (!value || *value < Duration::zero()) {
        m_lastClock.reset();
        return RowOutcome::Unusable;
    }
    m_frame.delta = *value;
    append(row);
    return RowOutcome::Read;
}

void ColumnReader::append(const Row& row)
{
    const auto clock = row.time(m_clock);
    const auto elapsed = elapsedBetween(std::exchange(m_lastClock, clock), clock);
    m_clockSeconds += toSeconds(elapsed.value_or(Duration::zero()));
    m_frameSeconds += toSeconds(m_frame.delta);
    m_stream.info.sampled = m_frameSeconds < wholeLogCoverage * m_clockSeconds;
    if (!m_timedByClock) {
        m_sink.appendNext(m_stream, m_frame);
        return;
    }
    ++m_frame.number;
    m_frame.time += std::min(elapsed.value_or(m_frame.delta), limits::maxDuration);
    m_sink.append(m_stream, m_frame);
}

} // namespace stepscope
