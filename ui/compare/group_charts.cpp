#include "group_charts.h"

#include "analysis/groups/group_tables.h"
#include "analysis/history/trend_plot.h"
#include "ui/distribution/percentile_chart.h"
#include "ui/style/text.h"

namespace stepscope {

ChartContent mainFigureChart(const GroupComparison& comparison)
{
    const Metric& metric = comparison.main().metric;
    const std::array sides{comparison.groups[0].valuesOf(metric.key),
                           comparison.groups[1].valuesOf(metric.key)};
    const ValueRange extent = barAxisRange(metric, sides);
    ChartContent chart{.title = qs(metric.label),
                       .x = {.from = -0.55, .to = 1.55},
                       .y = {.title = qs(metric.unitText()), .from = extent.min, .to = extent.max}};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const RunGroup& group = comparison.groups[side];
        const Spread spread = Spread::of(sides[side]);
        const auto middle = static_cast<double>(side);
        chart.x.labels.emplace_back(middle, qs(titleOf(group)));

        QString tip = Ui::tr("%1: %2 on average").arg(qs(group.name), qs(metric.textOf(spread.mean)));
        if (const auto interval = intervalOfMean(metric, sides[side])) {
            const double x = middle + 0.28;
            const auto [low, high] = *interval;
            tip = Ui::tr("%1, with a 95 % interval of %2 to %3")
                      .arg(tip, qs(metric.textOf(low)), qs(metric.textOf(high)));
            chart.lines.push_back({.points = {{x - 0.06, low},
                                              {x + 0.06, low},
                                              {x, low},
                                              {x, high},
                                              {x - 0.06, high},
                                              {x + 0.06, high}},
                                   .hue = std::nullopt,
                                   .tip = [tip](QPointF) { return tip; }});
        }
        chart.bars.push_back({.heights = {side == 0 ? spread.mean : 0, side == 0 ? 0 : spread.mean},
                              .hue = nthHue(side),
                              .tips = {tip, tip},
                              .isPale = true});

        // Side by side in the order of the list, so that none hides another and a drift shows.
        using Shape = ChartContent::Dots::Shape;
        ChartContent::Dots dots{.hue = nthHue(side), .shape = side == 0 ? Shape::Circle : Shape::Square};
        for (std::size_t run = 0; run < sides[side].size(); ++run) {
            const double along = (static_cast<double>(run) + 0.5) / spread.count;
            dots.points.append({spread.count > 1 ? middle - 0.38 + 0.56 * along : middle, sides[side][run]});
            dots.tips << Ui::tr("%1: %2").arg(qs(group.runs[run].name), qs(metric.textOf(sides[side][run])));
        }
        chart.dots.push_back(std::move(dots));
    }
    return chart;
}

ChartContent percentileBandChart(const GroupPair& groups)
{
    ChartContent chart = percentileChart();
    for (const RunGroup& group : groups) {
        const PercentileBand band = percentileBand(group);
        addPercentileLine(chart, qs(group.name), band.mean);
        addPercentileBand(chart, band.least, band.most);
    }
    return chart;
}

ChartContent trendChart(const BuildTrend& trend)
{
    const TrendPlot plot(trend);
    ChartContent chart{
        .x = {.from = -0.5, .to = static_cast<double>(plot.builds.size()) - 0.5},
        .y = {.title = qs(trend.metric.unitText()), .from = plot.axis.min, .to = plot.axis.max}};
    for (const TrendPlot::Mark& label : plot.labels)
        chart.x.labels.emplace_back(label.at.x, qs(label.text));
    const auto dotsOf = [](const std::vector<TrendPlot::Mark>& marks, ChartContent::Dots dots) {
        for (const TrendPlot::Mark& mark : marks) {
            dots.points.append({mark.at.x, mark.at.y});
            dots.tips << qs(mark.text);
        }
        dots.name = marks.empty() ? QString() : dots.name;
        return dots;
    };
    const ChartContent::Dots means = dotsOf(plot.builds, {.name = Ui::tr("A build's mean")});
    if (plot.isCrowded()) {
        chart.lines.push_back(
            {.name = means.name, .points = means.points, .tip = [tips = means.tips](QPointF at) {
                 return tips.value(qRound(at.x()));
             }});
    } else {
        chart.dots.push_back(means);
    }
    ChartContent::Line level{.name = plot.level.empty() ? QString() : Ui::tr("Without noise"),
                             .hue = std::nullopt};
    for (const CurvePoint& point : plot.level)
        level.points.append({point.x, point.y});
    chart.lines.push_back(std::move(level));
    using enum ChartContent::Dots::Shape;
    chart.dots.push_back(
        dotsOf(plot.conditionChanges,
               {.name = Ui::tr("Other hardware or settings"), .hue = Hue::Green, .shape = Triangle}));
    chart.dots.push_back(dotsOf(
        plot.shifts,
        {.name = Ui::tr("A step or a creep: click it"), .hue = Hue::Orange, .shape = Square, .size = 14}));
    return chart;
}

} // namespace stepscope
