#include "change.h"

#include "analysis/statistics/comparison.h"

#include <cmath>

namespace stepscope {
namespace {

std::string signedAmount(const Change& change, double difference)
{
    if (change.before.mean == 0 && change.after.mean != 0)
        return (difference > 0 ? "+" : "") + change.metric.textOf(difference);
    const double percent = difference == 0 ? 0 : 100 * difference / std::abs(change.before.mean);
    if (std::abs(percent) >= 1e6)
        return fmt::format("{:+.2g} %", percent);
    return fmt::format("{:+.{}f} %", percent, percent != 0 && std::abs(percent) < 0.1 ? 3 : 1);
}

} // namespace

double stepSizeOf(const Metric& metric, std::vector<double> values)
{
    if (metric.isOfWholeReadings)
        std::ranges::transform(values, values.begin(), [](double value) { return std::round(value); });
    const bool areWhole =
        std::ranges::all_of(values, [](double value) { return value == std::round(value); });
    const double least = areWhole ? 1 : 0;
    const std::size_t count = values.size();
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    if (values.size() == count || values.size() == 1 || metric.key.ends_with("avg_fps"))
        return least;

    // Values repeat, as a clock's do that moves by 15 MHz. The step may be the least gap between them, but
    // a gap that is a large part of the figure is no rounding.
    const double largestShare = metric.group == Metric::Group::Series ? 0.1 : 0.05;
    double step = largestShare * std::max(std::abs(values.front()), std::abs(values.back()));
    for (std::size_t i = 1; i < values.size(); ++i)
        step = std::min(step, values[i] - values[i - 1]);
    return std::max(step, least);
}

std::optional<ValueRange> intervalOfMean(const Metric& metric, const std::vector<double>& values, double rate)
{
    const Spread spread = Spread::of(values);
    const auto margin = spread.roundedTo(stepSizeOf(metric, values)).margin(rate);
    if (!margin)
        return std::nullopt;
    const double low = spread.mean - *margin;
    const bool mayBeNegative = metric.mayBeNegative || std::ranges::min(values) < 0;
    return ValueRange{.min = mayBeNegative ? low : std::max(low, 0.0), .max = spread.mean + *margin};
}

Change Change::of(Metric metric, std::span<const double> before, std::span<const double> after, double rate)
{
    Change change{.metric = std::move(metric), .before = Spread::of(before), .after = Spread::of(after)};
    std::vector<double> values(before.begin(), before.end());
    values.insert(values.end(), after.begin(), after.end());
    const auto [least, most] = std::ranges::minmax(values);
    change.isSame = least == most;
    change.metric.mayBeNegative = change.metric.mayBeNegative || least < 0;
    const double step = change.isSame && least == 0 ? 0 : stepSizeOf(change.metric, std::move(values));
    change.before = change.before.roundedTo(step);
    change.after = change.after.roundedTo(step);
    change.uncertainty = testDifference(change.before, change.after, rate);
    change.isReal = change.uncertainty && change.uncertainty->p < rate;
    return change;
}

ValueRange Change::interval() const
{
    const double margin = uncertainty.value().margin;
    const double low = difference() - margin;
    return {.min = metric.mayBeNegative ? low : std::max(low, -before.mean), .max = difference() + margin};
}

double Change::percent() const
{
    return changePercent(before.mean, after.mean).value_or(0);
}

std::optional<double> Change::lowPercent() const
{
    return uncertainty && std::isfinite(percent()) ? changePercent(before.mean, before.mean + interval().min)
                                                   : std::nullopt;
}

std::optional<double> Change::highPercent() const
{
    return uncertainty && std::isfinite(percent()) ? changePercent(before.mean, before.mean + interval().max)
                                                   : std::nullopt;
}

Verdict Change::verdict() const
{
    if (!isReal || metric.better == Better::Neither)
        return Verdict::Unclear;
    return (difference() > 0) == (metric.better == Better::Higher) ? Verdict::Better : Verdict::Worse;
}

std::string Change::amountText() const
{
    return signedAmount(*this, difference());
}

std::string Change::intervalText() const
{
    if (!uncertainty || isSame)
        return "-";
    return Core::tr("{} to {}", signedAmount(*this, interval().min), signedAmount(*this, interval().max));
}

std::string Change::amountAndInterval() const
{
    return isSame ? Core::tr("the same in every run")
                  : Core::tr("{}, with a 95 % interval of {}", amountText(), intervalText());
}

std::string Change::verdictText() const
{
    if (verdict() != Verdict::Unclear)
        return verdict() == Verdict::Better ? Core::tr("better") : Core::tr("worse");
    if (isReal)
        return difference() > 0 ? Core::tr("higher") : Core::tr("lower");
    return isSame ? Core::tr("same") : Core::tr("unclear");
}

void allowForTheirNumber(std::span<Change> changes, double rate)
{
    // A figure that is the same in every run is no test, and must not weaken the others.
    std::vector<Change*> tested;
    std::vector<double> ps;
    for (Change& change : changes) {
        if (change.uncertainty && !change.isSame) {
            tested.push_back(&change);
            ps.push_back(change.uncertainty->p);
        }
    }
    const std::vector<double> adjusted = holmAdjusted(ps);
    for (std::size_t i = 0; i < tested.size(); ++i)
        tested[i]->isReal = adjusted[i] < rate;
}

} // namespace stepscope
