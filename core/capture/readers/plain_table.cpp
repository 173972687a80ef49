#include "capture/median.h"
#include "capture/text/prose.h"
#include "column_reader.h"
#include "formats.h"

#include <algorithm>
#include <numeric>

namespace stepscope {
namespace {

/// How surely a name means frame times. The best wins.
enum class NameRank : std::uint8_t { Unknown, Time, Timestamp, BareUnit, Interval, Delta, FrameTime };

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
    if (isOneOf({"frametime", "frameduration", "framedelta", "frameinterval", "framedeltatime", "framedt",
                 "unscaleddeltatime"}))
        return NameRank::FrameTime;
    if (isOneOf({"delta", "deltatime", "timedelta", "deltat", "dt", "ft"}))
        return NameRank::Delta;
    if (isOneOf({"duration", "interval"}))
        return NameRank::Interval;
    if (isOneOf({"timestamp", "ts", "clock", "frametimestamp", "datetime"}))
        return NameRank::Timestamp;
    if (isOneOf({"time", "t", "elapsed", "elapsedtime", "presenttime"}))
        return NameRank::Time;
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

/// The unit that the column's first cell states, after a number or alone, or else its name.
std::optional<TimeUnit> statedUnit(const TableHead& head, std::size_t index)
{
    const std::vector<std::string_view> cells = head.cellsIn(index);
    const std::string_view first = cells.empty() ? std::string_view() : cells.front();
    if (const auto afterNumber = unitInCell(first))
        return afterNumber;
    const auto inUnitsRow = unitNamed(columnKey(first)) ? unitInName(first) : std::nullopt;
    return inUnitsRow ? inUnitsRow : meaningOf(head.header.names()[index]).unit;
}

bool isCounter(std::span<const double> numbers)
{
    constexpr std::size_t tooManyForChance = 8;
    return numbers.size() > 1 && (numbers.front() <= 1 || numbers.size() >= tooManyForChance)
        && std::ranges::adjacent_find(numbers, [](double a, double b) { return b != a + 1; })
        == numbers.end();
}

/// The columns of numbers whose names rank highest. Among unknown names, one with a unit wins.
std::vector<std::size_t> likeliestColumns(const TableHead& head)
{
    const auto& names = head.header.names();
    std::vector<std::size_t> best;
    std::pair<NameRank, bool> bestRank;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const NameRank nameRank = meaningOf(names[i]).rank;
        const bool isUnknown = nameRank == NameRank::Unknown;
        const std::pair rank(nameRank, isUnknown && statedUnit(head, i));
        const std::vector<double> numbers = head.numbersIn({.index = i});
        const bool areStrayNumbers = numbers.size() * 2 < head.preamble.size() + head.sample.size();
        if (rank < bestRank || numbers.empty() || (isUnknown && (areStrayNumbers || isCounter(numbers))))
            continue;
        if (rank > bestRank)
            best.clear();
        bestRank = rank;
        best.push_back(i);
    }
    return best;
}

void refuseRates(const TableHead& head, std::size_t index)
{
    const std::string& key = head.header.keys()[index];
    if ((key.find("fps") != std::string::npos || key.find("framerate") != std::string::npos)
        && !statedUnit(head, index))
        throw Error(Prose::tr(
            "{} holds frame rates, not frame times. A rate is usually an average, which hides single frames",
            head.header.names()[index]));
}

std::size_t guessColumn(const TableHead& head, FrameSink& sink)
{
    const std::vector<std::size_t> best = likeliestColumns(head);
    if (best.empty())
        throw Error(head.sample.empty() ? Prose::tr("it holds no frames")
                                        : Prose::tr("this is not a capture: no column holds times"));
    const auto& names = head.header.names();
    if (const std::size_t index = best.front(); best.size() == 1) {
        if (meaningOf(names[index]).rank != NameRank::Unknown)
            return index;
        refuseRates(head, index);
        if (names[index] == std::to_string(index + 1)) // no header
            return index;
        // Among other columns, a name that says nothing could be anything.
        if (names.size() == 1 || statedUnit(head, index)) {
            sink.warn(
                Prose::tr("No column is named as a frame time, so \"{}\" was read as one.", names[index]));
            return index;
        }
    }
    std::vector<std::string> choices;
    choices.reserve(best.size());
    for (const std::size_t index : best)
        choices.push_back(names[index]);
    head.ask(Prose::tr("cannot tell which column holds the frame times"),
             Prose::tr("give --column one of: {} (and --unit ns, us, ms or s, if its name has none)",
                       printable(joined(choices, ", "), 400)),
             best.front());
}

TimeKind kindOf(const TableHead& head, const Column& column, std::optional<TimeUnit> unit)
{
    const NameRank rank = meaningOf(head.header.names()[column.index]).rank;
    const std::vector<std::string_view> cells = head.cellsIn(column.index);
    const bool isClock = rank == NameRank::Timestamp || (!cells.empty() && parseTimeOfDay(cells.front()))
        || (rank <= NameRank::BareUnit && areTimestamps(head.numbersIn(column), unit));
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

/// The median frame time in the sample, in the column's unit. Zero if there is none.
double usualFrameIn(const TableHead& head, const Column& column, TimeKind kind)
{
    std::vector<double> frames = head.numbersIn(column);
    if (kind == TimeKind::Timestamps && !frames.empty()) {
        std::adjacent_difference(frames.begin(), frames.end(), frames.begin());
        frames.erase(frames.begin());
    }
    std::erase_if(frames, [](double frame) { return !(frame > 0); });
    return medianOf(frames);
}

/// In a log of the frame rate once a second, the timestamps are not those of frames.
void refuseRateLog(const TableHead& head, const Column& timestamps)
{
    const auto& keys = head.header.keys();
    const auto rate =
        std::ranges::find_if(keys, [](const auto& key) { return key == "fps" || key == "framerate"; });
    if (rate == keys.end())
        return;
    const double fps = medianOf(head.numbersIn(head.columnAt(static_cast<std::size_t>(rate - keys.begin()))));
    const double seconds =
        usualFrameIn(head, timestamps, TimeKind::Timestamps) * static_cast<double>(timestamps.unit) / 1e9;
    if (fps * seconds > 1.5)
        head.ask(Prose::tr("its rows are {} s apart at {} FPS, so it is a log of frame rates, not of frames",
                           formatNumber(seconds, 4), formatNumber(fps)),
                 Prose::tr("give --column and --unit to time frames by these timestamps all the same"),
                 timestamps.index);
}

TimeUnit guessUnit(const TableHead& head, const Column& column, TimeKind kind, FrameSink& sink)
{
    const double usual = usualFrameIn(head, column, kind);
    if (usual == 0)
        throw Error(Prose::tr("it holds no frames"));
    const auto unit = isCounter(head.numbersIn(column)) && kind == TimeKind::Timestamps
        ? std::nullopt
        : plausibleUnit(usual);
    if (!unit)
        head.ask(Prose::tr("cannot tell the unit of frame times near {}", usual),
                 Prose::tr("give --unit ns, us, ms or s (and --column, if another column holds them)"),
                 column.index);
    sink.warn(kind == TimeKind::Timestamps
                  ? Prose::tr("The file names no unit. Its timestamps were read as {}; --unit changes that.",
                              nameOf(*unit))
                  : Prose::tr("The file names no unit. Its frame times were read as {}; --unit changes that.",
                              nameOf(*unit)));
    return *unit;
}

std::optional<Column> clockBeside(const TableHead& head, std::size_t frameTimes)
{
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        const NameRank rank = meaningOf(head.header.names()[i]).rank;
        const bool isClock = i != frameTimes && (rank == NameRank::Time || rank == NameRank::Timestamp);
        const auto unit = isClock ? statedUnit(head, i) : std::nullopt;
        if (!unit)
            continue;
        if (const Column clock = head.columnAt(i, *unit); risesLikeClock(head.numbersIn(clock)))
            return clock;
    }
    return std::nullopt;
}

std::unique_ptr<RowReader> openPlainTable(const TableHead& head, FrameSink& sink)
{
    const auto chosen = head.chosenColumn();
    const std::size_t index = chosen ? *chosen : guessColumn(head, sink);
    refuseRates(head, index);
    const NameMeaning meaning = meaningOf(head.header.names()[index]);
    const std::optional<TimeUnit> unit = head.options.unit ? head.options.unit : statedUnit(head, index);
    Column column = head.columnAt(index, unit.value_or(TimeUnit::Milliseconds));
    const TimeKind kind = kindOf(head, column, unit);
    column.unit = unit ? *unit : guessUnit(head, column, kind, sink);
    if (kind == TimeKind::Timestamps && !chosen)
        refuseRateLog(head, column);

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
