#pragma once

#include "lows.h"
#include "statistics.h"

#include <span>

namespace stepscope {

/// Some frames under a name, with their statistics.
struct Subject {
    std::string name;
    Capture capture;
    FrameRange range;
    Statistics statistics;
    /// It has no statistics yet, and is to be cut down to its play first.
    bool wantsOnlyPlay = false;

    [[nodiscard]] static Subject of(std::string name, Capture capture, FrameRange range);
    /// The name, marked if the log is sampled.
    [[nodiscard]] std::string title() const;
};

/// Infinite when only the baseline is zero. Empty if either value is.
[[nodiscard]] std::optional<double> changePercent(std::optional<double> baseline,
                                                  std::optional<double> value);

/// One figure of several captures.
struct FigureRow {
    /// Describes the figure. Its own value is of no account.
    Metric metric;
    std::vector<std::optional<double>> values;

    /// From the first capture, such as "+4.2 %". It has no verdict, since single captures do not show their
    /// noise.
    [[nodiscard]] std::string changeText(std::size_t column) const;
};

/// Picks among each series's and zone's figures by the last word of the key, such as "mean" or "self_ms".
using NamedFigures = bool (*)(const std::string& word);

/// A row for each figure that any of the captures has, in the order of `Metric::Group`.
[[nodiscard]] std::vector<FigureRow> figureRows(std::span<const Statistics* const> captures,
                                                NamedFigures named);
[[nodiscard]] std::vector<FigureRow> figureRows(std::span<const Subject> subjects, NamedFigures named);

/// Each figure and system fact, with a column for each subject.
[[nodiscard]] std::string comparisonCsv(std::span<const Subject> subjects);
/// More than these get a row each, with only a few figures.
inline constexpr std::size_t mostSubjectsAsColumns = 4;
/// Aligned tables for a terminal. It also serves for one subject.
[[nodiscard]] std::string comparisonText(std::span<const Subject> subjects, LowChoice lows = {});

} // namespace stepscope
