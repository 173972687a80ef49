#include "analysis/history/trend_plot.h"
#include "analysis/history/trend_text.h"
#include "html_page.h"
#include "report.h"
#include "svg_chart.h"

namespace stepscope {
namespace {

std::string trendChart(const BuildTrend& trend)
{
    constexpr double left = 64;
    constexpr double top = 26;
    constexpr double width = SvgChart::plotWidth;
    constexpr double height = 260;
    const TrendPlot plot(trend);
    const auto xAt = [&](double build) {
        return left + (build + 0.5) / static_cast<double>(plot.builds.size()) * width;
    };
    const auto yAt = [&](double value) {
        return top + (plot.axis.max - value) / (plot.axis.max - plot.axis.min) * height;
    };
    const auto place = [&](CurvePoint point) {
        return fmt::format("{:.1f},{:.1f} ", xAt(point.x), yAt(point.y));
    };

    std::string svg = svgOpening(top + height + 26, trend.metric.label);
    svg += svgText(left, top - 10, "start", trend.metric.unitText());
    for (const double tick : roundTicks(plot.axis)) {
        svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}h{}"/>)", left, yAt(tick), width);
        svg += svgText(left - 6, yAt(tick) + 4, "end", roundedText(tick));
    }
    for (const TrendPlot::Mark& label : plot.labels) {
        svg += fmt::format(R"(<path class="grid" d="M{:.1f} {}v{}"/>)", xAt(label.at.x), top, height);
        svg += svgText(xAt(label.at.x), top + height + 16, "middle", label.text);
    }
    std::string means;
    for (const TrendPlot::Mark& build : plot.builds) {
        means += plot.isCrowded()
            ? place(build.at)
            : fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5" fill="{}">{}</circle>)", xAt(build.at.x),
                          yAt(build.at.y), seriesColour(0), htmlElement("title", build.text));
    }
    svg += plot.isCrowded() ? fmt::format(R"(<polyline fill="none" stroke="{}" opacity=".5" points="{}"/>)",
                                          seriesColour(0), means)
                            : means;
    svg += R"(<polyline class="axis" stroke-width="1.5" points=")";
    for (const CurvePoint& point : plot.level)
        svg += place(point);
    svg += R"("/>)";
    for (const TrendPlot::Mark& shift : plot.shifts) {
        svg += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="10" height="10" fill="{}">{}</rect>)",
                           xAt(shift.at.x) - 5, yAt(shift.at.y) - 5, seriesColour(1),
                           htmlElement("title", shift.text));
    }
    for (const TrendPlot::Mark& change : plot.conditionChanges)
        svg += fmt::format(R"(<path d="M{}l-6 -10h12z" fill="{}">{}</path>)", place(change.at),
                           seriesColour(2), htmlElement("title", change.text));

    std::string key = plot.isCrowded()
        ? Core::tr("The pale line joins the builds' means, and the other is the figure without its noise.")
        : Core::tr("A dot is a build's mean, and the line is the figure without its noise.");
    if (!plot.shifts.empty())
        key = Core::tr("{} A square marks a step or a creep.", key);
    if (!plot.conditionChanges.empty())
        key = Core::tr("{} A triangle marks a change of hardware or settings.", key);
    return svg + "</svg>\n" + htmlCaption(key);
}

} // namespace

std::string trendHtml(const BuildTrend& trend, std::span<const GateOutcome> gates)
{
    std::string html = htmlElement("p", headlineOf(trend), R"(class="conclusion")") + "\n";
    for (const Shift& shift : trend.course.shifts)
        html += htmlElement("p", shiftText(trend, shift)) + "\n";
    for (const std::string& remark : remarksOf(gates, cautionsAbout(trend)))
        html += htmlElement("p", remark) + "\n";
    html += htmlSection(trend.metric.label, trendChart(trend));
    html += htmlFolded(Core::tr("Every build"), buildTable(trend).html());
    return htmlPage(Core::tr("Frame timing over builds"), html);
}

} // namespace stepscope
