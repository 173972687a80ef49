#include "distribution_page.h"

#include "analysis/hitches/display.h"
#include "analysis/statistics/statistics.h"
#include "percentile_chart.h"
#include "ui/statistics/figure_widgets.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QCheckBox>
#include <QTreeWidget>

#include <cmath>

namespace stepscope {
namespace {

/// The rare frames are the ones that matter, so no bar is too low to see. Its tooltip has the true figure.
void addShareBars(ChartContent& chart, const std::vector<double>& percents, const QStringList& names,
                  std::int64_t frames, Hue hue)
{
    const double highest = percents.empty() ? 0 : std::ranges::max(percents);
    ChartContent::Bars& bars = chart.bars.emplace_back(ChartContent::Bars{.hue = hue});
    for (const double percent : percents) {
        const std::int64_t count = std::llround(percent / 100 * static_cast<double>(frames));
        bars.tips << Ui::tr("%1: %2 of %3 (%4 %)")
                         .arg(names.at(bars.heights.size()), countText(count), countText(frames),
                              numberText(percent, 3));
        bars.heights << (percent > 0 ? std::max(percent, highest / 70) : 0);
    }
    chart.y = {.title = Ui::tr("% of frames"), .to = std::min(1.08 * highest, 100.0)};
}

ChartContent histogramChart(const Distribution& frames, const QString& scope)
{
    const Histogram histogram = histogramOf(frames);
    const double width = std::max(histogram.barWidthMs, 1e-6);
    QStringList names;
    double end = histogram.fromMs;
    for (std::size_t i = 0; i < histogram.bars.size(); ++i, end += width)
        names << Ui::tr("%1 to %2 ms").arg(numberText(end, 6), numberText(end + width, 6));
    const double margin = std::max(1.0, (20 - static_cast<double>(histogram.bars.size())) / 2) * width;
    ChartContent chart{
        .title = Ui::tr("Frame times: %1").arg(scope.toLower()),
        .x = {Ui::tr("Frame time (ms)"), std::max(histogram.fromMs - margin, 0.0), end + margin},
        .firstBar = histogram.fromMs + width / 2,
        .barSpacing = width,
        .barWidth = 0.9};
    if (histogram.beyond > 0) {
        chart.x.title =
            (histogram.beyond == 1 ? Ui::tr("Frame time (ms). %1 frame of %2 is too long to show.")
                                   : Ui::tr("Frame time (ms). %1 frames of up to %2 are too long to show."))
                .arg(countText(histogram.beyond), msText(frames.slowest(0)));
    }
    addShareBars(chart, histogram.bars, names, frames.count(), Hue::Blue);
    return chart;
}

ChartContent stepChart(const std::map<std::int64_t, std::int64_t>& spread)
{
    const std::int64_t most = std::max<std::int64_t>(spread.empty() ? 0 : spread.rbegin()->first, 2);
    ChartContent chart{.title = Ui::tr("FixedUpdate calls in a frame"),
                       .x = {.from = -0.5, .to = static_cast<double>(most) + 0.5}};
    std::int64_t frames = 0;
    for (const auto& [steps, count] : spread)
        frames += count;
    std::vector<double> percents;
    QStringList names;
    for (std::int64_t steps = 0; steps <= most; ++steps) {
        const QString label = steps == mostStepsApart ? Ui::tr("%1+").arg(steps) : QString::number(steps);
        if (most <= 8 || steps % 4 == 0)
            chart.x.labels.emplace_back(static_cast<double>(steps), label);
        names << Ui::tr("Frames with %1").arg(label);
        percents.push_back(spread.contains(steps)
                               ? 100 * static_cast<double>(spread.at(steps)) / static_cast<double>(frames)
                               : 0);
    }
    addShareBars(chart, percents, names, frames, Hue::Purple);
    return chart;
}

TableRow lowRow(const LowDefinition& low, const Distribution& frames)
{
    const auto fps = [&](std::int64_t oneIn) {
        return Ui::tr("%1 FPS").arg(low.compute(frames, oneIn), 0, 'f', 1);
    };
    return {{qs(low.tool), fps(100), fps(1000), qs(low.definition)},
            Ui::tr("%1, where n is the number of frames and p is 0.01 or 0.001.").arg(qs(low.definition))};
}

struct ShownLows {
    QString chosen;
    std::vector<TableRow> all;
};

ShownLows lowsOf(const Capture& capture, const Distribution& presented, const Distribution& displayed,
                 const LowDefinition& chosen)
{
    if (capture.info.sampled || presented.count() == 0) {
        const QString reason = capture.info.sampled
            ? Ui::tr("Lows need every frame, and this log is sampled.")
            : Ui::tr("There are no frame times to take lows of.");
        return {reason, {{{Ui::tr("None"), {}, {}, reason}}}};
    }
    const bool isGenerated =
        displayed.count() > 0 && displayRoleOf(capture, capture.all()) == DisplayRole::InsteadOfPresents;
    const Distribution& frames = isGenerated ? displayed : presented;
    const QStringList cells = lowRow(chosen, frames).cells;
    ShownLows lows{(isGenerated ? Ui::tr("1 %: %1, 0.1 %: %2, on the display, because frames are generated")
                                : Ui::tr("1 %: %1, 0.1 %: %2"))
                       .arg(cells[1], cells[2]),
                   {}};
    for (const LowDefinition& low : lowDefinitions())
        lows.all.push_back(lowRow(low, frames));
    return lows;
}

} // namespace

DistributionPage::DistributionPage(Session& session)
    : AnalysisPanel(session, std::chrono::seconds(1)),
      m_histogram(new ThemedChart(tr("Histogram"), tr("The share of the frames at each frame time."))),
      m_percentiles(new ThemedChart(
          tr("Percentiles"),
          tr("The time that each share of the frames stays within. The slow end is stretched."))),
      m_steps(new ThemedChart(tr("Steps a frame"),
                              tr("The share of the frames that ran each number of FixedUpdates."))),
      m_chosenLows(plainLabel()),
      m_allLows(figureTable(tr("Lows")))
{
    m_chosenLows->setAccessibleName(tr("Chosen lows"));
    m_allLows->setMaximumHeight((static_cast<int>(lowDefinitions().size()) + 2)
                                * (fontMetrics().height() + 4));
    m_allLows->hide();
    auto* showAll = new QCheckBox(tr("All definitions"));
    describe(showAll, showAll->text(), tr("Sets every tool's lows side by side."));
    connect(showAll, &QCheckBox::toggled, m_allLows, &QWidget::setVisible);

    QBoxLayout* lows = rowOf({lowChooser(session), m_chosenLows, showAll}, {0, 1});
    QBoxLayout* lower = rowOf({m_percentiles, m_steps}, {3, 2});
    setContent(widgetOf(columnOf({m_histogram, widgetOf(lower), widgetOf(lows), m_allLows}, {1, 1, 0, 1})));
}

BackgroundJob::Work DistributionPage::plan()
{
    const FrameRange chosen = session().current().range();
    return [this, counted = session().current().counted(chosen), scope = scopeOf(chosen, Counting::AsChosen),
            low = &session().lowDefinition()](const std::stop_token& stop) {
        const auto [capture, range] = counted.take(stop);
        const Distribution frames(capture, range, stop);
        const Distribution shown(capture, range, series::displayed, stop);
        ChartContent percentiles = percentileChart();
        addPercentileLine(percentiles, shown.count() > 0 ? tr("Presented") : QString(),
                          percentileCurve(frames));
        if (shown.count() > 0)
            addPercentileLine(percentiles, tr("Displayed"), percentileCurve(shown));
        const auto spread = stepSpread(capture, range);
        return [this, histogram = histogramChart(frames, scope), percentiles, steps = stepChart(spread),
                hasSteps = !spread.empty(), lows = lowsOf(capture, frames, shown, *low)] {
            m_histogram->setContent(histogram);
            m_percentiles->setContent(percentiles);
            m_steps->setContent(steps);
            m_steps->setVisible(hasSteps);
            m_chosenLows->setText(lows.chosen);
            fillTable(*m_allLows, {tr("As defined by"), tr("1 % low"), tr("0.1 % low"), tr("Definition")},
                      lows.all, 3);
        };
    };
}

} // namespace stepscope
