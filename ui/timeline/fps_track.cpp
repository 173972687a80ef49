#include "loop/durations.h"
#include "track.h"
#include "ui/common/text.h"

namespace stepscope {
namespace {

Picture drawFps(const TrackInput& input)
{
    Picture::Line target{.ink = Ink::Orange, .dashes = Qt::DashLine};
    std::vector<double> fastest;
    double highestTarget = 0;
    for (const PixelColumn& column : input.columns) {
        if (!column.extremes.delta.empty())
            fastest.push_back(toHertz(Duration(column.extremes.delta.min)));
        const double wanted = input.capture.settings(column.frames.end - 1).targetFps.value_or(0);
        highestTarget = std::max(highestTarget, wanted);
        // An uncapped stretch leaves by the top.
        const double height = wanted > 0 ? wanted : std::numeric_limits<float>::max();
        target.points << QPointF(toSeconds(column.time.from), height)
                      << QPointF(toSeconds(column.time.to), height);
    }
    Picture picture{.title = input.capture.info.sampled ? Words::tr("FPS (sampled)") : Words::tr("FPS"),
                    .y = {.to = ceilingFor(std::move(fastest), 1.2 * highestTarget)},
                    .lines = {{.ink = Ink::Green, .points = input.line(&Extremes::delta, toHertz)}}};
    picture.y.label = [](double fps) {
        if (fps >= 1e6)
            return Words::tr("%1M FPS").arg(numberText(fps / 1e6));
        return fps >= 1e4 ? Words::tr("%1k FPS").arg(numberText(fps / 1000))
                          : Words::tr("%1 FPS").arg(numberText(fps));
    };
    if (highestTarget > 0) {
        target.name = Words::tr("target");
        picture.lines.front().name = Words::tr("measured");
        picture.lines.push_back(std::move(target));
    }
    return picture;
}

} // namespace

Track fpsTrack()
{
    return {.explanation =
                Words::tr("One over each frame's deltaTime, beside the target: Unity's targetFrameRate."),
            .draw = drawFps};
}

} // namespace stepscope
