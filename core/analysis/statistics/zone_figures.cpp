#include "zone_figures.h"

#include "base/strings.h"
#include "model/own_names.h"
#include "model/zone_totals.h"
#include "named_metrics.h"
#include "series_figures.h"

namespace stepscope {
namespace {

struct ZoneTally {
    ZoneFigures sums;
    bool hasRun = false;
    /// Holds at least the longest totals that the 99th percentile needs.
    std::vector<double> longestMs;
};

void keepLargest(std::vector<double>& values, std::size_t count)
{
    if (values.size() <= count)
        return;
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(count), std::greater());
    values.resize(count);
}

} // namespace

std::vector<Metric> ZoneFigures::metrics() const
{
    using enum Metric::Kind;
    const std::string shown = zoneLabel(name);
    const NamedMetrics metric{.group = Metric::Group::Zones, .section = "zones", .name = name};
    return {metric("calls", Core::tr("{}, calls", shown), Count, static_cast<double>(calls),
                   Core::tr("How often the zone was entered")),
            metric("calls_per_frame", Core::tr("{}, calls a frame", shown), Other, callsPerFrame,
                   Core::tr("How often the zone was entered in a frame, on average")),
            metric("mean_ms", Core::tr("{}, total time", shown), Milliseconds, meanMs,
                   Core::tr("The zone's time in a frame, on average, with the zones inside it")),
            metric("self_ms", Core::tr("{}, self time", shown), Milliseconds, selfMs,
                   Core::tr("The zone's time in a frame, on average, less the zones inside it")),
            metric("p99_ms", Core::tr("{}, 99th percentile", shown), Milliseconds, p99Ms,
                   Core::tr("In 99 % of the frames the zone took this long or less")),
            metric("max_ms", Core::tr("{}, longest", shown), Milliseconds, maxMs,
                   Core::tr("The most time that the zone took of one frame"))};
}

std::vector<ZoneFigures> measureZones(const Capture& capture, FrameRange range, const std::stop_token& stop)
{
    if (capture.zones.empty() || range.empty())
        return {};
    const double position = 0.99 * static_cast<double>(range.size() - 1);
    const std::size_t needed = range.size() - static_cast<std::size_t>(position);

    std::vector<ZoneTally> tallies(capture.zones.names().size());
    const auto add = [&](std::size_t index, std::span<const ZoneTotal> totals) {
        for (const ZoneTotal& total : totals) {
            ZoneTally& tally = tallies[static_cast<std::size_t>(total.name)];
            const double ms = toMs(total.total);
            tally.sums.calls += total.calls;
            tally.sums.meanMs += ms;
            tally.sums.selfMs += toMs(total.self);
            if (!std::exchange(tally.hasRun, true) || ms > tally.sums.maxMs) {
                tally.sums.maxMs = ms;
                tally.sums.worstFrameEnd = capture.time(index);
            }
            tally.longestMs.push_back(ms);
            if (tally.longestMs.size() > 4 * needed)
                keepLargest(tally.longestMs, needed);
        }
    };
    forEachZoneTotal(capture, range, add, stop);

    std::vector<ZoneFigures> list;
    const auto frames = static_cast<double>(range.size());
    for (std::size_t id = 0; id < tallies.size(); ++id) {
        ZoneTally& tally = tallies[id];
        if (!tally.hasRun)
            continue;
        ZoneFigures& figures = list.emplace_back(std::move(tally.sums));
        figures.name = capture.zones.names()[id].text;
        figures.callsPerFrame = static_cast<double>(figures.calls) / frames;
        figures.meanMs /= frames;
        figures.selfMs /= frames;
        keepLargest(tally.longestMs, needed);
        if (tally.longestMs.size() + 1 >= needed) { // or else both ranks are frames in which it did not run
            tally.longestMs.resize(needed);
            figures.p99Ms = valueAtRank(tally.longestMs, position - std::floor(position));
        }
    }
    std::ranges::stable_sort(list, std::greater(), &ZoneFigures::selfMs);
    return list;
}

std::string zoneLabel(std::string_view name)
{
    return printable(shownZoneName(name), 80);
}

} // namespace stepscope
