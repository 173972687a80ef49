#include "zone_collector.h"

#include "base/errors.h"
#include "base/strings.h"
#include "base/translate.h"
#include "formats/names.h"

#include <algorithm>

namespace stepscope {
namespace {

/// A trace that rounds each beginning and each length to a microsecond makes overlaps of up to two.
void trimRoundingErrors(std::span<Zone> sorted)
{
    const auto trim = [](Zone& zone, Duration end) {
        if (zone.end() > end && zone.end() - end <= std::chrono::microseconds(2))
            zone = Zone(zone.name(), zone.begin(), end - zone.begin());
    };
    std::vector<Zone*> open;
    for (Zone& zone : sorted) {
        for (; !open.empty() && !liesMostlyBefore(zone, open.back()->end()); open.pop_back())
            trim(*open.back(), zone.begin());
        if (!open.empty())
            trim(zone, open.back()->end());
        const auto holdsIt = [&](const Zone* other) { return other->end() >= zone.end(); };
        if (open.size() >= limits::maxZoneDepth && std::ranges::all_of(open, holdsIt))
            throw Error(Core::tr("zones are nested deeper than the limit of 256"));
        if (open.size() < limits::maxZoneDepth)
            open.push_back(&zone);
    }
}

} // namespace

ZoneNameId ZoneCollector::nameOf(std::string_view name)
{
    if (const auto found = m_names.find(name); found != m_names.end())
        return found->second;
    const ZoneNameId id = m_builder.zones().addName(printable(name, longestMarker));
    if (name.size() <= longestMarker && m_names.size() < 2 * limits::maxZoneNames)
        m_names.emplace(name, id);
    return id;
}

LooseZones& ZoneCollector::looseOn(ZoneTrackId thread)
{
    const auto index = static_cast<std::size_t>(thread);
    if (index >= m_threads.size())
        m_threads.resize(index + 1);
    return m_threads[index];
}

void ZoneCollector::count()
{
    if (++m_count > limits::maxZones)
        throw Error(Core::tr("more than the limit of 50 million zones"));
}

void ZoneCollector::add(ZoneTrackId thread, Zone zone)
{
    count();
    LooseZones& loose = looseOn(thread);
    if (!loose.zones.empty() && zone.begin() < loose.zones.back().begin()
        && zone.end() >= loose.zones.back().end())
        loose.order = ZoneOrder::InnerFirst;
    loose.zones.push_back(zone);
}

void ZoneCollector::append(ZoneTrackId thread, std::size_t depth, Zone zone)
{
    count();
    m_builder.zones().append(thread, depth, zone);
}

std::span<const LooseZones> ZoneCollector::sort()
{
    for (LooseZones& loose : m_threads) {
        sortOuterFirst(loose.zones, std::exchange(loose.order, ZoneOrder::OuterFirst));
        trimRoundingErrors(loose.zones);
    }
    return m_threads;
}

void ZoneCollector::finish(Duration origin)
{
    for (std::size_t thread = 0; thread < m_threads.size(); ++thread) {
        auto& [zones, order] = m_threads[thread];
        for (Zone& zone : zones)
            zone = Zone(zone.name(), zone.begin() - origin, zone.length());
        std::erase_if(zones, [](const Zone& zone) {
            return zone.begin() < allTime.from || zone.begin() >= allTime.to;
        });
        m_builder.addZones(static_cast<ZoneTrackId>(thread), std::move(zones), order);
    }
}

} // namespace stepscope
