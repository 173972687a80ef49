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

Change Change::of(Metric metric, std::span<const double> before, std::span<const double> after)
{
    Change change{.metric = std::move(metric), .before = Spread::of(before), .after = Spread::of(after)};
    Spread a = change.before;
    Spread b = change.after;
    // Small counts often agree by chance. They are still only as exact as rounding to whole numbers is.
    if (change.metric.kind == Metric::Kind::Count && a.variance + b.variance == 0 && a.mean != b.mean)
        a.variance = b.variance = 1.0 / 12;
    change.uncertainty = testDifference(a, b);
    change.isReal = change.uncertainty && change.uncertainty->p < falseAlarmRate;
    return change;
}

double Change::percent() const
{
    return changePercent(before.mean, after.mean).value_or(0);
}

std::optional<double> Change::lowPercent() const
{
    return uncertainty ? changePercent(before.mean, after.mean - uncertainty->margin) : std::nullopt;
}

std::optional<double> Change::highPercent() const
{
    return uncertainty ? changePercent(before.mean, after.mean + uncertainty->margin) : std::nullopt;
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
    if (!uncertainty)
        return {};
    return Core::tr("{} to {}", signedAmount(*this, difference() - uncertainty->margin),
                    signedAmount(*this, difference() + uncertainty->margin));
}

std::string Change::verdictText() const
{
    if (verdict() != Verdict::Unclear)
        return verdict() == Verdict::Better ? Core::tr("better") : Core::tr("worse");
    if (isReal)
        return difference() > 0 ? Core::tr("higher") : Core::tr("lower");
    return difference() == 0 && before.variance + after.variance == 0 ? Core::tr("same")
                                                                      : Core::tr("unclear");
}

} // namespace stepscope
