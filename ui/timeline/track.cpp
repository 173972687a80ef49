#include "track.h"

#include "base/median.h"
#include "loop/durations.h"
#include "scale.h"

namespace stepscope {

TrackInput TrackInput::of(const Capture& capture, TimeSpan view, int width)
{
    return {capture, view, width, reduceToColumns(capture, view, width)};
}

std::vector<ValueRange> TrackInput::ranges(const RangeOf& rangeOf) const
{
    std::vector<ValueRange> all(columns.size());
    std::ranges::transform(columns, all.begin(), rangeOf);
    return all;
}

std::vector<ValueRange> TrackInput::deltaRanges(double (*value)(Duration)) const
{
    return ranges([value](const PixelColumn& column) {
        const MinMax delta = column.extremes.delta;
        if (delta.empty())
            return ValueRange{};
        const auto [least, most] = std::minmax({value(Duration(delta.min)), value(Duration(delta.max))});
        return ValueRange{.min = least, .max = most};
    });
}

std::vector<ValueRange> TrackInput::seriesRanges(SeriesId id) const
{
    const Series& described = capture.series[id];
    const std::size_t shift =
        described.role == SeriesRole::Cost && described.explains == Explains::NextDelta ? 1 : 0;
    return ranges([&](const PixelColumn& column) {
        return capture.range(id, {std::max(column.frames.begin, shift) - shift, column.frames.end - shift});
    });
}

QList<QPointF> TrackInput::line(std::span<const ValueRange> ranges) const
{
    const Duration pixel = view.length() / std::max(width, 1);
    QList<QPointF> points;
    points.reserve(2 * std::ssize(columns));
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const TimeSpan time = columns[i].time;
        const ValueRange range = ranges[i];
        if (range.empty())
            continue;
        const double end = toSeconds(time.to - view.from);
        const bool isWide = time.length() > 2 * pixel && !capture.info.sampled;
        points.append({isWide ? toSeconds(time.from - view.from) : end, range.max});
        if (isWide)
            points.append({end, range.max});
        if (range.min != range.max)
            points.append({end, range.min});
    }
    return points;
}

ValueRange TrackInput::axisFromZero(std::span<const ValueRange> ranges, double atLeast) const
{
    if (zoom)
        return *zoom;
    std::vector<double> highest;
    double zoomedInOn = 0;
    double lowest = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (ranges[i].empty())
            continue;
        highest.push_back(ranges[i].max);
        lowest = std::min(lowest, ranges[i].min);
        const TimeSpan time = columns[i].time;
        const bool isPicked = pickedFrame && pickedFrame->to > time.from && pickedFrame->to <= time.to;
        if (time.length() >= view.length() / (isPicked ? 100 : 20))
            zoomedInOn = std::max(zoomedInOn, ranges[i].max);
    }
    const double top = ceilingFor(std::move(highest), atLeast);
    return {.min = lowest < 0 ? -roundCeiling(-lowest) : 0,
            .max = zoomedInOn > top ? roundCeiling(zoomedInOn) : top};
}

std::vector<TrackData::Peak> TrackInput::peaks(std::span<const ValueRange> ranges, double top,
                                               const std::function<QString(double)>& label) const
{
    std::vector<TrackData::Peak> high;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const TimeSpan time = columns[i].time;
        if (!ranges[i].empty() && ranges[i].max > top)
            high.push_back({std::clamp(time.from + time.length() / 2, view.from, view.to), ranges[i].max});
    }
    std::ranges::sort(high, std::greater(), &TrackData::Peak::value);
    constexpr std::size_t mostLabelled = 6;
    for (TrackData::Peak& peak : std::span(high).first(std::min(high.size(), mostLabelled)))
        peak.label = label(peak.value);
    return high;
}

Duration TrackInput::budget() const
{
    if (columns.empty())
        return periodOf(60);
    if (const double target = capture.settings(columns.back().frames.end - 1).targetFps.value_or(0);
        target >= limits::minTargetFps && target <= limits::maxTargetFps)
        return periodOf(target);
    // From all over the capture, so that the lines stay where they are as the view moves.
    constexpr std::size_t samples = 200;
    std::vector<Duration> deltas;
    for (std::size_t index = 0; index < capture.size(); index += (capture.size() / samples) | 1U)
        deltas.push_back(capture.delta(index));
    const Duration usual = medianOf(std::move(deltas));
    for (const double rate : {240, 144, 120, 90, 60}) {
        if (usual <= partOf(periodOf(rate), 1.1))
            return periodOf(rate);
    }
    return periodOf(30);
}

ValueRange TrackInput::frameTimeAxis(std::span<const ValueRange> deltas) const
{
    std::vector<double> longest;
    for (const ValueRange range : deltas) {
        if (!range.empty())
            longest.push_back(range.max);
    }
    // Uncapped frames can be so short that no budget is worth the height.
    const double twice = 2.3 * toMs(budget());
    const bool isFarBelow = !longest.empty() && medianOf(std::move(longest)) < twice / 20;
    return axisFromZero(deltas, isFarBelow ? 0 : twice);
}

bool hasTrack(const Capture& capture, const TrackId& id)
{
    switch (id.kind) {
    case TrackKind::FrameTime: return true;
    case TrackKind::Fps: return capture.tellsFrameRate();
    case TrackKind::CpuAndGpu:
        return (capture.knows(series::cpuBusy) || capture.knows(series::gpuBusy))
            && !capture.knows(series::gpuDone);
    // Other tools' latencies may count from the present.
    case TrackKind::Latency:
        return capture.knows(series::latency)
            && (capture.knows(series::gpuDone) || !capture.settings(0).driver.empty());
    case TrackKind::Pipeline: return capture.knows(series::gpuDone);
    case TrackKind::Steps: return capture.knows(series::fixedSteps);
    case TrackKind::Phases: return !phasesOf(capture).empty();
    case TrackKind::Threads: return !capture.zones.empty();
    case TrackKind::ThreadStates: return !capture.samples.empty();
    case TrackKind::Zone: return capture.zones.findName(id.name).has_value();
    case TrackKind::Series: break;
    }
    const std::optional<SeriesId> found = capture.series.find(id.name);
    return found && capture.knows(*found);
}

Track trackOf(const Capture& capture, const TrackId& id)
{
    switch (id.kind) {
    case TrackKind::CpuAndGpu: return cpuAndGpuTrack();
    case TrackKind::Fps: return fpsTrack(capture);
    case TrackKind::Steps: return stepsTrack();
    case TrackKind::Latency: return latencyTrack(capture);
    case TrackKind::Pipeline: return pipelineTrack();
    case TrackKind::Phases: return phasesTrack();
    case TrackKind::Threads: return threadsTrack();
    case TrackKind::ThreadStates: return threadStatesTrack();
    case TrackKind::Series: return seriesTrack(capture, capture.series.find(id.name).value_or(SeriesId()));
    case TrackKind::Zone:
    case TrackKind::FrameTime: break;
    }
    return frameTimeTrack(capture);
}

} // namespace stepscope
