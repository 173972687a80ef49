#include "capture/median.h"
#include "column_reader.h"
#include "formats.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace stepscope {
namespace {

/// How surely a name means frame times. The best wins.
enum class NameRank : std::uint8_t { Unknown, Clock, BareUnit, Interval, Delta, FrameTime };

struct NameMeaning {
    NameRank rank = NameRank::Unknown;
    std::optional<TimeUnit> unit = std::nullopt;
};

NameRank rankOfStem(std::string_view stem)
{
    const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names, [&](std::string_view name) {
            return stem == name
                || (stem.ends_with('s') && name.size() > 2 && stem.substr(0, stem.size() - 1) == name);
        });
    };
    if (isOneOf({"frametime", "frameduration", "framedelta", "frameinterval", "unscaleddeltatime"}))
        return NameRank::FrameTime;
    if (isOneOf({"delta", "deltatime", "timedelta", "deltat", "dt", "ft"}))
        return NameRank::Delta;
    if (isOneOf({"duration", "interval"}))
        return NameRank::Interval;
    if (isOneOf({"time", "timestamp", "t", "ts", "elapsed", "elapsedtime", "clock", "presenttime",
                 "frametimestamp"}))
        return NameRank::Clock;
    return NameRank::Unknown;
}

NameMeaning meaningOf(std::string_view name)
{
    const std::string key = columnKey(name);
    const std::optional<TimeUnit> stated = unitInName(name);
    if (const NameRank rank = rankOfStem(key); rank != NameRank::Unknown)
        return {.rank = rank, .unit = stated};
    if (unitNamed(key))
        return {.rank = NameRank::BareUnit, .unit = stated};

    // A known stem with a unit after it, joined or not: "frametimems", "Time in seconds".
    constexpr std::size_t longestUnit = 12;
    for (std::size_t length = std::min(longestUnit, key.size()); length > 0; --length) {
        const auto unit = unitNamed(std::string_view(key).substr(key.size() - length));
        std::string_view stem = std::string_view(key).substr(0, key.size() - length);
        if (stem.ends_with("in"))
            stem.remove_suffix(2);
        const NameRank rank = stem == "frame" && stated ? NameRank::FrameTime : rankOfStem(stem);
        if (unit && rank != NameRank::Unknown)
            return {.rank = rank, .unit = stated.value_or(*unit)};
    }
    return {.rank = NameRank::Unknown, .unit = stated};
}

std::size_t guessColumn(const TableHead& head)
{
    const auto& names = head.header.names();
    std::vector<std::size_t> best;
    NameRank bestRank = NameRank::Unknown;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const NameRank rank = meaningOf(names[i]).rank;
        if (rank < bestRank || (!head.sample.empty() && head.numbersIn({.index = i}).empty()))
            continue;
        if (rank > bestRank)
            best.clear();
        bestRank = rank;
        best.push_back(i);
    }
    if (best.empty())
        throw Error("this is not a capture: no column holds numbers");
    if (bestRank == NameRank::Unknown && best.size() == 1
        && head.header.keys()[best.front()].find("fps") != std::string::npos)
        throw Error(
            "it holds frame rates, not frame times. A rate is usually an average, which hides single frames");

    // A lone column with a name that says nothing is a bare list. Among others, it could be anything.
    const bool isSure = best.size() == 1
        && (bestRank != NameRank::Unknown || names.size() == 1 || meaningOf(names[best.front()]).unit);
    if (isSure)
        return best.front();
    std::vector<std::string> choices;
    choices.reserve(best.size());
    for (const std::size_t index : best)
        choices.push_back(names[index]);
    head.ask("cannot tell which column holds the frame times; give --column one of: "
                 + printable(joined(choices, ", "), 400)
                 + " (and --unit ns, us, ms or s, if its name has none)",
             best.front());
}

