#pragma once

#include "curves.h"

#include <functional>
#include <span>

namespace stepscope {

/// Colours that colour-blind people can tell apart (Okabe and Ito's), as "#rrggbb". They repeat.
[[nodiscard]] std::string_view seriesColour(std::size_t index);

/// A line chart for the HTML report. Both axes start at zero.
struct SvgChart {
    static constexpr int plotWidth = 860;

    std::string xTitle;
    std::string yTitle;
    std::vector<std::vector<CurvePoint>> lines{};
    /// Labels the x axis at whole numbers. Without it, the labels are round numbers.
    std::function<std::string(double)> wholeLabel = nullptr;

    [[nodiscard]] std::string markup() const;
};

/// A short piece of a line as the chart draws it, for a legend.
[[nodiscard]] std::string svgSwatch(std::size_t index);

} // namespace stepscope
