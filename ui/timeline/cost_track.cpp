#include "capture/names.h"

#include "loop/durations.h"
#include "track.h"
#include "ui/common/text.h"

namespace stepscope {
namespace {

bool knowsCosts(const Capture& capture)
{
    using Field = FrameChunk::Field;
    return std::ranges::any_of(
        std::array{Field::FixedCost, Field::UpdateCost, Field::RenderCost, Field::Wait},
        [&](Field field) { return capture.knows(field); });
}

Picture drawCosts(const TrackInput& input)
{
    constexpr std::array inks{Ink::Purple, Ink::Blue, Ink::Green, Ink::Orange, Ink::Grey};
    Picture picture{.title = Words::tr("Time spent"),
                    .y = {.to = input.frameTimeCeiling(), .unit = Words::tr("ms")}};
    for (const Cost cost : allCosts)
        picture.bars.push_back({.name = qs(nameOf(cost)), .ink = inks[static_cast<std::size_t>(cost)]});

    for (const PixelColumn& column : input.columns) {
        if (column.extremes.delta.empty())
            continue;
        const Costs costs = input.capture.costsExplaining(column.extremes.worst);
        double below = 0;
        for (std::size_t i = 0; i < costs.size(); ++i) {
            const double ms = toMs(costs[i].value_or(Duration::zero()));
            if (ms > picture.y.to / 500)
                picture.bars[i].add(toSeconds(column.time.from), toSeconds(column.time.to), below,
                                    below + ms);
            below += ms;
        }
    }
    return picture;
}

} // namespace

Track costTrack()
{
    return {.explanation =
                Words::tr("What filled each deltaTime, stacked from the bottom in the legend's order. Wait "
                          "is idle time: with none left, the frame rate falls."),
            .appliesTo = knowsCosts,
            .draw = drawCosts};
}

} // namespace stepscope
