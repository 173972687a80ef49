#include "track_search.h"

#include "model/own_names.h"
#include "session/session.h"
#include "track.h"
#include "ui/style/text.h"

namespace stepscope {

SearchPopup::Search trackSearch(Session& session)
{
    const Document& document = session.current();
    TrackList settled = document.tracks;
    for (const TrackLayout& track : document.tracks.all())
        settled.setShown(track.id, document.showsTrack(track.id));
    return [&session, capture = session.capture(), tracks = std::move(settled)](const QString& query,
                                                                                const std::stop_token& stop) {
        std::vector<SearchPopup::Entry> entries;
        const auto offer = [&](const TrackId& id, const QString& name, const QString& detail) {
            throwIfStopped(stop);
            if (entries.size() > SearchPopup::mostEntries
                || !SearchPopup::matches(name + u' ' + qs(id.name), query))
                return;
            const auto toggle = [&session, id, isShown = tracks.isShown(id)] {
                if (isShown)
                    session.editTracks([&](TrackList& list) { list.setShown(id, false); });
                else
                    session.showTrack(id);
            };
            entries.push_back({name, detail, toggle, tracks.isShown(id)});
        };
        for (const TrackLayout& track : tracks.all()) {
            if (track.id.name.empty() && hasTrack(capture, track.id))
                offer(track.id, trackOf(capture, track.id).title, {});
        }
        for (const SeriesId id : capture.seriesWithValues()) {
            const Series described = capture.described(id);
            if (id != series::fixedSteps) // it has a track of its own
                offer({TrackKind::Series, described.key}, qs(described.label()), qs(described.unit));
        }
        for (const ZoneName& zone : capture.zones.names())
            offer({TrackKind::Zone, zone.text}, qs(shownZoneName(zone.text)), Ui::tr("zone"));
        return entries;
    };
}

} // namespace stepscope
