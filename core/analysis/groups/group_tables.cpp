#include "group_tables.h"

#include "analysis/statistics/figure_tables.h"
#include "base/sharing.h"
#include "base/strings.h"

#include <cmath>

namespace stepscope {

std::vector<const Change*> shownChanges(const GroupComparison& comparison, LowChoice lows, ChangesShown shown)
{
    std::vector<const Change*> list;
    for (const Change& change : comparison.changes) {
        const Metric& metric = change.metric;
        // A faster build fits more frames into the same time, which is no news.
        const bool isNews =
            change.isReal && (metric.group != Metric::Group::Recording || metric.better != Better::Neither);
        const bool isNotable = metric.group == Metric::Group::Main || isNews;
        if (list.empty() || (lows.shows(metric) && (shown == ChangesShown::All || isNotable)))
            list.push_back(&change);
    }
    return list;
}

Table changeTable(const GroupComparison& comparison, LowChoice lows, ChangesShown shown)
{
    Table table{.columns = {{"", Table::Align::Left},
                            {comparison.groups[0].name},
                            {comparison.groups[1].name},
                            {Core::tr("Change")},
                            {Core::tr("95 % interval")},
                            {Core::tr("Verdict"), Table::Align::Left}}};
    for (const Change* change : shownChanges(comparison, lows, shown)) {
        const Metric& metric = change->metric;
        table.beginSection(titleOf(change == &comparison.main() ? Metric::Group::Main : metric.group));
        table.rows.push_back(
            {{metric.label, metric.textOf(change->before.mean), metric.textOf(change->after.mean),
              change->amountText(), change->intervalText(), change->verdictText()},
             explanationOf(metric)});
    }
    return table;
}

Table runTable(std::span<const RunGroup> groups, const Metric& main, LowChoice lows)
{
    std::vector<Metric> metrics{main};
    for (const std::string& key : {std::string("avg_fps"), lows.definition->onePercentKey(),
                                   std::string("p99_ms"), std::string("hitches"), std::string("seconds")}) {
        if (key != metrics.front().key)
            metrics.push_back(metricNamed(pathOfKey(key)));
    }
    Table table{.columns = {{"", Table::Align::Left}}};
    for (const Metric& metric : metrics)
        table.columns.push_back({metric.label});
    for (const RunGroup& group : groups) {
        table.beginSection(group.program.empty() ? titleOf(group) : titleOf(group) + ": " + group.program);
        for (const Run& run : group.runs) {
            Table::Row& row = table.rows.emplace_back(Table::Row{{run.name}});
            for (const Metric& metric : metrics)
                row.cells.push_back(metric.textOf(run.statistics.value(metric.key)));
        }
    }
    return table;
}

std::string methodNote(const GroupComparison& comparison)
{
    const std::string note = Core::tr(
        "Each run counts once. Beyond the first figure, a verdict allows for the number of figures, so "
        "an interval that leaves out zero may still be unclear.");
    return comparison.looks == 1
        ? note
        : Core::tr("{} The intervals are widened for up to {} looks at the runs.", note, comparison.looks);
}

std::string titleOf(const RunGroup& group)
{
    return group.runs.size() == 1 ? Core::tr("{} (1 run)", group.name)
                                  : Core::tr("{} ({} runs)", group.name, group.runs.size());
}

std::string groupText(const GroupComparison& comparison, LowChoice lows, ChangesShown shown)
{
    std::string text = comparison.headline + "\n";
    text += comparison.explanation.empty() ? "" : comparison.explanation + "\n";
    for (const std::string& caution : comparison.cautions)
        text += Core::tr("Note: {}", caution) + "\n";
    text += "\n" + changeTable(comparison, lows, shown).text() + "\n"
        + runTable(comparison.groups, comparison.main().metric, lows).text();
    return comparison.main().uncertainty ? text + "\n" + methodNote(comparison) + "\n" : text;
}

std::string groupMarkdown(const GroupComparison& comparison, LowChoice lows,
                          std::span<const GateOutcome> gates)
{
    std::string text = "**" + markdownEscaped(comparison.headline) + "**";
    text += comparison.explanation.empty() ? "\n\n" : " " + markdownEscaped(comparison.explanation) + "\n\n";
    for (const std::string& remark : remarksOf(gates, comparison.cautions))
        text += "- " + markdownEscaped(remark) + "\n";
    return fitForSharing(
        text + (text.ends_with("\n\n") ? "" : "\n")
        + changeTable(comparison, lows, ChangesShown::Notable).markdown() + "\n"
        + markdownEscaped(methodNote(comparison)) + "\n"
        + markdownFolded(Core::tr("Every figure"), changeTable(comparison, lows, ChangesShown::All))
        + markdownFolded(Core::tr("Every run"), runTable(comparison.groups, comparison.main().metric, lows)));
}

std::string groupCsv(const GroupComparison& comparison)
{
    std::string text = "metric,before,after,change_pct,low_pct,high_pct,verdict\n";
    for (const Change& change : comparison.changes) {
        text += csvCell(change.metric.key);
        for (const auto value : {std::optional(change.before.mean), std::optional(change.after.mean),
                                 std::optional(change.percent()), change.lowPercent(), change.highPercent()})
            text += numberCell(value);
        text += fmt::format(",{}\n", wordFor(change.verdict()));
    }
    return text;
}

ValueRange barAxisRange(const Metric& metric, std::span<const std::vector<double>> groups)
{
    ValueRange range{.min = 0, .max = 0};
    for (const std::vector<double>& values : groups) {
        const double mean = Spread::of(values).mean;
        for (const double value : values)
            range.add({.min = value, .max = value});
        // The interval of two runs can be so wide that it would leave the bars no room.
        if (const auto interval = intervalOfMean(metric, values))
            range.add({.min = std::max(interval->min, mean - std::abs(mean)),
                       .max = std::min(interval->max, mean + std::abs(mean))});
    }
    return range.min == range.max ? ValueRange{.min = 0, .max = 1}
                                  : ValueRange{.min = range.min * 1.05, .max = range.max * 1.05};
}

PercentileBand percentileBand(const RunGroup& group)
{
    PercentileBand band;
    double count = 0;
    for (const Run& run : group.runs) {
        const std::vector<CurvePoint> curve = percentileCurve(run.statistics.frameTimes);
        if (curve.empty())
            continue;
        if (++count == 1)
            band = {curve, curve, curve};
        for (std::size_t i = 0; i < curve.size(); ++i) {
            band.least[i].y = std::min(band.least[i].y, curve[i].y);
            band.most[i].y = std::max(band.most[i].y, curve[i].y);
            band.mean[i].y += (curve[i].y - band.mean[i].y) / count;
        }
    }
    return band;
}

} // namespace stepscope
