#include "analysis/groups/group_tables.h"
#include "base/strings.h"
#include "html_page.h"
#include "report.h"
#include "svg_chart.h"

namespace stepscope {
namespace {

/// A row for each group, with a bar to its mean, that mean's interval, and a dot for each run.
std::string runChart(const GroupComparison& comparison)
{
    constexpr double left = 130;
    constexpr double width = 790;
    constexpr double rowHeight = 46;
    const Metric& metric = comparison.main().metric;
    const std::array sides{comparison.groups[0].valuesOf(metric.key),
                           comparison.groups[1].valuesOf(metric.key)};
    const ValueRange extent = barAxisRange(metric, sides);
    const auto xAt = [&](double value) {
        return left + std::clamp((value - extent.min) / (extent.max - extent.min), 0.0, 1.0) * width;
    };

    std::string svg = svgOpening(2 * rowHeight + 24, metric.label);
    for (const double tick : roundTicks(extent)) {
        svg += fmt::format(R"(<path class="grid" d="M{:.1f} 0v{}"/>)", xAt(tick), 2 * rowHeight);
        svg += svgText(xAt(tick), 2 * rowHeight + 16, "middle", roundedText(tick));
    }
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const Spread spread = Spread::of(sides[side]);
        const double middle = rowHeight * (static_cast<double>(side) + 0.5);
        svg += svgText(left - 10, middle + 4, "end", titleOf(comparison.groups[side]));
        svg += fmt::format(R"(<path d="M{:.1f} {}H{:.1f}" stroke="{}" stroke-width="32" opacity=".35"/>)",
                           xAt(0), middle, xAt(spread.mean), seriesColour(side));
        if (const auto interval = intervalOfMean(metric, sides[side])) {
            svg += fmt::format(R"(<path class="axis" d="M{:.1f} {}v10v-5H{:.1f}v-5v10"/>)",
                               xAt(interval->min), middle + 3, xAt(interval->max));
        }
        for (std::size_t run = 0; run < sides[side].size(); ++run) {
            svg += fmt::format(
                R"(<circle cx="{:.1f}" cy="{}" r="3.5" fill="currentColor" opacity=".7">{}</circle>)",
                xAt(sides[side][run]), middle - 7,
                htmlElement("title", comparison.groups[side].runs[run].name));
        }
    }
    return svg + "</svg>\n"
        + htmlCaption(Core::tr("Each dot is a run. A bar ends at its group's mean, and the bracket is that "
                               "mean's 95 % interval."));
}

std::string bandChart(const GroupPair& groups)
{
    SvgChart chart{.xTitle = Core::tr("Percentile"),
                   .yTitle = Core::tr("Frame time (ms)"),
                   .wholeLabel = percentileLabel};
    for (const RunGroup& group : groups) {
        PercentileBand band = percentileBand(group);
        chart.add(titleOf(group), band.mean);
        band.least.insert(band.least.end(), band.most.rbegin(), band.most.rend());
        chart.bands.push_back(band.least);
    }
    return chart.markup()
        + htmlCaption(Core::tr("A line is its group's mean, and the band holds all its runs."));
}

Table conditionTable(const GroupPair& groups)
{
    Table table{.columns = {{"", Table::Align::Left},
                            {groups[0].name, Table::Align::Left},
                            {groups[1].name, Table::Align::Left}}};
    for (const auto& [label, sides] : conditionsOf(groups))
        table.rows.push_back({{label, joined(sides[0], " / "), joined(sides[1], " / ")}});
    return table;
}

} // namespace

std::string groupHtml(const GroupComparison& comparison, LowChoice lows, std::span<const GateOutcome> gates)
{
    std::string html = htmlElement("p", comparison.summary(), R"(class="conclusion")") + "\n";
    for (const std::string& remark : remarksOf(gates, comparison.cautions))
        html += htmlElement("p", remark) + "\n";
    html += htmlSection(comparison.main().metric.label, runChart(comparison));
    html += htmlSection(
        Core::tr("Changes"),
        changeTable(comparison, lows, ChangesShown::Notable).html() + htmlCaption(methodNote(comparison))
            + htmlFolded(Core::tr("Every figure"),
                         changeTable(comparison, {.showsAll = true}, ChangesShown::All).html()));
    html += htmlSection(Core::tr("Percentiles"), bandChart(comparison.groups));
    html += htmlSection(Core::tr("Runs"), runTable(comparison.groups, comparison.main().metric, lows).html());
    html += htmlSection(Core::tr("Hardware and settings"), conditionTable(comparison.groups).html());
    return htmlPage(Core::tr("Frame timing comparison"), html);
}

} // namespace stepscope
