#include "frame_comparison.h"

#include "base/median.h"
#include "blamer.h"
#include "model/hitch_rule.h"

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

std::vector<ZoneTotal> totalsOf(const Capture& capture, std::size_t index)
{
    std::vector<ZoneTotal> copied;
    forEachZoneTotal(capture, {index, index + 1}, [&](std::size_t, std::span<const ZoneTotal> totals) {
        copied.assign(totals.begin(), totals.end());
    });
    return copied;
}

std::vector<SeriesComparison> seriesRowsOf(const Capture& capture, std::size_t index,
                                           std::span<const std::size_t> usual)
{
    std::vector<SeriesComparison> all;
    for (std::size_t id = 0; id < capture.series.size(); ++id) {
        if (const auto one = compareAt(capture, static_cast<SeriesId>(id), index, usual);
            !std::isnan(one.value))
            all.push_back(one);
    }
    std::ranges::stable_sort(all, std::greater(), [&](const SeriesComparison& one) {
        const bool isKnownCost =
            capture.series[one.id].role == SeriesRole::Cost && indexOf(one.id) < knownSeries.size();
        return std::pair(isKnownCost, isKnownCost && !std::isnan(one.usual) ? one.excess() : one.oddness());
    });
    return all;
}

std::vector<ZoneRow> zoneRowsOf(const Capture& capture, std::size_t index, std::span<const std::size_t> usual,
                                const std::stop_token& stop)
{
    const std::vector<ZoneNode> tree = zoneTree(capture, index);
    std::vector<ZoneRow> rows;
    const auto hasOnlyTotals = [&, totals = std::vector<ZoneTotal>()](std::size_t frame) mutable {
        return capture.zones.keptTotals(capture.time(frame), totals);
    };
    // A live capture's old frames have kept only their totals, which are by name.
    if (tree.empty() || std::ranges::any_of(usual, hasOnlyTotals)) {
        std::map<ZoneNameId, std::vector<Duration>> usualByName;
        for (const std::size_t frame : usual) {
            for (const ZoneTotal& total : totalsOf(capture, frame))
                usualByName[total.name].push_back(total.total);
        }
        const auto flat = [](const ZoneTotal& total) { return ZoneNode{{}, std::nullopt, total}; };
        for (const ZoneNode& node : tree.empty() ? eachOf(totalsOf(capture, index), flat) : tree) {
            std::vector<Duration> totals = usualByName[node.time.name];
            totals.resize(usual.size());
            rows.push_back({node, medianOf(std::move(totals))});
        }
        return rows;
    }

    std::vector<std::vector<Duration>> totalsOfNodes(tree.size());
    for (const std::size_t frame : usual) {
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

std::vector<Part> functionRowsOf(const Capture& capture, std::size_t index)
{
    constexpr std::size_t mostListed = 6;
    const SampleParts samples(capture);
    const FunctionTimes own = samples.of(std::array{index});
    const FunctionTimes usual = samples.of(calmFramesAt(capture, index));
    std::vector<Part> parts;
    for (const auto& [key, entry] : own.entries) {
        if (entry.part.time == Duration::zero() || usual.frames == 0)
            continue;
        const auto before = usual.entries.find(key);
        Part& part = parts.emplace_back(entry.part);
        part.usual = before == usual.entries.end() ? Duration::zero() : before->second.part.time;
        if (own.isBeyondChance(part, usual))
            part = own.narrowed(part, usual);
    }
    std::ranges::sort(parts, std::greater(), &Part::time);
    parts.resize(std::min(parts.size(), mostListed));
    std::ranges::sort(parts, std::greater(), &Part::excess);
    return parts;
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
    const std::vector<std::size_t> usual = usualFramesAt(capture, index);
    FrameComparison frame{.delta = capture.delta(index),
                          .usual =
                              usual.empty() ? capture.delta(index) : usualSide(capture, index).medianDelta,
                          .zones = largestExcessFirst(zoneRowsOf(capture, index, usual, stop)),
                          .functions = functionRowsOf(capture, index),
                          .series = seriesRowsOf(capture, index, usual)};
    std::erase_if(frame.series,
                  [&](const SeriesComparison& one) { return repeatsAZone(one.id, capture, frame.zones); });
    // As on the timeline and in the CSV, the steps are those that this frame ran, not those in its delta.
    if (const auto steps = std::ranges::find(frame.series, series::fixedSteps.id, &SeriesComparison::id);
        steps != frame.series.end())
        steps->value = capture.value(steps->id, index);
    if (WorstHitches found = worstHitches(capture, {index, index + 1}, 1, stop); found.total > 0)
        frame.hitch = std::move(found.listed.front());
    return frame;
}

} // namespace stepscope
