#include "base/translate.h"
#include "column_meaning.h"
#include "column_shape.h"
#include "formats/tools/formats.h"
#include "rate_log.h"

#include <algorithm>
#include <set>

namespace stepscope {
namespace {

/// Whether this column is never less than the other times in its row.
bool holdsTheLongestTimes(const TableHead& head, std::size_t total)
{
    const auto totalUnit = statedUnit(head, total);
    const Column totals = head.sideColumnAt(total);
    if (const ColumnShape shape(head.numbersIn(totals));
        shape.rises && shape.numbers.size() >= ColumnShape::enough)
        return false; // a running total
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        const std::string& name = head.header.names()[i];
        const auto unit = statedUnit(head, i);
        const Column other = head.sideColumnAt(i);
        if (i == total || (totalUnit && !unit) || namesRowNumber(name) || rateRankOf(name) != RateRank::None
            || (meaningOfName(name).rank != NameRank::Unknown
                && ColumnShape(head.clockNumbersIn(other)).rises))
            continue;
        const TimeUnit ownUnit = totalUnit.value_or(unit.value_or(TimeUnit::Milliseconds));
        const auto isLonger = [&](const std::vector<std::string>& row) {
            const auto whole =
                total < row.size() ? parseTime(row[total], ownUnit, totals.mark) : std::nullopt;
            return whole && i < row.size() && parseTime(row[i], unit.value_or(ownUnit), other.mark) > whole;
        };
        if (std::ranges::any_of(head.firstRows, isLonger))
            return false;
    }
    return true;
}

/// The columns of numbers whose names rank highest. Among unknown names, one with a unit wins.
std::vector<std::size_t> likeliestColumns(const TableHead& head)
{
    const auto& names = head.header.names();
    std::vector<std::size_t> best;
    std::pair<NameRank, bool> bestRank;
    for (std::size_t i = 0; i < names.size(); ++i) {
        NameRank nameRank = meaningOfName(names[i]).rank;
        if (nameRank == NameRank::Total && nameRank >= bestRank.first && !holdsTheLongestTimes(head, i))
            nameRank = NameRank::Unknown;
        const bool isUnknown = nameRank == NameRank::Unknown;
        const std::pair rank(nameRank, isUnknown && statedUnit(head, i));
        if (rank < bestRank)
            continue;
        const ColumnShape shape(head.numbersIn({.index = i}));
        const bool areStrayNumbers = shape.numbers.size() * 2 < head.preamble.size() + head.firstRows.size();
        if (shape.numbers.empty() || (isUnknown && (areStrayNumbers || shape.counts)))
            continue;
        if (rank > bestRank)
            best.clear();
        bestRank = rank;
        best.push_back(i);
    }
    return best;
}

/// A table with a row for each statistic, or for each part of a frame, holds no frames.
void refuseListOfNames(const TableHead& head, std::size_t index)
{
    const auto isStatistic = [](std::string_view label) {
        constexpr std::array<std::string_view, 16> words{
            "average", "avg",        "mean", "median", "min",    "minimum", "max", "maximum",
            "low",     "percentile", "p",    "total",  "frames", "stddev",  "std", "count"};
        const std::vector<std::string> own = wordsInName(label);
        return std::ranges::find_first_of(own, words) != own.end();
    };
    const std::vector<std::string_view> labels = head.cellsIn(index == 0 ? 1 : 0);
    std::set<std::vector<std::string>> kinds;
    for (const std::string_view label : labels)
        kinds.insert(parseClockReading(label) ? std::vector<std::string>() : wordsInName(label));
    if (kinds.size() < 2 || kinds.size() * 4 < head.firstRows.size() * 3)
        return;
    if (std::ranges::count_if(labels, isStatistic) * 2 >= std::ssize(labels))
        throw Error(Core::tr("this is a summary, not a capture; open the per-frame log instead"));
    if (meaningOfName(head.header.names()[index]).rank < NameRank::Delta)
        head.askForColumn(Core::tr("each of its rows has a name of its own, so they do not look like frames"),
                          {index});
}

std::size_t guessColumn(const TableHead& head, const std::vector<std::size_t>& best, FrameSink& sink)
{
    if (best.empty())
        throw Error(head.firstRows.empty() ? Core::tr("it holds no frames")
                                           : Core::tr("this is not a capture: no column holds times"));
    const std::size_t index = best.front();
    const std::string& name = head.header.names()[index];
    if (head.header.has("percentile") || head.header.has("quantile"))
        throw Error(Core::tr("this is a summary, not a capture; open the per-frame log instead"));
    if (!head.options.meaning)
        refuseListOfNames(head, index);
    if (best.size() > 1)
        head.askForColumn(Core::tr("cannot tell which column holds the frame times"), best);
    if (meaningOfName(name).rank != NameRank::Unknown || head.options.meaning || head.options.unit)
        return index;
    // A name that says nothing, and gives no unit of time, could be anything.
    const bool isTitle = columnKey(name).find("frametime") != std::string::npos;
    if (head.isNamed(index) && !isTitle && !statedUnit(head, index))
        head.askForColumn(Core::tr("no column is named as a frame time"), best);
    if (head.isNamed(index))
        sink.warn(Core::tr("No column is named as a frame time, so \"{}\" was read as one.", name));
    return index;
}

/// A column that states its unit, and rises.
std::optional<Column> clockBeside(const TableHead& head, std::size_t frameTimes)
{
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        const bool isClock = i != frameTimes && namesClock(meaningOfName(head.header.names()[i]).rank);
        const auto unit = isClock ? statedUnit(head, i) : std::nullopt;
        if (!unit)
            continue;
        if (const Column clock = head.columnAt(i, *unit); ColumnShape(head.clockNumbersIn(clock)).rises)
            return clock;
    }
    return std::nullopt;
}

