#include "loop/durations.h"
#include "track.h"
#include "ui/style/text.h"

namespace stepscope {
namespace {

TrackData::Bars droppedBars(const TrackInput& input)
{
    TrackData::Bars dropped{.hue = Hue::Red, .isFaint = true};
    for (const PixelColumn& column : input.columns) {
        // The longest frame drops the most.
        const std::size_t worst = column.extremes.delta.empty() ? column.frames.begin : column.extremes.worst;
        if (const double ms = input.capture.value(series::dropped, worst); ms > 0)
            dropped.bars.push_back({column.time, 0, ms});
    }
    if (!dropped.bars.empty())
        dropped.name = Ui::tr("dropped game time");
    return dropped;
}

TrackData drawFrameTimes(const TrackInput& input)
{
    const std::vector<ValueRange> deltas = input.deltaRanges(toMs);
    const bool knowsDisplay = input.capture.knows(series::displayed);
    const std::vector<ValueRange> displayed =
        knowsDisplay ? input.seriesRanges(series::displayed) : std::vector<ValueRange>();
    std::vector<ValueRange> both = deltas;
    for (std::size_t i = 0; i < displayed.size(); ++i)
        both[i].add(displayed[i]);
    TrackData data{.range = input.frameTimeAxis(both), .bars = {droppedBars(input)}};
    data.peaks = input.peaks(both, data.range.max, [](double ms) {
        return ms < 1000 ? Ui::tr("%1 ms").arg(numberText(ms)) : Ui::tr("%1 s").arg(numberText(ms / 1000));
    });
    const Duration budget = input.budget();
    for (const Duration line : {budget, 2 * budget})
        data.guides.push_back({toMs(line), Ui::tr("%1 FPS").arg(numberText(toHertz(line), 0))});

    if (knowsDisplay)
        data.lines.push_back({.name = input.capture.knows(series::modelledSync)
                                  ? Ui::tr("displayed (modelled)")
                                  : Ui::tr("displayed"),
                              .hue = Hue::Orange,
                              .points = input.line(displayed)});
    data.lines.push_back(
        {.name = knowsDisplay ? Ui::tr("presented") : QString(), .points = input.line(deltas)});
    return data;
}

QString frameTimeTitle(const CaptureInfo& info)
{
    if (!info.sampled)
        return Ui::tr("deltaTime");
    switch (info.sampleKind) {
    case SampleKind::LongestFrame: return Ui::tr("Longest deltaTime of each sample");
    case SampleKind::MeanFrame: return Ui::tr("Mean deltaTime of each sample");
    case SampleKind::OneFrame: break;
    }
    return Ui::tr("deltaTime (sampled)");
}

} // namespace

Track frameTimeTrack(const Capture& capture)
{
    return {.id = {TrackKind::FrameTime},
            .title = frameTimeTitle(capture.info),
            .unit = Ui::tr("ms"),
            .explanation =
                Ui::tr("How long each frame took, never smoothed: Unity's unscaledDeltaTime. A flat "
                       "line is smooth. The dashed lines are the frame budget and twice the budget, "
                       "and a triangle marks a frame that is too long to fit."),
            .draw = drawFrameTimes};
}

} // namespace stepscope
