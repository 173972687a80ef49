#include "loop/durations.h"
#include "track.h"
#include "ui/style/text.h"

namespace stepscope {
namespace {

TrackData drawLatency(const TrackInput& input)
{
    const std::vector<ValueRange> ranges = input.seriesRanges(series::latency);
    if (std::ranges::all_of(ranges, &ValueRange::empty))
        return {.message = Ui::tr("No values in this part of the capture.")};
    TrackData data{.range = input.axisFromZero(ranges, 2.3 * toMs(input.budget())),
                   .lines = {{.hue = Hue::Orange, .points = input.line(ranges)}}};
    data.peaks = input.peaks(ranges, data.range.max, [](double ms) { return msText(ms); });
    return data;
}

TrackData drawPipeline(const TrackInput& input)
{
    if (!input.showsZones || input.columns.empty())
        return {.message = Ui::tr("Zoom in to follow each frame to the display.")};
    const std::array stages{Ui::tr("CPU"), Ui::tr("GPU"), Ui::tr("Display")};
    const int rowsEach = input.rows >= 2 * std::ssize(stages) ? 2 : 1;
    TrackData data;
    for (const QString& stage : stages) {
        if (rowsEach > 1)
            data.lanes.push_back({.depth = std::nullopt, .title = stage});
        data.lanes.push_back({.depth = std::nullopt});
    }

    // A frame that began before the view may be shown in it, and stays until a later one is.
    constexpr std::size_t reach = 16;
    constexpr std::size_t mostFrames = 2000;
    const Capture& capture = input.capture;
    const std::size_t first = std::max(input.columns.front().frames.begin, reach) - reach;
    const std::size_t last =
        std::min({input.columns.back().frames.end + reach, first + mostFrames, capture.size()});
    std::optional<TrackData::Box> onDisplay;
    const auto add = [&](const TrackData::Box& box) {
        if (box.time.to > std::max(box.time.from, input.view.from) && box.time.from < input.view.to)
            data.boxes.push_back(box);
    };
    capture.forEach({first, last}, [&](const Frame& row) {
        // A row's times are of the work in its delta.
        const Duration began = row.time - row.delta;
        const auto boxOf = [&](std::size_t stage, Duration from, Duration to) {
            const QString frame = Ui::tr("Frame %1").arg(row.number);
            return TrackData::Box{.time = {began + from, began + to},
                                  .row = static_cast<int>(stage + 1) * rowsEach - 1,
                                  .name =
                                      rowsEach > 1 ? frame : Ui::tr("%1: %2").arg(stages.at(stage), frame),
                                  .hue = nthHue(static_cast<std::size_t>(row.number))};
        };
        const auto timeOf = [&](SeriesOf<Duration> id) {
            return std::clamp(row.get(id).value_or(Duration::zero()), Duration::zero(), limits::maxDuration);
        };
        add(boxOf(0, {}, timeOf(series::cpuDone)));
        add(boxOf(1, timeOf(series::gpuDone) - timeOf(series::gpuBusy), timeOf(series::gpuDone)));
        if (!row.get(series::latency))
            return;
        const TrackData::Box shown = boxOf(2, timeOf(series::latency), {});
        if (onDisplay) {
            onDisplay->time.to = shown.time.from;
            add(*onDisplay);
        }
        onDisplay = shown;
    });
    return data;
}

} // namespace

Track latencyTrack(const Capture& capture)
{
    return {.id = {TrackKind::Latency},
            .title = capture.described(series::latency).isModelled ? Ui::tr("Latency (modelled)")
                                                                   : Ui::tr("Latency"),
            .unit = Ui::tr("ms"),
            .explanation = Ui::tr(
                "The time from a frame's start, when it reads input, until the refresh that first shows it."),
            .draw = drawLatency};
}

Track pipelineTrack()
{
    return {.id = {TrackKind::Pipeline},
            .title = Ui::tr("Frames in flight (modelled)"),
            .explanation =
                Ui::tr("Each frame has one colour on the CPU, on the GPU and on the display. A gap between "
                       "two of its boxes is time that it waited in a queue."),
            .draw = drawPipeline};
}

} // namespace stepscope
