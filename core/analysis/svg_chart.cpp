#include "svg_chart.h"

#include "capture/text/numbers.h"
#include "capture/text/strings.h"

#include <fmt/format.h>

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

std::string svgSwatch(std::size_t index)
{
    return fmt::format(R"(<svg width="30" height="10"><path d="M0 5H30" {}/></svg>)", strokeOf(index));
}

std::string SvgChart::markup() const
{
    constexpr double left = 64;
    constexpr double top = 26;
    constexpr double height = 230;
    CurvePoint most{.x = 1e-9, .y = 1e-9};
    for (const auto& line : lines) {
        for (const CurvePoint& point : line)
            most = {.x = std::max(most.x, point.x), .y = std::max(most.y, point.y * 1.05)};
    }
    const auto xAt = [&](double x) { return left + x / most.x * plotWidth; };
    const auto yAt = [&](double y) { return top + height - y / most.y * height; };
    const auto label = [](double x, double y, std::string_view anchor, const std::string& text) {
        return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                           htmlEscaped(text));
    };

    std::string svg = fmt::format(R"(<svg class="chart" viewBox="0 0 960 300" role="img" aria-label="{}">)",
                                  htmlEscaped(yTitle));
    const double yStep = roundStep(most.y, 6);
    for (int i = 0; i * yStep <= most.y; ++i) {
        svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}h{}"/>)", left, yAt(i * yStep), plotWidth);
        svg += label(left - 6, yAt(i * yStep) + 4, "end", formatNumber(i * yStep, 6));
    }
    const double xStep = wholeLabel ? 1 : roundStep(most.x, 10);
    for (int i = 0; i * xStep <= most.x; ++i) {
        svg += fmt::format(R"(<path class="grid" d="M{:.1f} {}v{}"/>)", xAt(i * xStep), top, height);
        svg += label(xAt(i * xStep), top + height + 16, "middle",
                     wholeLabel ? wholeLabel(i) : formatNumber(i * xStep, 6));
    }
    svg += label(left, top - 10, "start", yTitle)
        + label(left + plotWidth / 2.0, top + height + 36, "middle", xTitle);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        svg += fmt::format(R"(<polyline {} points=")", strokeOf(i));
        for (const CurvePoint& point : lines[i])
            svg += fmt::format("{:.1f},{:.1f} ", xAt(point.x), yAt(point.y));
        svg += R"("/>)";
    }
    return svg + "</svg>\n";
}

} // namespace stepscope
