#include "loop/durations.h"
#include "track.h"
#include "ui/common/text.h"

namespace stepscope {
namespace {

std::vector<Picture::Note> peaksAbove(double ceilingMs, const TrackInput& input)
{
    std::vector<const PixelColumn*> high;
    for (const PixelColumn& column : input.columns) {
        if (!column.extremes.delta.empty() && toMs(Duration(column.extremes.delta.max)) > ceilingMs)
            high.push_back(&column);
    }
    std::ranges::sort(high, std::greater(),
                      [](const PixelColumn* column) { return column->extremes.delta.max; });
    std::vector<Picture::Note> peaks;
    for (const PixelColumn* column : high) {
        const Duration delta(column->extremes.delta.max);
        const Duration middle = input.capture.time(column->extremes.worst) - delta / 2;
        peaks.push_back({toSeconds(std::clamp(middle, input.view.from, input.view.to)), durationText(delta)});
    }
    return peaks;
}

Picture::Bars droppedBars(const TrackInput& input)
{
    Picture::Bars bars{.ink = Ink::Red, .isFaint = true};
    for (const PixelColumn& column : input.columns) {
        // The longest frame drops the most.
        const std::size_t worst = column.extremes.delta.empty() ? column.frames.begin : column.extremes.worst;
        if (const double dropped = input.capture.total(FrameChunk::Field::Dropped, {worst, worst + 1});
            dropped > 0) {
            bars.name = Words::tr("dropped");
            bars.add(toSeconds(column.time.from), toSeconds(column.time.to), 0, dropped / 1e6);
        }
    }
    return bars;
}

Picture drawDeltas(const TrackInput& input)
{
    const Duration budget = input.budget();
    const double ceiling = input.frameTimeCeiling();
    Picture picture{.title = input.capture.info.sampled ? Words::tr("deltaTime (sampled)")
                                                        : Words::tr("deltaTime"),
                    .y = {.to = ceiling, .unit = Words::tr("ms")},
                    .bars = {droppedBars(input)},
                    .peaks = peaksAbove(ceiling, input)};
    for (const Duration line : {budget, 2 * budget})
        picture.guides.push_back(
            {toMs(line), Words::tr("%1 (%2 FPS)").arg(durationText(line), numberText(toHertz(line)))});

    const bool knowsDisplay = input.capture.knows(FrameChunk::Field::Displayed);
    if (knowsDisplay)
        picture.lines.push_back({.name = Words::tr("displayed"),
                                 .ink = Ink::Orange,
                                 .points = input.line(&Extremes::displayed, toMs)});
    picture.lines.push_back({.name = knowsDisplay ? Words::tr("presented") : QString(),
                             .points = input.line(&Extremes::delta, toMs)});
    return picture;
}

} // namespace

Track deltaTrack()
{
    return {.explanation =
                Words::tr("How long each frame took, never smoothed: Unity's unscaledDeltaTime. Flat is "
                          "smooth. The dashed lines are the frame budget and twice it, and a triangle is "
                          "a frame that passes the top."),
            .heightShare = 3,
            .draw = drawDeltas};
}

} // namespace stepscope
