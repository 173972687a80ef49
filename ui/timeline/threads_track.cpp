#include "model/own_names.h"
#include "track.h"
#include "ui/style/text.h"

#include <numeric>

namespace stepscope {
namespace {

bool hasZoneIn(const ZoneLane& lane, TimeSpan view)
{
    const ZoneLane::Cursor zone = firstZoneFrom(lane, view.from);
    return !zone.atEnd() && zone->begin() < view.to;
}

/// Makes a box or two for every few pixels, however many zones the lane has.
void addLane(TrackData& data, const ZoneLane& lane, int row, const TrackInput& input)
{
    const Duration narrow = 3 * input.view.length() / std::max(input.width, 1) + Duration(1);
    const std::size_t firstBox = data.boxes.size();
    ZoneLane::Cursor zone = firstZoneFrom(lane, input.view.from);
    while (!zone.atEnd() && zone->begin() < input.view.to) {
        const bool isSought = zone->name() == input.soughtZone;
        if (zone->length() >= narrow) {
            const std::string& name = input.capture.zones.name(zone->name());
            const bool isDimmed = input.soughtZone && !isSought;
            // Shortening a name takes time, and a box of a few pixels shows none of it.
            data.boxes.push_back({.time = {zone->begin(), zone->end()},
                                  .row = row,
                                  .name = zone->length() > 5 * narrow ? qs(shownZoneName(name)) : QString(),
                                  .hue = isDimmed ? Hue::Grey : zoneHue(name)});
            ++zone;
            continue;
        }
        const TimeSpan crowd{zone->begin(), zone->end()};
        const Hue hue = isSought ? zoneHue(input.capture.zones.name(zone->name())) : Hue::Grey;
        TrackData::Box* last = data.boxes.size() > firstBox ? &data.boxes.back() : nullptr;
        if (last != nullptr && last->name.isEmpty() && last->hue == hue
            && crowd.from - last->time.to <= narrow)
            last->time.to = crowd.to;
        else
            data.boxes.push_back({.time = crowd, .row = row, .hue = hue});
        zone = firstZoneFrom(lane, crowd.from + narrow);
    }
}

TrackData drawThreads(const TrackInput& input)
{
    if (!input.showsZones)
        return {.message = Ui::tr("Zoom in on a frame to see them, or press H for the next hitch.")};

    const Zones& zones = input.capture.zones;
    std::vector<std::size_t> order(zones.tracks().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t id) {
        return std::pair(static_cast<ZoneTrackId>(id) != zones.mainThread,
                         zones.tracks()[id].kind == ZoneTrackKind::Gpu);
    });

    // A row for each thread's name, and one for each of its depths that has a zone in view.
    std::vector<TrackData::Lane> rows;
    for (const std::size_t thread : order) {
        const std::vector<ZoneLane>& lanes = zones.tracks()[thread].lanes;
        for (std::size_t depth = 0; depth < lanes.size(); ++depth) {
            if (!hasZoneIn(lanes[depth], input.view))
                continue;
            if (rows.empty() || rows.back().thread != thread)
                rows.push_back({thread, std::nullopt});
            rows.push_back({thread, depth});
        }
    }
    const auto count = static_cast<int>(rows.size());
    const auto first = static_cast<int>(
        std::clamp<double>(input.zoom ? input.zoom->min : 0, 0, std::max(count - input.rows, 0)));
    TrackData data{.range = {.min = static_cast<double>(first), .max = static_cast<double>(count)}};
    if (rows.empty())
        data.message =
            Ui::tr("No zones here. A long live capture keeps whole zones only for its hitches and its "
                   "newest frames.");
    for (int row = first; row < std::min(count, first + input.rows); ++row) {
        TrackData::Lane& lane = data.lanes.emplace_back(rows[static_cast<std::size_t>(row)]);
        const ZoneTrack& thread = zones.tracks()[lane.thread];
        if (lane.depth)
            addLane(data, thread.lanes[*lane.depth], row - first, input);
        else
            lane.title = thread.name.empty() ? Ui::tr("Unnamed thread") : qs(thread.name);
    }
    return data;
}

} // namespace

Hue zoneHue(std::string_view name)
{
    return nthHue(qChecksum(name));
}

bool isZoomedInOnZones(const TrackInput& input)
{
    return std::ranges::any_of(input.columns, [&](const PixelColumn& column) {
        return !column.extremes.delta.empty()
            && Duration(column.extremes.delta.max) >= input.view.length() / 45;
    });
}

Track threadsTrack()
{
    return {.id = {TrackKind::Threads},
            .title = Ui::tr("Zones by thread"),
            .explanation =
                Ui::tr("The game's zones, each under the zone that called it. Grey boxes are zones that "
                       "are too short to tell apart. A double click zooms to a zone."),
            .draw = drawThreads};
}

} // namespace stepscope
