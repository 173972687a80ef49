#include "track_list.h"

#include <algorithm>
#include <cmath>

namespace stepscope {

TrackList::TrackList()
    : m_tracks{{.id = {TrackKind::FrameTime}, .height = 1.6},
               {.id = {TrackKind::CpuAndGpu}},
               {.id = {TrackKind::Fps}, .isHidden = std::nullopt},
               {.id = {TrackKind::Steps}},
               {.id = {TrackKind::Latency}},
               {.id = {TrackKind::Phases}},
               {.id = {TrackKind::Pipeline}, .height = 2.2},
               {.id = {TrackKind::ThreadStates}, .height = 2},
               {.id = {TrackKind::Threads}, .height = 2}}
{}

const TrackLayout* TrackList::find(const TrackId& id) const
{
    const auto found = std::ranges::find(m_tracks, id, &TrackLayout::id);
    return found == m_tracks.end() ? nullptr : &*found;
}

bool TrackList::isShown(const TrackId& id) const
{
    const TrackLayout* track = find(id);
    return track != nullptr && track->isHidden == false;
}

std::vector<TrackLayout>::iterator TrackList::listed(const TrackId& id)
{
    const auto found = std::ranges::find(m_tracks, id, &TrackLayout::id);
    return found != m_tracks.end() ? found : m_tracks.insert(found, {.id = id, .isHidden = true});
}

void TrackList::setShown(const TrackId& id, bool isShown)
{
    listed(id)->isHidden = !isShown;
}

void TrackList::move(const TrackId& id, const TrackId& other)
{
    if (find(id) == nullptr || find(other) == nullptr)
        return;
    const auto from = listed(id);
    const auto to = listed(other);
    if (from < to)
        std::rotate(from, from + 1, to + 1);
    else
        std::rotate(to, from, from + 1);
}

void TrackList::setHeight(const TrackId& id, double height)
{
    constexpr double least = 0.2;
    constexpr double most = 12;
    listed(id)->height = std::isnan(height) ? 1 : std::clamp(height, least, most);
}

void TrackList::setZoom(const TrackId& id, std::optional<ValueRange> zoom)
{
    const bool isUsable = zoom && zoom->max > zoom->min && std::isfinite(zoom->max - zoom->min);
    listed(id)->zoom = isUsable ? zoom : std::nullopt;
}

} // namespace stepscope
