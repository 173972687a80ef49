#include "capture_charts.h"

#include "base/strings.h"
#include "model/zone_totals.h"
#include "svg_chart.h"

namespace stepscope {
namespace {

std::vector<CurvePoint> seriesCurve(const Capture& capture, FrameRange range, SeriesId id)
{
    return columnCurve(capture, range, SvgChart::plotWidth,
                       [&](FrameRange column) { return capture.range(id, column); });
}

std::vector<CurvePoint> zoneCurve(const Capture& capture, FrameRange range, ZoneNameId name)
{
    return columnCurve(capture, range, SvgChart::plotWidth, [&](FrameRange column) {
        ValueRange values;
        forEachZoneTotal(capture, column, [&](std::size_t /*index*/, std::span<const ZoneTotal> totals) {
            const auto found = std::ranges::find(totals, name, &ZoneTotal::name);
            const double ms = found == totals.end() ? 0 : toMs(found->total);
            values.add({.min = ms, .max = ms});
        });
        return values;
    });
}

SvgChart emptyTimeChart(const Capture& capture, FrameRange range, std::string title, int height)
{
    return {.xTitle = Core::tr("Time (s)"),
            .yTitle = std::move(title),
            .xFrom = toSeconds(capture.span(range.begin).from),
            .xTo = toSeconds(capture.time(range.end - 1)),
            .plotHeight = height};
}

SvgChart frameTimeChart(const Capture& capture, FrameRange range, std::span<const OwnedHitch> hitches,
                        int height)
{
    SvgChart chart = emptyTimeChart(
        capture, range,
        capture.info.sampled ? Core::tr("Sampled frame time (ms)") : Core::tr("Frame time (ms)"), height);
    chart.add(Core::tr("Frame time"), frameTimeCurve(capture, range, SvgChart::plotWidth));
    bool isAnyOnDisplay = false;
    for (const Hitch& hitch : hitches) {
        if (hitch.index >= range.begin && hitch.index < range.end) {
            chart.marks.push_back(
                {toSeconds(hitch.time - capture.delta(hitch.index) / 2), toMs(hitch.delta)});
            isAnyOnDisplay = isAnyOnDisplay || hitch.isOnDisplay;
        }
    }
    if (isAnyOnDisplay)
        chart.add(capture.described(series::displayed).label(),
                  seriesCurve(capture, range, series::displayed));
    return chart;
}

/// The finding's place, with enough frames around it to show what is usual.
FrameRange framesAround(const Subject& subject, TimeSpan place)
{
    const FrameRange inside = subject.capture.between(place.from, place.to);
    const std::size_t margin = std::max<std::size_t>(inside.size() / 10, inside.size() < 40 ? 30 : 0);
    const FrameRange around{std::max(inside.begin - std::min(inside.begin, margin), subject.range.begin),
                            std::min(inside.end + margin, subject.range.end)};
    return !inside.empty() && around.begin < around.end ? around : subject.range;
}

} // namespace

std::string overviewSvg(const Subject& subject, std::span<const OwnedHitch> worst)
{
    const Capture& capture = subject.capture;
    SvgChart chart = frameTimeChart(capture, subject.range, worst, 200);
    if (!capture.knows(series::cpuBusy) && !capture.knows(series::gpuBusy))
        return chart.markup();
    SvgChart busy = emptyTimeChart(capture, subject.range, Core::tr("Time at work on a frame (ms)"), 120);
    busy.alwaysHasLegend = true;
    for (const SeriesId id : {series::cpuBusy.id, series::gpuBusy.id}) {
        if (capture.knows(id))
            busy.add(capture.described(id).label(), seriesCurve(capture, subject.range, id));
    }
    return chart.markup() + busy.markup();
}

std::string findingSvg(const Subject& subject, const Finding& finding, const Advice& advice)
{
    constexpr std::size_t mostRinged = 40;
    const Capture& capture = subject.capture;
    const FrameRange range = framesAround(subject, finding.place);
    std::vector<OwnedHitch> hitches;
    for (const OwnedHitch& owned : advice.hitches) {
        if (owned.owner == finding.kind && std::ranges::count(finding.frames, owned.frame) > 0
            && hitches.size() < mostRinged)
            hitches.push_back(owned);
    }
    const SvgChart frames = frameTimeChart(capture, range, hitches, 130);

    using enum FindingKind;
    const bool isOfSteps = finding.kind == Beat || finding.kind == IdleFrames || finding.kind == Spiral;
    const auto id =
        finding.series.empty() && isOfSteps ? series::fixedSteps.id : capture.series.find(finding.series);
    SvgChart below = emptyTimeChart(capture, range, {}, 90);
    if (const auto zone = capture.zones.findName(finding.name)) {
        below.yTitle = Core::tr("{} (ms)", zoneLabel(finding.name));
        below.add({}, zoneCurve(capture, range, *zone));
    } else if (id && capture.knows(*id) && (*id != series::displayed.id || frames.lines.size() == 1)) {
        const Series described = capture.described(*id);
        below.yTitle =
            printable(described.label() + (described.unit.empty() ? "" : " (" + described.unit + ")"), 120);
        below.add({}, seriesCurve(capture, range, *id));
    }
    return frames.markup() + (below.lines.empty() ? "" : below.markup());
}

std::string percentileSvg(std::span<const Subject> subjects)
{
    SvgChart chart{.xTitle = Core::tr("Percentile"),
                   .yTitle = Core::tr("Frame time (ms)"),
                   .wholeLabel = percentileLabel};
    for (const Subject& subject : subjects)
        chart.add(subject.title(), percentileCurve(subject.statistics.frameTimes));
    return chart.markup();
}

} // namespace stepscope
