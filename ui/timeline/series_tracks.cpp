#include "frame_text.h"
#include "model/own_names.h"
#include "scale.h"
#include "session/zone_series.h"
#include "track.h"
#include "ui/style/text.h"

namespace stepscope {
namespace {

TrackData drawSeries(const TrackInput& input, SeriesId id, Hue hue)
{
    const Series& described = input.capture.series[id];
    const std::vector<ValueRange> ranges = input.seriesRanges(id);
    ValueRange all;
    for (const ValueRange range : ranges)
        all.add(range);
    if (all.empty())
        return {.message = Ui::tr("No values in this part of the capture.")};

    TrackData data{.lines = {{.hue = hue, .points = input.line(ranges)}}};
    if (described.role == SeriesRole::Cost || described.role == SeriesRole::Interval)
        data.range = input.axisFromZero(ranges, 0);
    else if (described.role == SeriesRole::Load && all.min >= 0 && all.max <= 100 && described.unit == "%")
        data.range = input.zoom.value_or(ValueRange{.min = 0, .max = 104});
    else
        data.range = input.zoom.value_or(roundRangeAround(all));
    data.peaks =
        input.peaks(ranges, data.range.max, [&](double value) { return valueText(described, value); });
    return data;
}

TrackData drawCpuAndGpu(const TrackInput& input)
{
    TrackData data;
    std::vector<ValueRange> both(input.columns.size());
    for (const auto& [id, name, hue] : {std::tuple(series::cpuBusy, Ui::tr("CPU"), Hue::Purple),
                                        std::tuple(series::gpuBusy, Ui::tr("GPU"), Hue::Green)}) {
        if (!input.capture.knows(id))
            continue;
        const std::vector<ValueRange> ranges = input.seriesRanges(id);
        for (std::size_t i = 0; i < ranges.size(); ++i)
            both[i].add(ranges[i]);
        data.lines.push_back({.name = name, .hue = hue, .points = input.line(ranges)});
    }
    data.range = input.axisFromZero(both, 0);
    data.peaks = input.peaks(both, data.range.max, [](double ms) { return msText(ms); });
    return data;
}

} // namespace

Track cpuAndGpuTrack()
{
    return {.id = {TrackKind::CpuAndGpu},
            .title = Ui::tr("CPU and GPU time"),
            .unit = Ui::tr("ms"),
            .explanation =
                Ui::tr("How long the CPU and the GPU worked on each frame. The one that is close to "
                       "deltaTime limits the frame rate."),
            .draw = drawCpuAndGpu};
}

Track seriesTrack(const Capture& capture, SeriesId id)
{
    const Series described = capture.described(id);
    return {.id = {TrackKind::Series, described.key},
            .title = qs(described.label()),
            .unit = qs(described.unit),
            .explanation = Ui::tr("In CSV and JSON files, this series is named %1.").arg(qs(described.key)),
            .draw = [id](const TrackInput& input) { return drawSeries(input, id, nthHue(indexOf(id))); }};
}

Track zoneTimeTrack(const std::string& name, const std::function<const Capture*()>& totals)
{
    return {.id = {TrackKind::Zone, name},
            .title = qs(shownZoneName(name)),
            .unit = Ui::tr("ms"),
            .explanation =
                Ui::tr("The time that each frame spent in the zone %1, on all threads.").arg(qs(name)),
            .draw = [totals, hue = zoneHue(name)](const TrackInput& frames) {
                const Capture* series = totals();
                if (series == nullptr)
                    return TrackData{.message = Ui::tr("Adding up this zone's time in each frame…")};
                TrackInput input = TrackInput::of(*series, frames.view, frames.width);
                input.pickedFrame = frames.pickedFrame;
                input.zoom = frames.zoom;
                return drawSeries(input, ZoneSeries::id, hue);
            }};
}

} // namespace stepscope
