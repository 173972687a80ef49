#include "track.h"
#include "ui/style/text.h"

namespace stepscope {
namespace {

TrackData drawSteps(const TrackInput& input)
{
    TrackData::Bars every{.hue = Hue::Purple};
    TrackData::Bars some{.hue = Hue::Purple, .isFaint = true};
    TrackData::Bars none{.hue = Hue::Orange};
    const std::vector<ValueRange> steps = input.seriesRanges(series::fixedSteps);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (steps[i].empty())
            continue;
        (steps[i].min == 0 ? none : every).bars.push_back({input.columns[i].time, 0, steps[i].min});
        if (steps[i].max > steps[i].min)
            some.bars.push_back({input.columns[i].time, steps[i].min, steps[i].max});
    }
    if (!none.bars.empty())
        none.name = Ui::tr("frame with no call");
    TrackData data{.range = input.axisFromZero(steps, 2), .isWhole = true, .bars = {every, some, none}};
    data.peaks = input.peaks(steps, data.range.max, [](double count) { return numberText(count, 0); });
    return data;
}

} // namespace

Track stepsTrack()
{
    return {.id = {TrackKind::Steps},
            .title = Ui::tr("FixedUpdate calls"),
            .explanation =
                Ui::tr("How many times FixedUpdate ran in each frame. Unless the game interpolates, an "
                       "uneven count is seen as uneven motion. Where frames share a pixel, the lighter part "
                       "runs from their fewest calls to their most."),
            .draw = drawSteps};
}

} // namespace stepscope
