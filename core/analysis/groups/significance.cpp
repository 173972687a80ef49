#include "significance.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stepscope {
namespace {

// Long doubles would take several times as long.
using Student = boost::math::students_t_distribution<
    double, boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

double studentQuantile(double freedom, double probability)
{
    return quantile(Student(freedom), probability);
}

void borrowNoise(Spread& a, Spread& b)
{
    a.variance = a.count > 1 ? a.variance : b.variance;
    b.variance = b.count > 1 ? b.variance : a.variance;
}

} // namespace

double errorsToEachSide(double freedom, double rate)
{
    return studentQuantile(freedom, 1 - rate / 2);
}

double twoSidedP(double freedom, double t)
{
    return std::isfinite(t) ? 2 * cdf(complement(Student(freedom), std::abs(t))) : 0;
}

Spread Spread::of(std::span<const double> values)
{
    // Welford's method, which gives equal values their own mean and no variance, exactly.
    Spread spread;
    double squares = 0;
    for (const double value : values) {
        const double step = value - spread.mean;
        spread.mean += step / ++spread.count;
        squares += step * (value - spread.mean);
    }
    spread.variance = spread.count > 1 ? squares / (spread.count - 1) : 0;
    return spread;
}

Spread Spread::roundedTo(double step) const
{
    return {
        .count = count, .mean = mean, .variance = count > 1 ? std::max(variance, step * step / count) : 0};
}

std::optional<double> Spread::margin(double rate) const
{
    if (count < 2)
        return std::nullopt;
    return errorsToEachSide(count - 1, rate) * std::sqrt(variance / count);
}

std::optional<Uncertainty> testDifference(Spread a, Spread b, double rate)
{
    if (a.count < 1 || b.count < 1 || a.count + b.count < 3)
        return std::nullopt;
    borrowNoise(a, b);
    const double difference = b.mean - a.mean;
    const double ofA = a.variance / a.count;
    const double ofB = b.variance / b.count;
    if (!std::isfinite(ofA + ofB) || !std::isfinite(difference))
        return std::nullopt;
    const bool isRounding = std::abs(difference) <= 1e-9 * std::abs(a.mean);
    if (ofA + ofB == 0)
        return Uncertainty{.margin = 0, .p = isRounding ? 1.0 : 0.0};

    const auto tested = [&](double variance, double freedom) {
        const double error = std::sqrt(variance);
        return Uncertainty{.margin = errorsToEachSide(freedom, rate) * error,
                           .p = isRounding ? 1 : twoSidedP(freedom, difference / error)};
    };
    const double freedom = a.count + b.count - 2;
    const double pooled = (a.variance * (a.count - 1) + b.variance * (b.count - 1)) / freedom;
    const Uncertainty student = tested(pooled / a.count + pooled / b.count, freedom);
    if (a.count == 1 || b.count == 1)
        return student;
    // Welch's alone trusts a small group whose runs agree by chance. Student's alone trusts a small group
    // that is the noisier one.
    const double share = ofA / (ofA + ofB);
    const Uncertainty welch =
        tested(ofA + ofB, 1 / (share * share / (a.count - 1) + (1 - share) * (1 - share) / (b.count - 1)));
    return {{.margin = std::max(student.margin, welch.margin), .p = std::max(student.p, welch.p)}};
}

std::vector<double> holmAdjusted(std::span<const double> ps)
{
    std::vector<std::size_t> order(ps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return ps[index]; });
    std::vector<double> adjusted(ps.size());
    double highest = 0;
    for (std::size_t left = ps.size(); const std::size_t index : order) {
        highest = std::max(highest, static_cast<double>(left--) * ps[index]);
        adjusted[index] = std::min(highest, 1.0);
    }
    return adjusted;
}

std::optional<int> runsToShow(double difference, Spread a, Spread b, int mostRuns, double rate)
{
    constexpr double power = 0.8;
    borrowNoise(a, b);
    for (int runs = 2; runs <= mostRuns && difference != 0; ++runs) {
        const double freedom = 2.0 * (runs - 1);
        const double errors = errorsToEachSide(freedom, rate) + studentQuantile(freedom, power);
        if (std::abs(difference) >= errors * std::sqrt((a.variance + b.variance) / runs))
            return runs;
    }
    return std::nullopt;
}

std::optional<std::size_t> findOutlier(std::span<const double> values, Spread other)
{
    // Grubbs's test at 1 %, with the noise of both groups. A run within 3 % of the rest is not worth a word.
    constexpr double rate = 0.01;
    constexpr double leastShare = 0.03;
    if (values.size() < 3)
        return std::nullopt;
    const double mean = Spread::of(values).mean;
    const auto farthest =
        std::ranges::max_element(values, {}, [mean](double value) { return std::abs(value - mean); });
    std::vector<double> rest(values.begin(), farthest);
    rest.insert(rest.end(), farthest + 1, values.end());
    const Spread own = Spread::of(rest);
    const double distance = std::abs(*farthest - own.mean);
    if (distance <= leastShare * std::abs(own.mean))
        return std::nullopt;

    const auto standsOut = [&](double variance, double freedom) {
        return twoSidedP(freedom, distance / std::sqrt(variance * (1 + 1 / own.count))) * (own.count + 1)
            < rate;
    };
    const double otherFreedom = std::max(other.count - 1, 0.0);
    const double freedom = own.count - 1 + otherFreedom;
    const double pooled = (own.variance * (own.count - 1) + other.variance * otherFreedom) / freedom;
    // The first serves when the other group has an odd run of its own. A quieter group must not make this
    // one's ordinary noise look odd, so the second never takes less than this group's.
    if (standsOut(own.variance, own.count - 1) || standsOut(std::max(pooled, own.variance), freedom))
        return static_cast<std::size_t>(farthest - values.begin());
    return std::nullopt;
}

} // namespace stepscope
