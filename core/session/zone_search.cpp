#include "zone_search.h"

#include "base/errors.h"

namespace stepscope {

std::optional<Zone> findZone(const Zones& zones, ZoneNameId name, ZoneSearch which, Duration time,
                             const std::stop_token& stop)
{
    std::optional<Zone> best;
    const auto isBetter = [&](const Zone& zone) {
        switch (which) {
        case ZoneSearch::Next: return zone.begin() > time && (!best || zone.begin() < best->begin());
        case ZoneSearch::Previous: return zone.begin() < time && (!best || zone.begin() > best->begin());
        case ZoneSearch::Longest: break;
        }
        return !best || zone.length() > best->length();
    };
    const auto isPastAnyBetter = [&](const Zone& zone) {
        return which == ZoneSearch::Previous
            ? zone.begin() >= time
            : which == ZoneSearch::Next && best && zone.begin() >= best->begin();
    };
    for (const ZoneTrack& thread : zones.tracks()) {
        for (const ZoneLane& lane : thread.lanes) {
            throwIfStopped(stop);
            for (ZoneLane::Cursor zone = which == ZoneSearch::Next ? firstZoneFrom(lane, time) : lane.first();
                 !zone.atEnd() && !isPastAnyBetter(*zone); ++zone) {
                if (zone->name() == name && isBetter(*zone))
                    best = *zone;
            }
        }
    }
    return best;
}

} // namespace stepscope