/// The unit under which the frame times fill a clock's steps.
std::optional<TimeUnit> unitThatFills(const TableHead& head, const Column& frameTimes, const Column& clock)
{
    for (const TimeUnit unit : allTimeUnits) {
        const double coverage = coverageOfClock(head, {frameTimes.index, frameTimes.mark, unit}, clock);
        const double step = ColumnShape(head.clockNumbersIn(clock)).step * static_cast<double>(clock.unit);
        // Against a slow clock, samples could fill the steps by chance.
        constexpr double longestStep = 9e7;
        if (head.firstRows.size() >= ColumnShape::enough && step < longestStep && coverage > leastCoverage
            && coverage < mostCoverage)
            return unit;
    }
    return std::nullopt;
}

/// The columns whose numbers could be frame rates or milliseconds, and whose names say nothing else.
std::vector<std::size_t> columnsOfSamples(const TableHead& head)
{
    constexpr auto sensorWords =
        std::to_array<std::string_view>({"temp", "temperature", "load", "util", "utilization", "usage",
                                         "clock", "power", "pwr", "mem", "memory", "fan"});
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        const ColumnShape shape(head.numbersIn(head.sideColumnAt(i)));
        const std::vector<std::string> words = wordsInName(head.header.names()[i]);
        if (shape.couldBeSamples() && std::ranges::find_first_of(words, sensorWords) == words.end())
            columns.push_back(i);
    }
    return columns;
}

void refuseSlowClock(const TableHead& head, const Column& timestamps)
{
    const double seconds =
        ColumnShape(head.numbersIn(timestamps)).step * static_cast<double>(timestamps.unit) / 1e9;
    if (seconds < 0.245)
        return;
    const std::string cause = Core::tr(
        "its timestamps are {} s apart, so its rows look like samples, not frames", formatNumber(seconds));
    if (const std::vector<std::size_t> candidates = columnsOfSamples(head); !candidates.empty())
        head.askForColumn(cause, candidates, ColumnMeaning::Samples);
    if (seconds >= 1)
        throw Error(cause);
    head.ask(cause,
             {.unclear = Unclear::Meaning,
              .choices = {"timestamps"},
              .likelyColumn = timestamps.index,
              .likelyMeaning = ColumnMeaning::Timestamps,
              .likelyUnit = timestamps.unit});
}

/// A clock that states no unit. In the unit in which it steps by a frame, it tells of pauses. Throws
/// AmbiguousInput if it has none, and could well be that of samples.
std::optional<Column> bareClockBeside(const TableHead& head, const Column& frameTimes)
{
    const double frame = ColumnShape(head.numbersIn(frameTimes)).usual * static_cast<double>(frameTimes.unit);
    if (head.firstRows.size() < ColumnShape::enough || frame <= 0 || frame >= 1e9)
        return std::nullopt;
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        if (i == frameTimes.index || !namesClock(meaningOfName(head.header.names()[i]).rank))
            continue;
        const ColumnShape shape(head.numbersIn(head.columnAt(i)));
        const Duration usual(std::llround(frame));
        if (!shape.rises || shape.counts)
            continue;
        if (const auto unit = unitThatGives(shape.step, usual * 9 / 10, usual * 11 / 10))
            return head.columnAt(i, *unit);
        const auto unit = unitThatGives(shape.step, usual * 2, std::chrono::seconds(10));
        if (unit >= TimeUnit::Milliseconds && shape.isEven && !head.options.meaning)
            head.ask(Core::tr("{} steps by more than a frame, so the rows may be samples", head.titleOf(i)),
                     {.unclear = Unclear::Meaning,
                      .choices = {"samples", "durations"},
                      .likelyColumn = frameTimes.index,
                      .likelyMeaning = ColumnMeaning::Samples});
    }
    return std::nullopt;
}

