#include "group_gates.h"

#include "base/median.h"

namespace stepscope {
namespace {

GateOutcome outcomeOf(const Gate& gate, bool hasFailed, ValueRange interval, std::string text)
{
    using enum GateOutcome::Result;
    const bool isSettled =
        interval.min == interval.max || gate.limit() < interval.min || gate.limit() > interval.max;
    const GateOutcome::Result unlessFailed = isSettled ? Passed : Unclear;
    return {.result = hasFailed ? Failed : unlessFailed, .text = std::move(text), .isSettled = isSettled};
}

GateOutcome judgeMean(const Gate& gate, const RunGroup& group, double rate)
{
    const Metric metric = requiredMetric({&group, 1}, gate.key());
    const std::vector<double> values = group.valuesOf(gate.key());
    const Spread spread = Spread::of(values);
    std::string text =
        Core::tr("{}: the mean of {} is {}", gate.condition(), group.name, metric.textOf(spread.mean));
    ValueRange interval{.min = spread.mean, .max = spread.mean};
    // No further run takes back the first hitch.
    const bool isOffZero = gate.limit() == 0 && !metric.mayBeNegative && spread.mean > 0;
    if (spread.variance > 0 && !isOffZero) {
        interval = intervalOfMean(metric, values, rate).value();
        text = Core::tr("{}, with a 95 % interval of {}", text,
                        Core::tr("{} to {}", metric.textOf(interval.min), metric.textOf(interval.max)));
    }
    return outcomeOf(gate, gate.holds(spread.mean), interval, std::move(text));
}

GateOutcome judgeChange(const Gate& gate, const Change& change)
{
    const double percent = change.percent();
    if (change.isSame)
        return judgeByLimit(gate, percent,
                            Core::tr("{}: the figure is the same in every run", gate.condition()));
    if (!change.uncertainty)
        return judgeSingleRuns(gate, change);
    const auto inPercent = [&](double difference) {
        return changePercent(change.before.mean, change.before.mean + difference).value();
    };
    // A gate that demands a gain fails on no change, so noise is no excuse there.
    return outcomeOf(gate, gate.holds(percent) && (change.isReal || gate.holds(0)),
                     {.min = inPercent(change.interval().min), .max = inPercent(change.interval().max)},
                     Core::tr("{}: the change is {}", gate.condition(), change.amountAndInterval()));
}

} // namespace

std::string GateOutcome::sentence() const
{
    if (result != Result::Unclear)
        return result == Result::Failed ? Core::tr("Failed {}.", text) : Core::tr("Passed {}.", text);
    switch (ifUnclear) {
    case IfUnclear::Fail: return Core::tr("Unclear {}. That counts as failed.", text);
    case IfUnclear::Skip: return Core::tr("Unclear {}. That counts as skipped.", text);
    case IfUnclear::Pass: break;
    }
    return Core::tr("Unclear {}. That counts as passed.", text);
}

GateOutcome judge(const Gate& gate, const GroupPair& groups, int looks, IfUnclear ifUnclear)
{
    const double rate = rateOfEachLook(looks);
    GateOutcome outcome = gate.isRelative() ? judgeChange(gate, changeIn(groups, gate.key(), rate))
                                            : judgeMean(gate, groups[1], rate);
    outcome.ifUnclear = ifUnclear;
    if (!outcome.isSettled && ifUnclear == IfUnclear::Skip)
        outcome.result = GateOutcome::Result::Unclear;
    return outcome;
}

GateOutcome judgeByLimit(const Gate& gate, double measured, std::string text)
{
    return outcomeOf(gate, gate.holds(measured), {.min = measured, .max = measured}, std::move(text));
}

GateOutcome judgeSingleRuns(const Gate& gate, const Change& change)
{
    return judgeByLimit(gate, change.percent(),
                        Core::tr("{}: the change is {}, and with one run a side the limit alone decides",
                                 gate.condition(), change.amountText()));
}

std::vector<std::string> remarksOf(std::span<const GateOutcome> gates, std::span<const std::string> cautions)
{
    std::vector<std::string> remarks = eachOf(gates, &GateOutcome::sentence);
    for (const std::string& caution : cautions)
        remarks.push_back(Core::tr("Note: {}", caution));
    return remarks;
}

bool needMoreRuns(std::span<const GateOutcome> gates)
{
    const auto hasClearlyFailed = [](const GateOutcome& gate) {
        return gate.isSettled && gate.result == GateOutcome::Result::Failed;
    };
    return std::ranges::none_of(gates, hasClearlyFailed)
        && !std::ranges::all_of(gates, &GateOutcome::isSettled);
}

std::vector<int> plannedLooks(int mostRuns)
{
    std::vector<int> looks;
    for (int runs = 4; runs + 1 < mostRuns; runs += (runs + 2) / 4 * 2)
        looks.push_back(runs);
    looks.push_back(mostRuns);
    return looks;
}

} // namespace stepscope
