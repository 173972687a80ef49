#include "zone_blame.h"

#include <set>

namespace stepscope {
namespace {

/// The names that this frame has only on tracks for which `isWanted(ZoneTrackId)` holds.
template <typename Predicate>
std::set<ZoneNameId> namesOnlyOn(std::span<const ZoneNode> tree, Predicate isWanted)
{
    std::set<ZoneNameId> names;
    for (const ZoneNode& node : tree)
        names.insert(node.time.name);
    for (const ZoneNode& node : tree) {
        if (!isWanted(node.track))
            names.erase(node.time.name);
    }
    return names;
}

} // namespace

std::vector<Contributor> zonesToBlame(const Capture& capture, const Hitch& hitch, const UsualFrame& usual)
{
    const std::vector<ZoneComparison> names = usual.compareZones();
    if (names.empty())
        return {};
    const std::vector<ZoneNode> tree = zoneTree(capture, hitch.index);
    // Another thread often waits in a zone from one frame to the next, and that zone grows with any frame.
    const std::set<ZoneNameId> beside = namesOnlyOn(
        tree, [&](ZoneTrackId track) { return track != capture.zones.mainThread.value_or(track); });
    const std::set<ZoneNameId> offCpu = namesOnlyOn(tree, [&](ZoneTrackId track) {
        const ZoneTrackKind kind = capture.zones.track(track).kind;
        return kind == ZoneTrackKind::Gpu || kind == ZoneTrackKind::Display;
    });
    const auto share = [&](const ZoneComparison& zone, Duration ZoneTotal::* part) {
        const bool waitsForFrames = beside.contains(zone.time.name) && 3 * zone.usual.total > hitch.usual;
        return waitsForFrames || offCpu.contains(zone.time.name)
            ? 0
            : fractionOf(zone.time.*part - zone.usual.*part, hitch.excess());
    };
    const auto contributor = [&](const ZoneComparison& zone, Duration ZoneTotal::* part) {
        const bool isLessThanTotal =
            zone.time.*part != zone.time.total || zone.usual.*part != zone.usual.total;
        return Contributor{capture.zones.name(zone.time.name), zone.time.*part, zone.usual.*part,
                           isLessThanTotal};
    };

    // A zone's self time is what no deeper zone explains.
    std::vector<ZoneComparison> largest = names;
    std::ranges::stable_sort(largest, std::greater(),
                             [&](const auto& zone) { return share(zone, &ZoneTotal::self); });
    constexpr double leastShare = 0.12;
    constexpr std::size_t mostListed = 3;
    std::vector<Contributor> blamed;
    double explained = 0;
    for (const ZoneComparison& zone : largest) {
        if (blamed.size() == mostListed || share(zone, &ZoneTotal::self) < leastShare)
            break;
        explained += share(zone, &ZoneTotal::self);
        blamed.push_back(contributor(zone, &ZoneTotal::self));
    }
    if (explained >= 0.5)
        return blamed;

    // The excess is spread over many small zones, so name the innermost one that holds most of it.
    const ZoneComparison* holder = nullptr;
    for (const ZoneComparison& zone : names) {
        if (share(zone, &ZoneTotal::total) >= 0.6
            && (holder == nullptr || zone.time.total <= holder->time.total))
            holder = &zone;
    }
    if (holder != nullptr)
        return {contributor(*holder, &ZoneTotal::total)};
    return explained >= 0.3 ? blamed : std::vector<Contributor>();
}

} // namespace stepscope
