#pragma once

#include "analysis/statistics/metric.h"
#include "loop/enum_words.h"
#include "significance.h"

namespace stepscope {

enum class Verdict : std::uint8_t { Unclear, Better, Worse };
template <>
inline constexpr std::array enumWords<Verdict>{"unclear", "better", "worse"};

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

    [[nodiscard]] static Change of(Metric metric, std::span<const double> before,
                                   std::span<const double> after);

    [[nodiscard]] double difference() const { return after.mean - before.mean; }
    // In percent of the baseline's mean, and infinite if only that is zero.
    [[nodiscard]] double percent() const;
    [[nodiscard]] std::optional<double> lowPercent() const;
    [[nodiscard]] std::optional<double> highPercent() const;
    /// Unclear too for a real change in a figure of which neither more nor less is better.
    [[nodiscard]] Verdict verdict() const;

    /// Such as "+4.2 %", or from a baseline of zero "+3 ms".
    [[nodiscard]] std::string amountText() const;
    /// Such as "+1.0 % to +7.4 %". Empty where noise cannot be judged.
    [[nodiscard]] std::string intervalText() const;
    /// "better", "worse", "higher", "lower", "same" or "unclear".
    [[nodiscard]] std::string verdictText() const;
};

} // namespace stepscope
