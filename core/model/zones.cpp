#include "zones.h"

#include "base/errors.h"
#include "base/translate.h"

namespace stepscope {
namespace {

/// Leaves 40 bits for a kept self time, which is over 18 minutes.
constexpr unsigned callBits = 24;
constexpr std::int64_t mostKeptCalls = (std::int64_t(1) << callBits) - 1;
constexpr Duration longestKeptSelf{(std::int64_t(1) << (64 - callBits)) - 1};

/// Without what stands in angle brackets. Empty if they do not pair up.
std::string withoutTemplateArguments(std::string_view text)
{
    std::string plain;
    int depth = 0;
    for (const char c : text) {
        const bool isOperator = depth == 0 && plain.find("operator") != std::string::npos;
        if (c == '<' && !isOperator)
            ++depth;
        else if (c == '>' && depth > 0)
            --depth;
        else if (depth == 0)
            plain += c;
    }
    return depth == 0 ? plain : std::string();
}

} // namespace

ZoneNameId Zones::addName(std::string_view text)
{
    if (const auto id = findName(text))
        return *id;
    if (names().size() == limits::maxZoneNames)
        throw Error(Core::tr("more than the limit of 65,536 zone names"));
    Names& all = m_names.edit();
    const auto id = static_cast<ZoneNameId>(all.list.size());
    all.list.push_back({std::string(text)});
    all.ids.emplace(text, id);
    return id;
}

ZoneNameId Zones::describeName(ZoneName name)
{
    const ZoneNameId id = addName(name.text);
    if (name != about(id))
        m_names.edit().list[static_cast<std::size_t>(id)] = std::move(name);
    return id;
}

std::optional<ZoneNameId> Zones::findName(std::string_view name) const
{
    const auto found = m_names->ids.find(name);
    return found == m_names->ids.end() ? std::nullopt : std::optional(found->second);
}

ZoneTrackId Zones::addTrack(std::string name, ZoneTrackKind kind)
{
    if (m_tracks.size() == limits::maxZoneTracks)
        throw Error(Core::tr("more than the limit of 1,024 threads"));
    m_tracks.push_back({std::move(name), kind});
    return static_cast<ZoneTrackId>(m_tracks.size() - 1);
}

void Zones::append(ZoneTrackId track, std::size_t depth, Zone zone)
{
    std::vector<ZoneLane>& lanes = editTrack(track).lanes;
    if (depth >= lanes.size()) {
        if (depth >= limits::maxZoneDepth)
            throw Error(Core::tr("zones are nested deeper than the limit of 256"));
        lanes.resize(depth + 1);
    }
    ZoneLane& lane = lanes[depth];
    if (!lane.empty() && zone.begin() < lane.back().end())
        zone = Zone(zone.name(), lane.back().end(), zone.end() - lane.back().end());
    lane.append(zone);
    ++m_size;
}

void Zones::takeFrom(ZoneTrackId track, Duration time, std::vector<Zone>& taken)
{
    for (ZoneLane& lane : editTrack(track).lanes) {
        m_size -= lane.size();
        lane.moveTail([time](const Zone& zone) { return zone.begin() < time; }, taken);
        m_size += lane.size();
    }
}

void Zones::clear()
{
    for (ZoneTrack& track : m_tracks)
        track.lanes.clear();
    m_size = 0;
    m_totals = {};
}

void Zones::keepTotals(Duration frameEnd, std::span<const ZoneTotal> totals)
{
    for (const ZoneTotal& total : totals) {
        const auto self =
            static_cast<std::uint64_t>(std::clamp(total.self, Duration::zero(), longestKeptSelf).count());
        const auto calls =
            static_cast<std::uint64_t>(std::clamp<std::int64_t>(total.calls, 0, mostKeptCalls));
        m_totals.append({Zone(total.name, frameEnd, total.total), self << callBits | calls});
    }
}

bool Zones::keptTotals(Duration frameEnd, std::vector<ZoneTotal>& totals) const
{
    totals.clear();
    const auto isBefore = [frameEnd](const KeptTotal& kept) {
        return kept.frameEndNameAndTotal.begin() < frameEnd;
    };
    if (m_totals.empty() || isBefore(m_totals.back()))
        return false;
    for (auto kept = m_totals.firstNot(isBefore);
         !kept.atEnd() && kept->frameEndNameAndTotal.begin() == frameEnd; ++kept)
        totals.push_back({.name = kept->frameEndNameAndTotal.name(),
                          .calls = static_cast<std::int64_t>(kept->selfAndCalls) & mostKeptCalls,
                          .total = kept->frameEndNameAndTotal.length(),
                          .self = Duration(kept->selfAndCalls >> callBits)});
    return !totals.empty();
}

void Zones::remove(TimeSpan span, std::span<const TimeSpan> kept)
{
    const auto isBefore = [&](const Zone& zone) { return zone.isBefore(span.from); };
    const auto isAfter = [&](const Zone& zone) { return !zone.isBefore(span.to); };
    const auto isUnwanted = [&](const Zone& zone) {
        // One that began earlier may be part of a frame that an earlier call kept.
        if (zone.begin() < span.from || isAfter(zone))
            return false;
        const auto next = std::ranges::upper_bound(kept, zone.begin(), {}, &TimeSpan::to);
        return next == kept.end() || zone.isBefore(next->from);
    };
    for (ZoneTrack& track : m_tracks) {
        for (ZoneLane& lane : track.lanes) {
            m_size -= lane.size();
            lane.removeIf(isBefore, isAfter, isUnwanted);
            m_size += lane.size();
        }
    }
}

void Zones::dropBefore(Duration time)
{
    for (ZoneTrack& track : m_tracks) {
        for (ZoneLane& lane : track.lanes) {
            m_size -= lane.size();
            lane.dropBlocksBefore([time](const Zone& zone) { return zone.isBefore(time); });
            m_size += lane.size();
        }
    }
    m_totals.dropBlocksBefore(
        [time](const KeptTotal& kept) { return kept.frameEndNameAndTotal.begin() <= time; });
}

std::string shortZoneName(std::string_view name)
{
    const std::string plain = withoutTemplateArguments(name);
    constexpr std::string_view anonymous = "(anonymous namespace)::";
    const std::size_t hidden = plain.rfind(anonymous, plain.find(')'));
    const std::size_t start = hidden == std::string::npos ? 0 : hidden + anonymous.size();
    std::size_t open = plain.find('(', start);
    if (open != std::string::npos && plain.compare(open, 3, "()(") == 0) // the call operator's own pair
        open += 2;
    // "Load (level 2)" and "Draw(12 meshes)" are prose.
    if (open == std::string::npos || open == start || plain.find(')', open) == std::string::npos)
        return std::string(name);
    std::string_view function = std::string_view(plain).substr(start, open - start);
    const std::size_t space = function.find_last_of(" *&", function.find("operator"));
    const bool isScoped = function.find("::") != std::string_view::npos;
    const bool isPlainCall = plain.compare(open, 2, "()") == 0 || function.starts_with("void ") || start > 0;
    if (function.ends_with(' ') || (!isScoped && !isPlainCall))
        return std::string(name);
    function.remove_prefix(space == std::string_view::npos ? 0 : space + 1);
    const std::size_t last = function.rfind("::");
    const std::size_t outer =
        last == std::string_view::npos || last == 0 ? last : function.rfind("::", last - 1);
    function.remove_prefix(outer == std::string_view::npos ? 0 : outer + 2);
    return std::string(function.empty() ? name : function);
}

} // namespace stepscope