ColumnPlan planForTimes(const TableHead& head, std::size_t index, FrameSink& sink)
{
    std::optional<TimeUnit> unit = head.options.unit ? head.options.unit : statedUnit(head, index);
    ColumnPlan plan{.column = head.columnAt(index, unit.value_or(TimeUnit::Milliseconds))};
    const std::optional<Column> clock = clockBeside(head, index);
    const std::optional<TimeUnit> filling = clock ? unitThatFills(head, plan.column, *clock) : std::nullopt;
    plan.meaning = filling && !head.options.meaning ? ColumnMeaning::Durations
                                                    : meaningOfColumn(head, plan.column, unit);
    unit = unit || plan.meaning != ColumnMeaning::Durations ? unit : filling;
    plan.column.unit = unit ? *unit : unitOfColumn(head, plan.column, plan.meaning, sink);

    const bool wasChosen = head.options.column || head.options.meaning;
    if (plan.meaning == ColumnMeaning::Timestamps && !head.options.meaning
        && !(wasChosen && head.options.unit))
        refuseSlowClock(head, plan.column);
    if (plan.meaning != ColumnMeaning::Durations)
        return plan;
    // A column with another name may be one part of the frame, which covers less than the clock.
    if (meaningOfName(head.header.names()[index]).rank >= NameRank::Delta)
        plan.clock = clock ? clock : bareClockBeside(head, plan.column);
    else if (clock && !wasChosen && coverageOfClock(head, plan.column, *clock) < leastCoverage)
        head.askForColumn(
            Core::tr("{} covers only part of the time from one row to the next", head.titleOf(index)),
            {clock->index, index});
    return plan;
}

/// A period's rate counts all of its frames, so it is preferred to one frame's time.
std::size_t columnOfSamples(const TableHead& head)
{
    if (const auto chosen = head.options.column ? head.chosenColumn() : findRateColumn(head))
        return *chosen;
    std::vector<std::size_t> candidates = likeliestColumns(head);
    if (candidates.empty()
        || meaningOfName(head.header.names()[candidates.front()]).rank < NameRank::BareUnit)
        candidates = columnsOfSamples(head);
    if (candidates.empty())
        throw Error(Core::tr("this is not a capture: no column holds times"));
    if (candidates.size() > 1)
        head.askForColumn(Core::tr("cannot tell which column holds the frame times"), candidates,
                          ColumnMeaning::Samples);
    return candidates.front();
}

ColumnPlan planForSamples(const TableHead& head, FrameSink& sink)
{
    const std::size_t index = columnOfSamples(head);
    const std::string& name = head.header.names()[index];
    if (rateRankOf(name) != RateRank::None)
        return planForRates(head, index, sink);
    const std::optional<TimeUnit> unit = head.options.unit ? head.options.unit : statedUnit(head, index);
    ColumnPlan plan{.column = head.columnAt(index, unit.value_or(TimeUnit::Milliseconds))};
    const double usual = ColumnShape(head.numbersIn(plan.column)).usual;
    const bool isNamedAsTime =
        meaningOfName(name).rank != NameRank::Unknown || columnKey(name).find("time") != std::string::npos;
    if (!unit && !isNamedAsTime && usual >= 24 && usual <= 1000) {
        sink.warn(Core::tr("The file names no unit. Its samples were read as frame rates."));
        return planForRates(head, index, sink);
    }
    plan.column.unit = unit ? *unit : unitOfColumn(head, plan.column, ColumnMeaning::Durations, sink);
    const double fps = 1e9 / std::max(usual * static_cast<double>(plan.column.unit), 1.0);
    takeAsSamples(plan, head, clockOfSamples(head, index, fps, std::nullopt), sink);
    return plan;
}

ColumnPlan planFor(const TableHead& head, FrameSink& sink)
{
    const std::optional<ColumnMeaning> meaning = head.options.meaning;
    if (meaning == ColumnMeaning::Samples)
        return planForSamples(head, sink);
    if (const auto chosen = head.chosenColumn()) {
        const bool isRates = meaning ? meaning == ColumnMeaning::Rates
                                     : rateRankOf(head.header.names()[*chosen]) != RateRank::None;
        return isRates ? planForRates(head, *chosen, sink) : planForTimes(head, *chosen, sink);
    }
    const std::vector<std::size_t> best = likeliestColumns(head);
    const NameRank rank =
        best.empty() ? NameRank::Unknown : meaningOfName(head.header.names()[best.front()]).rank;
    const bool mayLackFrameTimes = rank == NameRank::Unknown
        || (rank <= NameRank::BareUnit && ColumnShape(head.numbersIn(head.columnAt(best.front()))).rises);
    if (meaning ? meaning == ColumnMeaning::Rates : mayLackFrameTimes) {
        const auto rates = findRateColumn(head);
        if (rates && (meaning || best.empty() || !areInverse(head, best.front(), *rates)))
            return planForRates(head, *rates, sink);
    }
    const std::size_t index = guessColumn(head, best, sink);
    return meaning == ColumnMeaning::Rates ? planForRates(head, index, sink)
                                           : planForTimes(head, index, sink);
}

} // namespace

TableFormat plainTableFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return std::ranges::any_of(header.names(), [](const std::string& name) {
                        const NameRank rank = meaningOfName(name).rank;
                        return (rank != NameRank::Unknown && rank != NameRank::Total)
                            || rateRankOf(name) == RateRank::Plain;
                    });
                },
            .open = [](const TableHead& head, FrameSink& sink) -> std::unique_ptr<RowReader> {
                return std::make_unique<ColumnReader>(head, sink, planFor(head, sink));
            },
            .takesColumn = true};
}

} // namespace stepscope
