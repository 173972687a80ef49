#pragma once

#include "analysis/statistics/metric.h"
#include "loop/enum_words.h"
#include "model/capture.h"
#include "significance.h"

namespace stepscope {

enum class Verdict : std::uint8_t { Unclear, Better, Worse };
template <>
inline constexpr auto enumWords<Verdict> = std::array{"unclear", "better", "worse"};

/// The step in which a figure moves, as far as these runs tell, or zero. Runs that agree on such a figure
/// prove little.
[[nodiscard]] double stepSizeOf(const Metric& metric, std::vector<double> values);

/// The interval of these runs' mean, cut off where the figure would be negative. Empty for one run.
[[nodiscard]] std::optional<ValueRange>
intervalOfMean(const Metric& metric, const std::vector<double>& values, double rate = falseAlarmRate);

/// How one figure differs between two groups of runs.
struct Change {
    /// Describes the figure. Its own value is of no account.
    Metric metric;
    /// Of the runs' values.
    Spread before;
    Spread after;
    /// Empty where noise cannot be judged.
    std::optional<Uncertainty> uncertainty = std::nullopt;
    /// It is more than noise. For any but the main figure, that allows for the number of figures.
    bool isReal = false;
    /// Every run of both groups has one value.
    bool isSame = false;

    [[nodiscard]] static Change of(Metric metric, std::span<const double> before,
                                   std::span<const double> after, double rate = falseAlarmRate);

    [[nodiscard]] double difference() const { return after.mean - before.mean; }
    /// The interval of the difference, cut off where the figure would be negative. It needs `uncertainty`.
    [[nodiscard]] ValueRange interval() const;
    // In percent of the baseline's mean, and infinite if only that is zero.
    [[nodiscard]] double percent() const;
    [[nodiscard]] std::optional<double> lowPercent() const;
    [[nodiscard]] std::optional<double> highPercent() const;
    /// Unclear too for a real change in a figure of which neither more nor less is better.
    [[nodiscard]] Verdict verdict() const;

    /// Such as "+4.2 %", or from a baseline of zero "+3 ms".
    [[nodiscard]] std::string amountText() const;
    /// Such as "+1.0 % to +7.4 %". A dash where there is none to tell.
    [[nodiscard]] std::string intervalText() const;
    /// Such as "+4.2 %, with a 95 % interval of +1.0 % to +7.4 %". It needs `uncertainty`.
    [[nodiscard]] std::string amountAndInterval() const;
    /// "better", "worse", "higher", "lower", "same" or "unclear".
    [[nodiscard]] std::string verdictText() const;
};

/// Judges each anew by Holm's method, so that chance calls out any of them at no more than this rate.
void allowForTheirNumber(std::span<Change> changes, double rate);

} // namespace stepscope
