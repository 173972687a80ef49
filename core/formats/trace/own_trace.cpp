#include "base/strings.h"
#include "event.h"
#include "formats/description.h"
#include "formats/names.h"
#include "formats/series_names.h"
#include "loop/enum_words.h"
#include "sample_events.h"
#include "vocabulary.h"
#include "zone_collector.h"

#include <algorithm>

namespace stepscope {
namespace {

template <typename Value>
std::optional<Value> jsonWithin(const JsonValue& json, Value least, Value most)
{
    std::optional<Value> value;
    if constexpr (std::is_same_v<Value, double>) {
        if (const auto element = jsonAs<simdjson::dom::element>(json))
            value = jsonNumber(*element);
    } else if (const auto whole = jsonWhole(json)) {
        value = Value(*whole);
    }
    return value >= least && value <= most ? value : std::nullopt;
}

FrameSettings settingsIn(const JsonValue& json)
{
    const auto limiter = valueOfWord<LimiterKind>(jsonText(json["limiter"]));
    return {
        .targetFps = jsonWithin(json["target_fps"], limits::minTargetFps, limits::maxTargetFps),
        .fixedTime = limiter ? jsonWithin(json["fixed_time_ns"], limits::minFixedTime, limits::maxFixedTime)
                             : jsonWithin(json["fixed_time_ns"], Duration(1), limits::maxDuration),
        .timeScale = jsonWithin(json["time_scale"], 0.0, limits::maxTimeScale),
        .maxDelta = jsonWithin(json["max_delta_ns"], Duration(1), limits::maxDuration),
        .maxSteps = jsonWithin(json["max_steps"], std::int64_t(1), std::numeric_limits<std::int64_t>::max()),
        .steady = jsonAs<bool>(json["steady"]).value_or(false),
        .limiter = limiter,
        .driver = printable(jsonText(json["driver"]))};
}

// Release 0ff1ca2 wrote no kinds and no categories, and told them by these names.

ZoneTrackKind kindByName(std::string_view name)
{
    return name == "Stack samples" ? ZoneTrackKind::Stacks : ZoneTrackKind::Thread;
}

void categorizeHookZones(Zones& zones)
{
    for (std::size_t id = 0; id < zones.names().size(); ++id) {
        const std::string name = zones.names()[id].text;
        const std::size_t colon = name.find(": ");
        if (const auto category = valueOfWord<ZoneCategory>(lowered(name.substr(0, colon)));
            category && colon < name.size())
            zones.describeName({name, *category});
    }
}

class OwnTraceReader final : public TraceReader {
public:
    explicit OwnTraceReader(FrameSink& sink)
        : m_sink(sink), m_stream(sink.addStream("stepscope")), m_zones(m_stream), m_samples(m_stream)
    {
        m_stream.info() = {};
    }

    void read(const TraceEvent& event) override
    {
        if (event.phase == 'M')
            readMetadata(event);
        if (event.phase == 'C')
            readValues(event.args);
        const auto exact = jsonWhole(event.args["ts_ns"]);
        const auto time = exact ? Duration(*exact) : event.time;
        if (!time || *time < allTime.from || *time > allTime.to)
            return;
        if (event.phase == 'X' && event.thread.number >= trace::firstThreadTrack)
            readZone(event, *time);
        else if (event.phase == 'X')
            readFrame(event, *time);
        else if (event.phase == 'i')
            readMarker(event, *time);
    }

    void finish() override
    {
        m_stream.info().lose(Loss::Dropped, m_lostZones);
        m_stream.info().lose(Loss::NotStored, m_markersLeftOut);
        if (!m_describesNames && m_stream.capture().knows(series::running))
            categorizeHookZones(m_stream.zones());
        m_zones.finish(Duration::zero());
        std::ranges::stable_sort(m_markers, {}, &Marker::time);
        for (Marker& marker : m_markers)
            m_stream.addMarker(std::move(marker));
        std::ranges::stable_sort(m_notes, {}, &Marker::time);
        for (Marker& note : m_notes)
            m_stream.addNote(std::move(note));
    }

private:
    void readMetadata(const TraceEvent& event)
    {
        if (const auto version = jsonWhole(event.args["version"]);
            event.name == trace::formatEvent && version > trace::formatVersion)
            throw Error(Core::tr("it is a trace of Stepscope format {}, and this version reads up to format "
                                 "{}; update Stepscope",
                                 *version, trace::formatVersion));
        m_samples.read(event);
        const std::string_view name = jsonText(event.args["name"]);
        if (event.name == "thread_name" && event.thread.number >= trace::firstThreadTrack) {
            const ZoneTrackId track = threadOn(event.thread.number);
            m_stream.zones().renameTrack(track, printable(name));
            m_stream.zones().setKind(
                track, valueOfWord<ZoneTrackKind>(jsonText(event.args["kind"])).value_or(kindByName(name)));
        }
        if (event.name == trace::zoneNameEvent) {
            m_describesNames = true;
            m_stream.zones().describeName(
                {printable(name, longestMarker),
                 valueOfWord<ZoneCategory>(jsonText(event.args["category"])).value_or(ZoneCategory::Work),
                 printable(jsonText(event.args["file"]), limits::longestSourcePath),
                 jsonWhole(event.args["line"]).value_or(0)});
        }
        if (const auto args = jsonAs<simdjson::dom::element>(event.args);
            args && event.name == trace::captureEvent) {
            Description description = parseDescription(simdjson::minify(*args));
            m_stream.info() = std::move(description.info);
            for (Series& series : description.series)
                m_stream.series().add(std::move(series));
        }
        if (event.name == trace::zonesEvent) {
            const std::int64_t track = jsonWhole(event.args["main_tid"]).value_or(0);
            m_stream.zones().mainThread =
                track >= trace::firstThreadTrack ? std::optional(threadOn(track)) : std::nullopt;
            m_lostZones = std::max<std::int64_t>(jsonWhole(event.args["lost"]).value_or(0), 0);
        }
    }

