#include "rate_log.h"

#include "base/translate.h"
#include "column_meaning.h"
#include "column_shape.h"
#include "formats/tools/formats.h"
#include "loop/durations.h"

#include <algorithm>

namespace stepscope {
namespace {

/// Rows that are more frames apart than this are samples.
constexpr double mostFramesInRow = 1.5;

bool numbersItsFrames(const TableHead& head)
{
    for (std::size_t i = 0; i < head.header.keys().size(); ++i) {
        if (head.header.keys()[i].starts_with("frame") && ColumnShape(head.numbersIn({.index = i})).counts)
            return true;
    }
    return false;
}

constexpr auto ovrSpellings = std::to_array<Spelling>({
    {"appgputimemicroseconds", "gpu_busy_ms", "us", Zero::IsMissing, 1e-3},
    {"cpuutilizationpercentage", "cpu_load_pct"},
    {"gpuutilizationpercentage", "gpu_load_pct"},
    {"cpufrequencymhz", "cpu_clock_mhz"},
    {"gpufrequencymhz", "gpu_clock_mhz"},
    {"apppssmb", "ram_mb"},
});

} // namespace

std::optional<std::size_t> findRateColumn(const TableHead& head)
{
    const auto& names = head.header.names();
    std::vector<std::size_t> best;
    RateRank bestRank = RateRank::Qualified;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const RateRank rank = rateRankOf(names[i]);
        if (rank < bestRank || head.ratesIn(head.sideColumnAt(i)).empty())
            continue;
        if (rank > std::exchange(bestRank, rank))
            best.clear();
        best.push_back(i);
    }
    if (best.size() > 1)
        head.askForColumn(Core::tr("cannot tell which column holds the game's frame rate"), best,
                          ColumnMeaning::Rates);
    return best.empty() ? std::nullopt : std::optional(best.front());
}

bool areInverse(const TableHead& head, std::size_t first, std::size_t second)
{
    std::vector<double> products = head.numbersIn(head.sideColumnAt(first));
    const std::vector<double> others = head.numbersIn(head.sideColumnAt(second));
    if (products.empty() || products.size() != others.size())
        return false;
    std::ranges::transform(products, others, products.begin(), std::multiplies());
    const auto [least, most] = std::ranges::minmax(products);
    return most < 1.05 * least
        && unitThatGives((least + most) / 2, std::chrono::milliseconds(950), std::chrono::milliseconds(1050));
}

std::optional<Column> clockOfSamples(const TableHead& head, std::size_t values, double fps,
                                     std::optional<TimeUnit> givenUnit)
{
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        std::optional<TimeUnit> unit = statedUnit(head, i);
        if (i == values || (!unit && !namesClock(meaningOfName(head.header.names()[i]).rank)))
            continue;
        unit = givenUnit ? givenUnit : unit;
        Column clock = head.columnAt(i, unit.value_or(TimeUnit::Milliseconds));
        const ColumnShape shape(head.clockNumbersIn(clock));
        if (!shape.rises || areInverse(head, i, values))
            continue;
        if (const Duration frame = frameTimeAt(fps); !unit && frame < std::chrono::hours(1))
            unit = unitThatGives(shape.step, frame * 2 / 3, frame * 3 / 2);
        if (!unit)
            unit = unitThatGives(shape.step, std::chrono::milliseconds(50), std::chrono::seconds(50));
        if (unit) {
            clock.unit = *unit;
            return clock;
        }
    }
    return std::nullopt;
}

void takeAsSamples(ColumnPlan& plan, const TableHead& head, const std::optional<Column>& clock,
                   FrameSink& sink)
{
    plan.clock = clock;
    plan.samplePeriod = clock ? usualStepOf(head, *clock) : std::chrono::seconds(1);
    if (!clock)
        sink.warn(Core::tr("The file has no clock. Each of its rows was taken to stand for one second."));
}

ColumnPlan planForRates(const TableHead& head, std::size_t index, FrameSink& sink)
{
    ColumnPlan plan{.column = head.sideColumnAt(index), .meaning = ColumnMeaning::Rates};
    const ColumnShape rates(head.ratesIn(plan.column));
    if (rates.usual == 0)
        throw Error(Core::tr("it holds no frames"));
    const bool wasChosen = head.options.column || head.options.meaning;
    const auto clock = clockOfSamples(head, index, rates.usual, head.options.unit);
    if (head.options.meaning == ColumnMeaning::Samples
        || (clock && toSeconds(usualStepOf(head, *clock)) * rates.usual > mostFramesInRow)) {
        takeAsSamples(plan, head, clock, sink);
        return plan;
    }
    // Each frame's timestamp says more than a rate, which may be smoothed.
    if (clock)
        return wasChosen ? plan : ColumnPlan{.column = *clock, .meaning = ColumnMeaning::Timestamps};
    if (head.options.meaning)
        return plan;
    // Whole numbers are counts of frames, as in FRAPS's log of each second.
    if (!rates.areWhole || numbersItsFrames(head) || std::ssize(head.header.names()) > 1)
        head.ask(
            Core::tr("{} holds frame rates, and no clock tells whether each is one frame's or an average",
                     head.titleOf(index)),
            {.unclear = Unclear::Meaning,
             .choices = {"rates", "samples"},
             .likelyColumn = index,
             .likelyMeaning = ColumnMeaning::Rates});
    takeAsSamples(plan, head, std::nullopt, sink);
    return plan;
}

TableFormat ovrMetricsFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return header.has("timestamp") && header.has("averageframerate")
                        && header.has("staleframecount");
                },
            .open = [](const TableHead& head, FrameSink& sink) -> std::unique_ptr<RowReader> {
                const TimeUnit unit = head.options.unit.value_or(TimeUnit::Milliseconds);
                return std::make_unique<ColumnReader>(
                    head, sink,
                    ColumnPlan{.format = "ovr",
                               .column = *head.sideColumn("averageframerate"),
                               .meaning = ColumnMeaning::Rates,
                               .clock = head.columnAt(*head.header.find("timestamp"), unit),
                               .samplePeriod = std::chrono::seconds(1),
                               .series = {.spellings = ovrSpellings}});
            },
            .ownColumn = "averageframerate",
            .ownMeaning = ColumnMeaning::Rates,
            .otherMeaning = ColumnMeaning::Samples};
}

} // namespace stepscope
