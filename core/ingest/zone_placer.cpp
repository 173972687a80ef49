#include "zone_placer.h"

#include <algorithm>

namespace stepscope {
namespace {

constexpr std::size_t mostWaitingZoneBytes = std::size_t(64) << 20U;
constexpr std::size_t mostFrameEnds = std::size_t(1) << 16U;

std::size_t bytesOf(const Marker& marker)
{
    return sizeof(Marker) + marker.text.size();
}

} // namespace

void ZonePlacer::frameEnded(const Frame& frame, Duration clock)
{
    if (!m_frames.empty() && clock < m_frames.back().clock)
        m_frames.clear(); // the game's clock has started again
    if (m_frames.empty())
        m_start = clock - frame.delta;
    const Duration earliest = m_frames.empty() ? frame.time - frame.delta : m_frames.back().time;
    m_frames.push_back({.clock = clock, .time = frame.time, .earliest = earliest});
    if (m_frames.size() > mostFrameEnds) {
        m_frames[1].earliest = m_frames.front().earliest;
        m_frames.pop_front();
    }
}

bool ZonePlacer::admit(Duration end, std::size_t bytes)
{
    if (m_waitingBytes + bytes > mostWaitingZoneBytes) {
        m_builder.info().lose(Loss::Dropped, 1);
        return false;
    }
    m_waitingBytes += bytes;
    m_firstEnd = std::min(m_firstEnd, end);
    return true;
}

void ZonePlacer::add(ZoneTrackId track, Zone zone)
{
    if (admit(zone.end(), sizeof(Zone)))
        m_zones[track].push_back(zone);
}

void ZonePlacer::add(Marker marker)
{
    if (admit(marker.time + marker.length, bytesOf(marker)))
        m_markers.push_back(std::move(marker));
}

void ZonePlacer::add(const SliceRun& run, Duration clockOffset)
{
    if (m_frames.empty())
        return;
    SliceRun placed{run.thread, timeOf(run.from + clockOffset)};
    Duration time = placed.from;
    for (ThreadSlice slice : run.slices) {
        if (slice.isSample() && slice.end + clockOffset > m_frames.back().clock)
            slice.stack = noStack;
        slice.end = timeOf(slice.end + clockOffset);
        if (slice.end > time)
            placed.slices.push_back(slice);
        time = std::max(time, slice.end);
    }
    if (!placed.slices.empty())
        m_builder.addSlices(placed);
}

void ZonePlacer::place()
{
    if (!m_frames.empty() && m_firstEnd <= m_frames.back().clock)
        placeUpTo(m_frames.back().clock);
}

void ZonePlacer::placeRest()
{
    place();
    if (!m_frames.empty())
        placeUpTo(Duration::max());
}

void ZonePlacer::restartClock()
{
    m_frames.clear();
    m_zones.clear();
    m_markers.clear();
    m_waitingBytes = 0;
}

void ZonePlacer::placeUpTo(Duration lastEnd)
{
    m_firstEnd = Duration::max();
    const auto isDue = [&](Duration end, std::size_t bytes) {
        if (end > lastEnd)
            m_firstEnd = std::min(m_firstEnd, end);
        else
            m_waitingBytes -= bytes;
        return end <= lastEnd;
    };
    std::erase_if(m_markers, [&](const Marker& marker) {
        if (!isDue(marker.time + marker.length, bytesOf(marker)))
            return false;
        const Duration time = timeOf(marker.time);
        m_builder.addMarker({time, timeOf(marker.time + marker.length) - time, marker.text});
        return true;
    });
    for (auto& [track, waiting] : m_zones) {
        std::vector<Zone> placed;
        std::erase_if(waiting, [&](const Zone& zone) {
            if (!isDue(zone.end(), sizeof(Zone)))
                return false;
            if (!zone.isBefore(m_start) && zone.begin() < m_frames.back().clock) {
                const Duration begin = timeOf(zone.begin());
                placed.emplace_back(zone.name(), begin, timeOf(zone.end()) - begin);
            }
            return true;
        });
        if (!placed.empty())
            m_builder.addZones(track, std::move(placed));
    }
}

Duration ZonePlacer::timeOf(Duration clock)
{
    if (clock >= m_frames.back().clock)
        return m_frames.back().time;
    // Zones come in runs from one frame.
    if (m_lastFound == 0 || m_lastFound >= m_frames.size() || clock > m_frames[m_lastFound].clock
        || clock <= m_frames[m_lastFound - 1].clock)
        m_lastFound = static_cast<std::size_t>(std::ranges::lower_bound(m_frames, clock, {}, &FrameEnd::clock)
                                               - m_frames.begin());
    const FrameEnd& frame = m_frames[m_lastFound];
    return std::max(frame.time - (frame.clock - clock), frame.earliest);
}

} // namespace stepscope
