#include "zone_nester.h"

namespace stepscope {
namespace {

struct ZoneInLane {
    Zone zone;
    std::size_t depth;
};

/// Each goes to the first free lane under all that it lies within. No stored zone may begin after them.
std::int64_t storeSorted(Zones& zones, ZoneTrackId track, std::span<const Zone> sorted)
{
    const std::vector<ZoneLane>& lanes = zones.track(track).lanes;
    std::vector<ZoneInLane> open;
    for (std::size_t depth = 0; depth < lanes.size(); ++depth) {
        if (!lanes[depth].empty())
            open.push_back({lanes[depth].back(), depth});
    }

    std::int64_t tooDeep = 0;
    for (const Zone& zone : sorted) {
        std::erase_if(open, [&](const ZoneInLane& one) { return one.zone.end() <= zone.begin(); });
        std::size_t depth = 0;
        for (const ZoneInLane& one : open)
            depth = one.zone.end() >= zone.end() ? std::max(depth, one.depth + 1) : depth;
        while (depth < lanes.size() && !lanes[depth].empty() && lanes[depth].back().end() > zone.begin())
            ++depth;
        if (depth == limits::maxZoneDepth) {
            ++tooDeep;
            continue;
        }
        zones.append(track, depth, zone);
        open.push_back({zone, depth});
    }
    return tooDeep;
}

} // namespace

void sortOuterFirst(std::vector<Zone>& zones, ZoneOrder order)
{
    const auto isOuter = [](const Zone& a, const Zone& b) {
        return a.begin() != b.begin() ? a.begin() < b.begin() : a.length() > b.length();
    };
    if (order == ZoneOrder::InnerFirst)
        std::ranges::reverse(zones);
    if (!std::ranges::is_sorted(zones, isOuter))
        std::ranges::stable_sort(zones, isOuter);
}

std::int64_t ZoneNester::add(Zones& zones, ZoneTrackId track, std::vector<Zone> batch, ZoneOrder order)
{
    constexpr std::int64_t creditPerZone = 16;
    m_credit = std::min(m_credit + creditPerZone * std::ssize(batch), mostCredit);
    std::size_t outOfOrder = 0;
    if (m_credit < 0) {
        Duration newest = Duration::min();
        for (const ZoneLane& lane : zones.track(track).lanes)
            newest = lane.empty() ? newest : std::max(newest, lane.back().begin());
        outOfOrder = std::erase_if(batch, [&](const Zone& zone) { return zone.begin() <= newest; });
    }
    if (order == ZoneOrder::InnerFirst)
        std::ranges::reverse(batch);
    if (const std::size_t added = batch.size(); added > 0) {
        zones.takeFrom(track, std::ranges::min(batch, {}, &Zone::begin).begin(), batch);
        m_credit -= static_cast<std::int64_t>(batch.size() - added);
    }
    sortOuterFirst(batch, ZoneOrder::OuterFirst);
    return static_cast<std::int64_t>(outOfOrder) + storeSorted(zones, track, batch);
}

} // namespace stepscope
