#include "frame_comparison.h"

#include "base/median.h"
#include "base/numbers.h"
#include "hitch_causes.h"

#include <numeric>

namespace stepscope {
namespace {

/// For each node of `tree`, the total of the same call in `other`.
std::vector<Duration> sameCallsIn(std::span<const ZoneNode> tree, std::span<const ZoneNode> other)
{
    std::map<std::tuple<ZoneTrackId, std::optional<std::size_t>, ZoneNameId>, std::size_t> nodeOfCall;
    for (std::size_t i = 0; i < tree.size(); ++i)
        nodeOfCall[{tree[i].track, tree[i].parent, tree[i].time.name}] = i;
    std::vector<Duration> totals(tree.size());
    std::vector<std::size_t> twins; // in `tree`, or its size for none
    for (const ZoneNode& node : other) {
        const auto found = nodeOfCall.find(
            {node.track, node.parent ? std::optional(twins[*node.parent]) : std::nullopt, node.time.name});
        twins.push_back(found == nodeOfCall.end() ? tree.size() : found->second);
        if (found != nodeOfCall.end())
            totals[found->second] = node.time.total;
    }
    return totals;
}

std::vector<ZoneRow> zoneRowsOf(const Capture& capture, std::size_t index, const UsualFrame& usual,
                                const std::stop_token& stop)
{
    const std::vector<ZoneNode> tree = zoneTree(capture, index);
    std::vector<ZoneRow> rows;
    const auto hasOnlyTotals = [&, totals = std::vector<ZoneTotal>()](std::size_t frame) mutable {
        return capture.zones.keptTotals(capture.time(frame), totals);
    };
    // A live capture's old frames have kept only their totals, which are by name.
    if (tree.empty() || std::ranges::any_of(usual.frames(), hasOnlyTotals)) {
        std::map<ZoneNameId, Duration> usualByName;
        for (const ZoneComparison& name : usual.compareZones()) {
            usualByName[name.time.name] = name.usual.total;
            if (tree.empty())
                rows.push_back({{.track = {}, .parent = std::nullopt, .time = name.time}, name.usual.total});
        }
        for (const ZoneNode& node : tree)
            rows.push_back({node, usualByName[node.time.name]});
        return rows;
    }

    std::vector<std::vector<Duration>> totalsOfNodes(tree.size());
    for (const std::size_t frame : usual.frames()) {
        throwIfStopped(stop);
        const std::vector<Duration> totals = sameCallsIn(tree, zoneTree(capture, frame));
        for (std::size_t node = 0; node < tree.size(); ++node)
            totalsOfNodes[node].push_back(totals[node]);
    }
    for (std::size_t node = 0; node < tree.size(); ++node)
        rows.push_back({tree[node], medianOf(std::move(totalsOfNodes[node]))});
    return rows;
}

/// Orders the rows by depth, and then by excess.
std::vector<ZoneRow> largestExcessFirst(const std::vector<ZoneRow>& rows)
{
    std::vector<std::size_t> depths;
    depths.reserve(rows.size());
    for (const ZoneRow& row : rows)
        depths.push_back(row.node.parent ? depths[*row.node.parent] + 1 : 0);
    std::vector<std::size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t row) {
        return std::pair(depths[row], rows[row].usual - rows[row].node.time.total);
    });
    std::vector<std::size_t> placeOf(rows.size());
    std::vector<ZoneRow> ordered;
    for (const std::size_t row : order) {
        placeOf[row] = ordered.size();
        if (auto& parent = ordered.emplace_back(rows[row]).node.parent)
            parent = placeOf[*parent];
    }
    return ordered;
}

/// Our loop records each phase both as a series and as a zone of the same name.
bool repeatsAZone(SeriesId id, const Capture& capture, const std::vector<ZoneRow>& zones)
{
    const auto isItsZone = [&](const ZoneRow& zone) {
        return !zone.node.parent && capture.zones.name(zone.node.time.name) == knownSeries[indexOf(id)].label;
    };
    return std::ranges::any_of(series::phases, [&](const auto& phase) { return phase.id == id; })
        && std::ranges::any_of(zones, isItsZone);
}

} // namespace

FrameComparison compareFrame(const Capture& capture, std::size_t index, const std::stop_token& stop)
{
    const UsualFrame usual(capture, index);
    FrameComparison frame{.delta = capture.delta(index),
                          .usual = usual.delta(),
                          .zones = largestExcessFirst(zoneRowsOf(capture, index, usual, stop)),
                          .series = usual.compareSeries()};
    std::erase_if(frame.series,
                  [&](const SeriesComparison& one) { return repeatsAZone(one.id, capture, frame.zones); });
    // As on the timeline and in the CSV, the steps are those that this frame ran, not those in its delta.
    if (const auto steps = std::ranges::find(frame.series, series::fixedSteps.id, &SeriesComparison::id);
        steps != frame.series.end())
        steps->value = capture.value(steps->id, index);
    const WorstHitches hitch = worstHitches(capture, {index, index + 1}, 1, stop);
    frame.isHitch = hitch.total > 0;
    if (frame.isHitch)
        frame.explanation = hitch.listed.front().evidence;
    else if (capture.info.sampled)
        frame.explanation = Core::tr("Sample {} is {}, where {} is usual.", capture.number(index),
                                     formatDuration(frame.delta), formatDuration(frame.usual));
    else if (capture.tags(index).has(FrameTag::Idle))
        frame.explanation = Core::tr("Frame {} came after {} in which the program had nothing to draw.",
                                     capture.number(index), formatDuration(frame.delta));
    else
        frame.explanation =
            Core::tr("Frame {} took {}, where {} is usual. It is no hitch.", capture.number(index),
                     formatDuration(frame.delta), formatDuration(frame.usual));
    return frame;
}

} // namespace stepscope
