#pragma once

#include <optional>
#include <span>
#include <vector>

namespace stepscope {

/// The chance of calling noise a change that is accepted. Intervals hold the truth the rest of the time.
inline constexpr double falseAlarmRate = 0.05;

/// The same for each look, if a result is looked at this often while its runs come in (Bonferroni's rule).
[[nodiscard]] constexpr double rateOfEachLook(int looks)
{
    return falseAlarmRate / looks;
}

/// How many standard errors an interval reaches to each side, if it may miss the truth at this rate.
[[nodiscard]] double errorsToEachSide(double freedom, double rate);
/// The chance of an error of `t` standard errors or more, to either side.
[[nodiscard]] double twoSidedP(double freedom, double t);

/// One figure of several runs.
struct Spread {
    double count = 0;
    double mean = 0;
    /// Between the runs. Zero for one run.
    double variance = 0;

    [[nodiscard]] static Spread of(std::span<const double> values);
    /// As noisy at least as if one run had read `step` apart from the rest.
    [[nodiscard]] Spread roundedTo(double step) const;
    /// How far the interval of the mean reaches to each side. Empty for one run.
    [[nodiscard]] std::optional<double> margin(double rate = falseAlarmRate) const;
};

/// How sure the difference of two means is.
struct Uncertainty {
    /// The interval reaches this far to each side of the difference.
    double margin = 0;
    /// The chance of a difference this large between equal builds.
    double p = 1;
};

/// The less sure of Welch's t test and Student's. A side with one run is taken to be as noisy as the other.
/// Empty for one run on each side.
[[nodiscard]] std::optional<Uncertainty> testDifference(Spread a, Spread b, double rate = falseAlarmRate);

/// Holm's correction: each p as it stands once the number of tests is allowed for.
[[nodiscard]] std::vector<double> holmAdjusted(std::span<const double> ps);

/// The runs a side that would show a true difference of this size four times in five. Empty if that is more
/// than `mostRuns`.
[[nodiscard]] std::optional<int> runsToShow(double difference, Spread a, Spread b, int mostRuns, double rate);

/// The index of a value that is far outside the noise of the rest, and of `other`, if there is one.
[[nodiscard]] std::optional<std::size_t> findOutlier(std::span<const double> values, Spread other);

} // namespace stepscope
