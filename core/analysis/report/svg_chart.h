#pragma once

#include "analysis/statistics/curves.h"

#include <functional>
#include <span>

namespace stepscope {

/// Colours that colour-blind people can tell apart (Okabe and Ito's), as "#rrggbb". They repeat.
[[nodiscard]] std::string_view seriesColour(std::size_t index);

/// A line chart for the HTML report. Its y axis takes in zero.
struct SvgChart {
    static constexpr int plotWidth = 860;

    std::string xTitle;
    std::string yTitle;
    std::vector<std::vector<CurvePoint>> lines{};
    /// For the legend, which one line alone has only if asked.
    std::vector<std::string> names{};
    bool alwaysHasLegend = false;
    /// For the line of the same index, the outline of a shaded area.
    std::vector<std::vector<CurvePoint>> bands{};
    /// Points to ring.
    std::vector<CurvePoint> marks{};
    double xFrom = 0;
    /// The x axis reaches at least this far.
    double xTo = 0;
    int plotHeight = 230;
    /// Labels the x axis at whole numbers. Without it, the labels are round numbers.
    std::function<std::string(double)> wholeLabel = nullptr;

    void add(std::string name, std::vector<CurvePoint> line);
    [[nodiscard]] std::string markup() const;
};

/// Round values within the range, at most eight steps apart from first to last.
[[nodiscard]] std::vector<double> roundTicks(ValueRange range);

/// The tag that begins a chart as wide as the page. `label` is for screen readers.
[[nodiscard]] std::string svgOpening(double height, const std::string& label);

/// `anchor` is "start", "middle" or "end".
[[nodiscard]] std::string svgText(double x, double y, std::string_view anchor, const std::string& text);

} // namespace stepscope