TimeKind kindOf(NameRank rank, std::span<const double> numbers)
{
    if (rank > NameRank::BareUnit || !risesLikeClock(numbers))
        return TimeKind::Durations;
    // A few frame times can rise by chance.
    constexpr std::size_t tooManyForChance = 8;
    const bool isClock =
        rank == NameRank::Clock || numbers.front() == 0 || numbers.size() >= tooManyForChance;
    return isClock ? TimeKind::Timestamps : TimeKind::Durations;
}

/// The one unit that makes the usual frame last from 1 to 200 ms.
std::optional<TimeUnit> plausibleUnit(double usualFrame)
{
    for (const TimeUnit unit :
         {TimeUnit::Nanoseconds, TimeUnit::Microseconds, TimeUnit::Milliseconds, TimeUnit::Seconds}) {
        const double milliseconds = usualFrame * static_cast<double>(unit) / 1e6;
        if (milliseconds >= 1 && milliseconds <= 200)
            return unit;
    }
    return std::nullopt;
}

TimeUnit guessUnit(const TableHead& head, const Column& column, TimeKind kind, FrameSink& sink)
{
    std::vector<double> frames = head.numbersIn(column);
    if (kind == TimeKind::Timestamps) {
        std::adjacent_difference(frames.begin(), frames.end(), frames.begin());
        frames.erase(frames.begin());
    }
    std::erase_if(frames, [](double frame) { return frame <= 0; });
    if (frames.empty())
        throw Error("it holds no frames");
    const double usual = medianOf(frames);
    const auto unit = plausibleUnit(usual);
    if (!unit)
        head.ask(
            fmt::format(
                "cannot tell the unit of frame times near {}; give --unit ns, us, ms or s (and --column, if "
                "another column holds them)",
                usual),
            column.index);
    sink.warn(fmt::format("The file names no unit. Its {} were read as {}; --unit changes that.",
                          kind == TimeKind::Timestamps ? "timestamps" : "frame times", nameOf(*unit)));
    return *unit;
}

std::optional<Column> clockBeside(const TableHead& head, std::size_t frameTimes)
{
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        const NameMeaning meaning = meaningOf(head.header.names()[i]);
        if (i == frameTimes || meaning.rank != NameRank::Clock || !meaning.unit)
            continue;
        if (const Column clock = head.columnAt(i, *meaning.unit); risesLikeClock(head.numbersIn(clock)))
            return clock;
    }
    return std::nullopt;
}

std::unique_ptr<RowReader> openPlainTable(const TableHead& head, FrameSink& sink)
{
    const auto chosen = head.chosenColumn();
    Column column = head.columnAt(chosen ? *chosen : guessColumn(head));
    const NameMeaning meaning = meaningOf(head.header.names()[column.index]);
    const std::optional<TimeUnit> unit = head.options.unit ? head.options.unit : meaning.unit;
    // No frame lasts 16.667 us, so in a small unit a lone mark before three digits is grouping.
    if (column.mark == DecimalMark::Either && unit && *unit <= TimeUnit::Microseconds) {
        const auto hasComma = [&](const auto& row) {
            return column.index < row.size() && row[column.index].find(',') != std::string::npos;
        };
        if (std::ranges::any_of(head.sample, hasComma))
            column.mark = DecimalMark::Point;
    }
    const TimeKind kind = kindOf(meaning.rank, head.numbersIn(column));
    column.unit = unit ? *unit : guessUnit(head, column, kind, sink);

    auto reader = std::make_unique<ColumnReader>(column, kind, sink, sink.addStream("table"));
    // A column that the user chose may be one phase of the frame, which covers less than the clock.
    if (const auto clock = clockBeside(head, column.index);
        clock && kind == TimeKind::Durations && meaning.rank >= NameRank::Delta)
        reader->watchClock(head, *clock);
    return reader;
}

} // namespace

TableFormat plainTableFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return std::ranges::any_of(header.names(), [](const std::string& name) {
                        return meaningOf(name).rank != NameRank::Unknown;
                    });
                },
            .open = openPlainTable,
            .takesColumn = true};
}

} // namespace stepscope
