#include "loop/durations.h"
#include "track.h"
#include "ui/common/text.h"

namespace stepscope {
namespace {

Picture drawSteps(const TrackInput& input)
{
    Picture::Bars every{.ink = Ink::Purple};
    Picture::Bars some{.ink = Ink::Purple, .isFaint = true};
    Picture::Bars none{.ink = Ink::Orange};
    std::vector<double> most;
    for (const PixelColumn& column : input.columns) {
        const MinMax steps = column.extremes.steps;
        if (steps.empty())
            continue;
        const double from = toSeconds(column.time.from);
        const double to = toSeconds(column.time.to);
        most.push_back(static_cast<double>(steps.max));
        if (steps.min == 0)
            none.name = Words::tr("no step");
        (steps.min == 0 ? none : every).add(from, to, 0, static_cast<double>(steps.min));
        if (steps.max > steps.min)
            some.add(from, to, static_cast<double>(steps.min), most.back());
    }
    Picture picture{.title = Words::tr("FixedUpdates per frame"),
                    .y = {.to = ceilingFor(most, 2), .isWhole = true},
                    .bars = {every, some, none}};
    for (const PixelColumn& column : input.columns) {
        if (!column.extremes.steps.empty() && static_cast<double>(column.extremes.steps.max) > picture.y.to)
            picture.peaks.push_back({toSeconds(column.time.from + column.time.length() / 2),
                                     countText(column.extremes.steps.max)});
    }
    return picture;
}

} // namespace

Track stepsTrack()
{
    return {.explanation =
                Words::tr("How many times FixedUpdate ran in each frame. Unless the game interpolates, an "
                          "uneven count is seen as judder. Where frames share a pixel, the lighter part "
                          "runs from their fewest to their most."),
            .appliesTo = [](const Capture& capture) { return capture.knows(FrameChunk::Field::FixedSteps); },
            .draw = drawSteps};
}

} // namespace stepscope