    ZoneTrackId threadOn(std::int64_t track)
    {
        while (std::ssize(m_stream.zones().tracks()) <= track - trace::firstThreadTrack)
            m_zones.noteInnerFirst(m_stream.zones().addTrack({}));
        return static_cast<ZoneTrackId>(track - trace::firstThreadTrack);
    }

    void readZone(const TraceEvent& event, Duration begin)
    {
        const Zone zone(m_zones.nameOf(event.name), begin, event.length.value_or(Duration::zero()));
        if (const auto depth = jsonWhole(event.args["depth"]); depth && *depth >= 0)
            m_zones.append(threadOn(event.thread.number), static_cast<std::size_t>(*depth), zone);
        else
            m_zones.add(threadOn(event.thread.number), zone);
    }

    void readValues(const JsonValue& args)
    {
        const auto values = jsonAs<simdjson::dom::object>(args);
        if (!values)
            return;
        // The most that one frame can hold of our loop's times and steps, so that their sums fit.
        const double mostOwn = toMs(limits::maxDuration * 101);
        for (const auto [key, json] : *values) {
            const auto known = m_stream.series().find(key);
            const SeriesId id = known ? *known : m_stream.series().add(foreignSeries(key));
            const double value = jsonNumber(json);
            const bool isUnbounded = !isOwnSeries(id) || id == series::remainder || id == series::fixedSteps;
            m_frame.values.set(id, isUnbounded || std::abs(value) <= mostOwn ? value : missingValue);
        }
    }

    void readFrame(const TraceEvent& event, Duration start)
    {
        if (const JsonValue settings = event.args["settings"]; settings.is_object())
            m_frame.settings = settingsIn(settings);
        constexpr std::int64_t largestNumber = 9'000'000'000'000'000;
        const auto number = jsonWithin(event.args["frame"], -largestNumber, largestNumber);
        const Duration delta = std::min(event.length.value_or(Duration(-1)), 2 * limits::maxDuration);
        if (number && delta >= Duration::zero() && start + delta >= m_stream.capture().endTime()
            && (m_stream.capture().empty() || *number > m_frame.number)) {
            m_frame.number = *number;
            m_frame.delta = delta;
            m_frame.time = start + delta;
            parseEventWords(jsonText(event.args["event"]), m_frame);
            const std::string_view inputs = jsonText(event.args["inputs"]);
            m_frame.inputs = inputs.empty() ? "" : printable(inputs, longestMarker);
            m_frame.stateHash = parseHash(jsonText(event.args["state_hash"]));
            m_stream.append(m_frame);
            readTotals(event.args["zone_totals"]);
        } else {
            m_sink.skip([&] { return Core::tr("the frame after number {}", m_frame.number); }, event.name);
        }
        m_frame.values.clear();
    }

    void readTotals(const JsonValue& json)
    {
        std::vector<ZoneTotal> totals;
        for (const JsonValue& row : jsonItems(json)) {
            const auto whole = [&](std::size_t index) { return jsonWhole(row.at(index)).value_or(0); };
            totals.push_back(
                {m_zones.nameOf(jsonText(row.at(0))), whole(1), Duration(whole(2)), Duration(whole(3))});
        }
        m_stream.zones().keepTotals(m_frame.time, totals);
    }

    void readMarker(const TraceEvent& event, Duration time)
    {
        if (!m_stream.takesMarker(m_markers.size() + m_notes.size())) {
            ++m_markersLeftOut;
            return;
        }
        const auto length = jsonWithin(event.args["length_ns"], Duration::zero(), allTime.to - time);
        (event.category == trace::noteCategory ? m_notes : m_markers)
            .push_back({time, length.value_or(Duration::zero()),
                        event.category == trace::noteCategory ? std::string(event.name)
                                                              : printable(event.name, longestMarker)});
    }

    FrameSink& m_sink;
    CaptureBuilder& m_stream;
    ZoneCollector m_zones;
    SampleReader m_samples;
    std::vector<Marker> m_markers;
    std::vector<Marker> m_notes;
    std::int64_t m_markersLeftOut = 0;
    bool m_describesNames = false;
    /// As release 0ff1ca2 counted them, apart from the other losses.
    std::int64_t m_lostZones = 0;
    /// Holds the values that come before it, and the settings, which are written when they change.
    Frame m_frame;
};

} // namespace

std::unique_ptr<TraceReader> ownTraceReader(FrameSink& sink)
{
    return std::make_unique<OwnTraceReader>(sink);
}

} // namespace stepscope
