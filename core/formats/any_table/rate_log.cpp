#include "rate_log.h"

#include "base/translate.h"
#include "column_meaning.h"
#include "column_shape.h"
#include "formats/tools/formats.h"

#include <algorithm>

namespace stepscope {
namespace {

/// Rows that are more frames apart than this are samples.
constexpr double mostFramesInRow = 1.5;

/// A rising column whose name or unit makes it a time.
std::optional<Column> clockOfRates(const TableHead& head, std::size_t rates, double fps)
{
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        std::optional<TimeUnit> unit = statedUnit(head, i);
        if (i == rates || (!unit && !namesClock(meaningOfName(head.header.names()[i]).rank)))
            continue;
        unit = head.options.unit ? head.options.unit : unit;
        Column clock = head.columnAt(i, unit.value_or(TimeUnit::Milliseconds));
        const ColumnShape shape(head.clockNumbersIn(clock));
        if (!shape.rises || areInverse(head, i, rates))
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

ColumnPlan planForRates(const TableHead& head, std::size_t index, FrameSink& sink)
{
    ColumnPlan plan{.column = head.sideColumnAt(index), .meaning = ColumnMeaning::Rates};
    const ColumnShape rates(head.ratesIn(plan.column));
    if (rates.usual == 0)
        throw Error(Core::tr("it holds no frames"));
    const bool wasChosen = head.options.column || head.options.meaning;
    if (const auto clock = clockOfRates(head, index, rates.usual)) {
        const double period =
            ColumnShape(head.clockNumbersIn(*clock)).step * static_cast<double>(clock->unit);
        if (period * rates.usual / 1e9 > mostFramesInRow) {
            plan.clock = clock;
            plan.samplePeriod =
                Duration(std::llround(std::min(period, static_cast<double>(limits::maxDuration.count()))));
        } else if (!wasChosen) { // each frame's timestamp says more than a rate, which may be smoothed
            plan = {.column = *clock, .meaning = ColumnMeaning::Timestamps};
        }
        return plan;
    }
    if (head.options.meaning)
        return plan;
    // Whole numbers are counts of frames, as in FRAPS's log of each second.
    if (!rates.areWhole || numbersItsFrames(head) || std::ssize(head.header.names()) > 1)
        head.ask(
            Core::tr("{} holds frame rates, and no clock tells whether each is one frame's or an average",
                     head.titleOf(index)),
            {.unclear = Unclear::Meaning, .likelyColumn = index, .likelyMeaning = ColumnMeaning::Rates});
    sink.warn(Core::tr("The file has no clock. Each of its rates was taken for the mean of one second."));
    plan.samplePeriod = std::chrono::seconds(1);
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
            .ownMeaning = ColumnMeaning::Rates};
}

} // namespace stepscope
