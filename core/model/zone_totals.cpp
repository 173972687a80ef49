#include "zone_totals.h"

#include <unordered_map>

namespace stepscope {
namespace {

/// A zone's part in one frame.
struct ZoneCall {
    ZoneNameId name{};
    bool beginsInFrame = false;
    Duration time{};
    /// The mark that its caller was given, and the part of `time` that no earlier callee of that has covered.
    std::optional<std::size_t> caller = std::nullopt;
    Duration takenFromCaller{};
    bool isInsideSameName = false;
};

/// Goes through one track's zones a frame at a time, each zone before those inside it.
class TrackWalk {
public:
    TrackWalk(const ZoneTrack& track, Duration from) : m_nests(track.kind != ZoneTrackKind::Overlapping)
    {
        for (const ZoneLane& lane : track.lanes)
            m_lanes.push_back(firstZoneFrom(lane, from));
    }

    /// `enter(const ZoneCall&)` returns a mark for the zone. Frames must come in order.
    template <typename Enter>
    void walk(TimeSpan frame, Enter enter)
    {
        if (frame.to <= m_idleUntil)
            return;
        m_next = m_lanes;
        m_open.clear();
        for (std::size_t depth = earliest(); depth < m_next.size() && m_next[depth]->begin() < frame.to;
             depth = earliest()) {
            const Zone zone = *m_next[depth];
            ++m_next[depth];
            if (zone.isBefore(frame.to))
                m_lanes[depth] = m_next[depth];
            if (zone.isBefore(frame.from))
                continue;
            const std::size_t mark = enter(callOf(zone, depth, frame));
            if (m_nests)
                m_open.push_back({.zone = zone, .depth = depth, .mark = mark, .calleesEnd = frame.from});
        }
        m_idleUntil = Duration::max();
        for (const ZoneLane::Cursor& lane : m_lanes)
            m_idleUntil = lane.atEnd() ? m_idleUntil : std::min(m_idleUntil, lane->begin());
    }

private:
    struct Open {
        Zone zone;
        std::size_t depth;
        std::size_t mark;
        Duration calleesEnd;
    };

    ZoneCall callOf(const Zone& zone, std::size_t depth, TimeSpan frame)
    {
        const Duration end = std::min(zone.end(), frame.to);
        ZoneCall call{zone.name(), zone.begin() >= frame.from, end - std::max(zone.begin(), frame.from)};
        std::erase_if(m_open, [&](const Open& open) { return open.zone.end() <= zone.begin(); });
        Open* caller = nullptr;
        for (Open& open : m_open) {
            if (open.depth < depth && open.zone.end() >= zone.end()) {
                caller = &open;
                call.isInsideSameName = call.isInsideSameName || open.zone.name() == zone.name();
            }
        }
        if (caller != nullptr) {
            call.caller = caller->mark;
            call.takenFromCaller =
                std::max(end - std::max(zone.begin(), caller->calleesEnd), Duration::zero());
            caller->calleesEnd = std::max(caller->calleesEnd, end);
        }
        return call;
    }

    /// The outermost lane whose next zone begins first, or the number of lanes.
    [[nodiscard]] std::size_t earliest() const
    {
        std::size_t found = m_next.size();
        for (std::size_t depth = 0; depth < m_next.size(); ++depth) {
            if (!m_next[depth].atEnd()
                && (found == m_next.size() || m_next[depth]->begin() < m_next[found]->begin()))
                found = depth;
        }
        return found;
    }

    bool m_nests;
    std::vector<ZoneLane::Cursor> m_lanes; // at the first zone that the next frame may have a part of
    std::vector<ZoneLane::Cursor> m_next;
    std::vector<Open> m_open;
    Duration m_idleUntil = Duration::min();
};

constexpr std::size_t absent = std::numeric_limits<std::size_t>::max();

/// `slot` is the place of the call's name in `totals`, or `absent`. Returns it.
std::size_t addCall(const ZoneCall& call, std::size_t& slot, std::vector<ZoneTotal>& totals)
{
    if (slot == absent) {
        slot = totals.size();
        totals.push_back({.name = call.name});
    }
    totals[slot].calls += call.beginsInFrame ? 1 : 0;
    totals[slot].total += call.isInsideSameName ? Duration::zero() : call.time;
    totals[slot].self += call.time;
    if (call.caller)
        totals[*call.caller].self -= call.takenFromCaller;
    return slot;
}

} // namespace

void forEachZoneTotal(const Capture& capture, FrameRange range,
                      const std::function<void(std::size_t, std::span<const ZoneTotal>)>& visit,
                      const std::stop_token& stop)
{
    if (range.empty())
        return;
    std::vector<TrackWalk> tracks;
    for (const ZoneTrack& track : capture.zones.tracks())
        tracks.emplace_back(track, capture.span(range.begin).from);

    std::vector<std::size_t> slotOfName(capture.zones.names().size(), absent);
    std::vector<ZoneTotal> totals;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        throwIfStopped(stop);
        const TimeSpan frame = capture.span(index);
        if (frame.length() > Duration::zero() && capture.zones.keptTotals(frame.to, totals)) {
            visit(index, totals);
            continue;
        }
        totals.clear();
        const auto enter = [&](const ZoneCall& call) {
            return addCall(call, slotOfName[static_cast<std::size_t>(call.name)], totals);
        };
        for (TrackWalk& track : tracks)
            track.walk(frame, enter);
        for (const ZoneTotal& total : totals)
            slotOfName[static_cast<std::size_t>(total.name)] = absent;
        visit(index, totals);
    }
}

std::vector<ZoneTotal> zoneTotalsOn(const ZoneTrack& track, TimeSpan span)
{
    std::vector<ZoneTotal> totals;
    std::unordered_map<ZoneNameId, std::size_t> slotOfName;
    TrackWalk(track, span.from).walk(span, [&](const ZoneCall& call) {
        return addCall(call, slotOfName.try_emplace(call.name, absent).first->second, totals);
    });
    return totals;
}

std::vector<ZoneNode> zoneTree(const Capture& capture, std::size_t index)
{
    const TimeSpan frame = capture.span(index);
    std::vector<ZoneNode> nodes;
    if (std::vector<ZoneTotal> totals; capture.zones.keptTotals(frame.to, totals))
        return nodes;
    for (std::size_t track = 0; track < capture.zones.tracks().size(); ++track) {
        std::map<std::pair<std::optional<std::size_t>, ZoneNameId>, std::size_t> nodeOfCall;
        const auto enter = [&](const ZoneCall& call) {
            const auto [found, isNew] = nodeOfCall.try_emplace({call.caller, call.name}, nodes.size());
            if (isNew)
                nodes.push_back({static_cast<ZoneTrackId>(track), call.caller, {.name = call.name}});
            ZoneTotal& total = nodes[found->second].time;
            total.calls += call.beginsInFrame ? 1 : 0;
            total.total += call.time;
            total.self += call.time;
            if (call.caller)
                nodes[*call.caller].time.self -= call.takenFromCaller;
            return found->second;
        };
        TrackWalk(capture.zones.tracks()[track], frame.from).walk(frame, enter);
    }
    return nodes;
}

} // namespace stepscope
