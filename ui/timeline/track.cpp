#include "track.h"

#include "capture/median.h"
#include "loop/durations.h"

namespace stepscope {

TrackInput TrackInput::of(const Capture& capture, TimeSpan view, int width)
{
    return {capture, view, width, reduceToColumns(capture, view, width)};
}

QList<QPointF> TrackInput::line(MinMax Extremes::* field, double (*value)(Duration)) const
{
    const Duration pixel = view.length() / std::max(width, 1);
    QList<QPointF> points;
    points.reserve(2 * std::ssize(columns));
    for (const PixelColumn& column : columns) {
        const MinMax range = column.extremes.*field;
        if (range.empty() || range.max <= 0)
            continue;
        const double end = toSeconds(column.time.to);
        const bool isWide = column.time.length() > 2 * pixel && !capture.info.sampled;
        const double most = value(Duration(range.max));
        points.append({isWide ? toSeconds(column.time.from) : end, most});
        if (isWide)
            points.append({end, most});
        if (range.min != range.max && range.min > 0)
            points.append({end, value(Duration(range.min))});
    }
    return points;
}

Duration TrackInput::budget() const
{
    if (columns.empty())
        return periodOf(60);
    if (const double target = capture.settings(columns.back().frames.end - 1).targetFps.value_or(0);
        target >= limits::minTargetFps && target <= limits::maxTargetFps)
        return periodOf(target);
    std::vector<Duration> deltas;
    deltas.reserve(columns.size());
    for (const PixelColumn& column : columns)
        deltas.push_back(capture.delta(column.frames.end - 1));
    const Duration usual = medianOf(std::move(deltas));
    for (const double rate : {240, 144, 120, 60}) {
        if (usual <= partOf(periodOf(rate), 1.1))
            return periodOf(rate);
    }
    return periodOf(30);
}

double TrackInput::frameTimeCeiling() const
{
    std::vector<double> longest;
    for (const PixelColumn& column : columns) {
        if (!column.extremes.delta.empty())
            longest.push_back(toMs(Duration(column.extremes.delta.max)));
    }
    // Uncapped frames can be so short that no budget is worth the height.
    const double twice = 2.3 * toMs(budget());
    const bool isFarBelow = !longest.empty() && medianOf(longest) < twice / 20;
    return ceilingFor(std::move(longest), isFarBelow ? 0 : twice);
}

} // namespace stepscope
