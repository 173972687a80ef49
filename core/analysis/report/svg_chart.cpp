#include "svg_chart.h"

#include "analysis/statistics/metric.h"
#include "base/numbers.h"
#include "base/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace stepscope {
namespace {

std::string strokeOf(std::size_t index)
{
    constexpr std::array<std::string_view, 4> dashes{"none", "7 3", "2 2", "9 3 2 3"};
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="1.3" stroke-dasharray="{}")",
                       seriesColour(index), dashes[index % dashes.size()]);
}

} // namespace

std::string_view seriesColour(std::size_t index)
{
    constexpr std::array<std::string_view, 6> colours{"#0072b2", "#d55e00", "#009e73",
                                                      "#cc79a7", "#e69f00", "#56b4e9"};
    return colours[index % colours.size()];
}

std::vector<double> roundTicks(ValueRange range)
{
    constexpr int mostSteps = 8;
    const double step = roundStep(range.max - range.min, mostSteps);
    std::vector<double> ticks;
    for (int i = 0; i <= mostSteps; ++i) {
        if (const double tick = (std::ceil(range.min / step) + i) * step; tick <= range.max)
            ticks.push_back(tick);
    }
    return ticks;
}

std::string svgOpening(double height, const std::string& label)
{
    return fmt::format(R"(<svg class="chart" viewBox="0 0 960 {}" role="img" aria-label="{}">)", height,
                       htmlEscaped(label));
}

std::string svgText(double x, double y, std::string_view anchor, const std::string& text)
{
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                       htmlEscaped(text));
}

void SvgChart::add(std::string name, std::vector<CurvePoint> line)
{
    names.push_back(std::move(name));
    lines.push_back(std::move(line));
}

std::string SvgChart::markup() const
{
    constexpr double left = 64;
    constexpr double top = 26;
    const double bottom = top + plotHeight;
    CurvePoint most{.x = std::max(xTo, xFrom + 1e-6), .y = 1e-9};
    double lowest = 0;
    const auto takeIn = [&](const std::vector<CurvePoint>& points) {
        for (const CurvePoint& point : points) {
            most = {.x = std::max(most.x, point.x), .y = std::max(most.y, std::min(point.y, 1e300) * 1.07)};
            lowest = std::min(lowest, std::max(point.y, -1e300));
        }
    };
    std::ranges::for_each(lines, takeIn);
    std::ranges::for_each(bands, takeIn);
    takeIn(marks);
    const auto xAt = [&](double x) { return left + (x - xFrom) / (most.x - xFrom) * plotWidth; };
    const auto yAt = [&](double y) { return bottom - (y - lowest) / (most.y - lowest) * plotHeight; };
    const auto pointsOf = [&](const std::vector<CurvePoint>& curve) {
        std::string points;
        for (const CurvePoint& point : curve)
            points += fmt::format("{:.1f},{:.1f} ", xAt(point.x), yAt(point.y));
        return points;
    };

    std::string svg = svgOpening(bottom + 44, yTitle);
    const double yStep = roundStep(most.y - lowest, plotHeight / 24.0);
    for (int i = static_cast<int>(std::ceil(lowest / yStep)); i * yStep <= most.y; ++i) {
        svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}h{}"/>)", left, yAt(i * yStep), plotWidth);
        svg += svgText(left - 6, yAt(i * yStep) + 4, "end", roundedText(i * yStep));
    }
    const double xStep = wholeLabel ? 1 : roundStep(most.x - xFrom, 10);
    const double firstTick = std::ceil(xFrom / xStep) * xStep;
    for (int i = 0; i <= 10 && firstTick + i * xStep <= most.x; ++i) {
        const double x = firstTick + i * xStep;
        svg += fmt::format(R"(<path class="grid" d="M{:.1f} {}v{}"/>)", xAt(x), top, plotHeight);
        svg += svgText(xAt(x), bottom + 16, "middle", wholeLabel ? wholeLabel(x) : formatNumber(x, 6));
    }
    svg += svgText(left, top - 10, "start", yTitle)
        + svgText(left + plotWidth / 2.0, bottom + 36, "middle", xTitle);
    for (std::size_t i = 0; i < bands.size(); ++i)
        svg += fmt::format(R"(<polygon fill="{}" opacity=".2" points="{}"/>)", seriesColour(i),
                           pointsOf(bands[i]));
    for (std::size_t i = 0; i < lines.size(); ++i)
        svg += fmt::format(R"(<polyline {} points="{}"/>)", strokeOf(i), pointsOf(lines[i]));
    for (const CurvePoint& mark : marks)
        svg +=
            fmt::format(R"(<circle class="mark" cx="{:.1f}" cy="{:.1f}" r="4"/>)", xAt(mark.x), yAt(mark.y));
    std::string legend;
    for (std::size_t i = 0; i < names.size() && (alwaysHasLegend || names.size() > 1); ++i) {
        legend += fmt::format(R"(<svg width="30" height="10"><path d="M0 5H30" {}/></svg> {} &emsp;)",
                              strokeOf(i), htmlEscaped(names[i]));
    }
    return svg + "</svg>\n" + (legend.empty() ? "" : "<p class=\"legend\">" + legend + "</p>\n");
}

} // namespace stepscope
