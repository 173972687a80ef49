#include "finder.h"

#include "frame_text.h"
#include "model/own_names.h"
#include "ui/style/text.h"

namespace stepscope {

Finder::Finder(Session& session) : m_session(session)
{
    connect(&session, &Session::currentChanged, this, &Finder::forget);
}

SearchPopup::Search Finder::search()
{
    return [this, capture = m_session.capture()](const QString& query, const std::stop_token& stop) {
        std::vector<SearchPopup::Entry> entries;
        const auto isWanted = [&](const std::string& text) {
            throwIfStopped(stop);
            return entries.size() <= SearchPopup::mostEntries && SearchPopup::matches(qs(text), query);
        };
        const auto offerMarker = [&](const Marker& marker, const QString& detail) {
            if (isWanted(marker.text))
                entries.push_back({qs(marker.text), detail.arg(spanText({marker.time, marker.time})),
                                   [this, marker] { goToMarker(marker); }});
        };
        for (const Marker& note : capture.notes)
            offerMarker(note, tr("note at %1"));
        for (const ZoneName& zone : capture.zones.names()) {
            const std::string& name = zone.text;
            const auto choose = [this, name] {
                forget();
                m_zone = name;
                Q_EMIT zoneChosen(m_zone);
                goToZone(ZoneSearch::Longest);
            };
            if (isWanted(name))
                entries.push_back({qs(shownZoneName(name)), tr("zone"), choose});
        }
        capture.markers.forEach(
            allTime, [&, detail = tr("marker at %1")](const Marker& marker) { offerMarker(marker, detail); });
        return entries;
    };
}

void Finder::findAgain(ZoneSearch direction)
{
    if (m_zone) {
        goToZone(direction);
        return;
    }
    std::optional<Marker> found;
    const bool isNext = direction == ZoneSearch::Next;
    const TimeSpan side =
        isNext ? TimeSpan{m_position + Duration(1), allTime.to} : TimeSpan{allTime.from, m_position};
    m_session.capture().markers.forEach(side, [&](const Marker& marker) {
        if (marker.text == m_markerText && !(isNext && found))
            found = marker;
    });
    if (found)
        goToMarker(*found);
    else if (m_markerText)
        m_session.notify(tr("There are no more markers with that text."));
}

void Finder::forget()
{
    m_job.cancel();
    m_markerText.reset();
    if (std::exchange(m_zone, std::nullopt))
        Q_EMIT zoneChosen(std::nullopt);
}

void Finder::goToZone(ZoneSearch which)
{
    const Zones& zones = m_session.capture().zones;
    const std::optional<ZoneNameId> name = zones.findName(m_zone.value_or(""));
    if (!name)
        return;
    m_job.start([this, zones, name = *name, which, from = m_position](const std::stop_token& stop) {
        return [this, zone = findZone(zones, name, which, from, stop)] {
            if (!zone) {
                m_session.notify(tr("There are no more calls of that zone."));
                return;
            }
            m_position = zone->begin();
            m_session.showTrack({TrackKind::Threads});
            const Capture& capture = m_session.capture();
            const std::size_t index = capture.firstAfter(zone->begin() + zone->length() / 2);
            const bool isInFrame = index < capture.size() && zone->length() <= capture.delta(index);
            if (isInFrame)
                m_session.goToFrame(index);
            // Closer still, if it would be a sliver of its frame.
            if (!isInFrame || zone->length() < capture.delta(index) / 10)
                m_session.goTo(TimeSpan{zone->begin() - zone->length(), zone->end() + zone->length()});
        };
    });
}

void Finder::goToMarker(const Marker& marker)
{
    forget();
    m_markerText = marker.text;
    m_position = marker.time;
    const TimeSpan span{marker.time, marker.time + marker.length};
    m_session.goTo(span);
    const Capture& capture = m_session.capture();
    if (marker.length > Duration::zero())
        m_session.timeline().select(span);
    else if (const std::size_t index = capture.firstAfter(marker.time); index < capture.size())
        m_session.timeline().pickFrame(capture.span(index));
}

} // namespace stepscope
