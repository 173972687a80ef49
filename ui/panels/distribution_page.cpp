#include "distribution_page.h"

#include "analysis/lows.h"
#include "analysis/statistics.h"
#include "curve_pictures.h"
#include "ui/charts/plot.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QTreeWidget>

namespace stepscope {
namespace {

Picture histogramPicture(const Distribution& frames, const QString& scope)
{
    const Histogram histogram = histogramOf(frames);
    const double width = std::max(histogram.barWidthMs, 1e-6);
    Picture::Bars bars;
    if (histogram.beyond > 0)
        bars.name = Words::tr("%1 slower are off the chart").arg(countText(histogram.beyond));
    double at = histogram.fromMs;
    double highest = 0;
    for (const double share : histogram.bars) {
        if (share > 0)
            bars.add(at, at + width, 0, share);
        highest = std::max(highest, share);
        at += width;
    }
    // The rare frames are the ones that matter, so no bar is too low to see.
    for (QRectF& bar : bars.rects)
        bar.setHeight(std::max(bar.height(), highest / 100));
    const double margin = std::max(1.0, (20 - static_cast<double>(histogram.bars.size())) / 2) * width;
    return {
        .title = Words::tr("Frame times: %1").arg(scope.toLower()),
        .x = {.from = std::max(histogram.fromMs - margin, 0.0), .to = at + margin, .unit = Words::tr("ms")},
        .y = {.to = std::min(roundCeiling(highest), 100.0), .unit = QStringLiteral("%")},
        .bars = {bars}};
}

Picture spreadPicture(const std::map<std::int64_t, std::int64_t>& spread, std::size_t frames)
{
    Picture picture{.title = Words::tr("Frames by FixedUpdates"),
                    .x = {.from = -0.5, .to = 2.5, .isWhole = true},
                    .y = {.to = 100, .unit = QStringLiteral("%")},
                    .bars = {{.ink = Ink::Purple}}};
    picture.x.label = [](double steps) {
        return steps >= mostStepsApart ? Words::tr("%1+").arg(steps) : numberText(steps);
    };
    for (const auto& [steps, count] : spread) {
        const auto x = static_cast<double>(steps);
        const double share = 100 * static_cast<double>(count) / static_cast<double>(frames);
        picture.bars.front().add(x - 0.4, x + 0.4, 0, std::max(share, 1.0));
        picture.x.to = std::max(picture.x.to, x + 0.5);
    }
    return picture;
}

std::vector<TableRow> lowRows(const Distribution& frames, bool isSampled)
{
    if (isSampled || frames.count() == 0)
        return {{{Words::tr("None"), {}, {}, Words::tr("Lows need every frame, and this log is sampled.")}}};
    std::vector<TableRow> rows;
    for (const LowDefinition& low : lowDefinitions()) {
        const auto fps = [&](std::int64_t oneIn) {
            return Words::tr("%1 FPS").arg(low.compute(frames, oneIn), 0, 'f', 1);
        };
        rows.push_back({{qs(low.tool), fps(100), fps(1000), qs(low.definition)}, qs(low.definition)});
    }
    return rows;
}

} // namespace

DistributionPage::DistributionPage(Workspace& workspace)
    : AnalysisPanel(workspace, std::chrono::seconds(1)),
      m_histogram(new Plot),
      m_percentiles(new Plot),
      m_steps(new Plot),
      m_lows(figureTable(tr("Lows")))
{
    describe(m_histogram, {}, tr("The share of the frames at each frame time."));
    describe(m_percentiles, {},
             tr("The time that each share of the frames stays within. The slow end is stretched."));
    describe(m_steps, {}, tr("The share of the frames that ran each number of FixedUpdates."));
    m_lows->setFixedHeight((static_cast<int>(lowDefinitions().size()) + 2) * (fontMetrics().height() + 2)
                           + 6);
    setContent(widgetOf(columnOf({m_histogram, widgetOf(rowOf({m_percentiles, m_steps})), m_lows})));
}

BackgroundJob::Work DistributionPage::plan()
{
    const FrameRange range = workspace().current().range();
    return [this, capture = workspace().capture(), range,
            scope = scopeOf(range)](const std::stop_token& stop) {
        const Distribution frames(capture, range, FrameChunk::Field::Delta, stop);
        std::vector<NamedCurve> curves{{{}, percentileCurve(frames)}};
        if (const Distribution shown(capture, range, FrameChunk::Field::Displayed, stop); shown.count() > 0) {
            curves.front().name = tr("presented");
            curves.push_back({tr("displayed"), percentileCurve(shown)});
        }
        const auto spread = stepSpread(capture, range);
        return [this, histogram = histogramPicture(frames, scope), percentiles = percentilePicture(curves),
                steps = spreadPicture(spread, range.size()), hasSteps = !spread.empty(),
                lows = lowRows(frames, capture.info.sampled)] {
            m_histogram->setPicture(histogram);
            m_percentiles->setPicture(percentiles);
            m_steps->setPicture(steps);
            m_steps->setVisible(hasSteps);
            fillTable(*m_lows, {tr("As defined by"), tr("1 % low"), tr("0.1 % low"), tr("Definition")}, lows,
                      3);
        };
    };
}

} // namespace stepscope
