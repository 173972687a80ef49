#pragma once

#include "statistics.h"

#include <span>

namespace stepscope {

/// Some frames under a name, with their statistics.
struct Subject {
    std::string name;
    Capture capture;
    FrameRange range;
    Statistics statistics;

    [[nodiscard]] static Subject of(std::string name, Capture capture, FrameRange range);
    /// The name, marked if the log is sampled.
    [[nodiscard]] std::string title() const;
};

/// Infinite when only the baseline is zero. Empty if either value is.
[[nodiscard]] std::optional<double> changePercent(std::optional<double> baseline,
                                                  std::optional<double> value);

struct ComparisonCell {
    Metric metric;
    /// From the first subject. Empty for that subject itself.
    std::optional<double> changePercent;

    /// Such as "+4.2 % worse". Empty if there is no change to tell.
    [[nodiscard]] std::string changeText() const;
};

/// One row for each metric that any subject has, and in it one cell for each subject.
[[nodiscard]] std::vector<std::vector<ComparisonCell>> comparisonRows(std::span<const Subject> subjects);

[[nodiscard]] std::string comparisonCsv(std::span<const Subject> subjects);
/// An aligned table for a terminal. It also serves for one subject.
[[nodiscard]] std::string comparisonText(std::span<const Subject> subjects);

} // namespace stepscope
