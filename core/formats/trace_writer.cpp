#include "trace_writer.h"

#include "base/json.h"
#include "base/strings.h"
#include "description.h"
#include "formats/text/gzip.h"
#include "formats/trace/sample_events.h"
#include "formats/trace/vocabulary.h"
#include "loop/enum_words.h"
#include "names.h"

#include <fmt/compile.h>

#include <array>

namespace stepscope {
namespace {

template <typename Format, typename... Args>
void appendShort(std::string& text, const Format& format, const Args&... args)
{
    std::array<char, 128> buffer; // NOLINT(*-member-init): it is written before it is read
    text.append(buffer.data(), fmt::format_to(buffer.data(), format, args...));
}

void appendMicroseconds(std::string& text, std::string_view field, Duration time)
{
    const std::int64_t size = std::abs(time.count());
    text.append(field).append(time < Duration::zero() ? 1 : 0, '-');
    if (size % 1000 == 0)
        appendShort(text, FMT_COMPILE("{}"), size / 1000);
    else
        appendShort(text, FMT_COMPILE("{}.{:03}"), size / 1000, size % 1000);
}

/// A double holds a time in microseconds to the nanosecond for only some days.
bool needsExactTime(Duration time)
{
    return std::chrono::abs(time) > std::chrono::days(10);
}

void appendExactTime(std::string& text, Duration time)
{
    if (needsExactTime(time))
        appendShort(text, FMT_COMPILE(",\"ts_ns\":{}"), time.count());
}

void addZonesIn(const Zones& zones, TimeSpan span, TraceWriter& writer, const std::stop_token& stop)
{
    for (std::size_t track = 0; track < zones.tracks().size(); ++track) {
        const std::vector<ZoneLane>& lanes = zones.tracks()[track].lanes;
        for (std::size_t depth = 0; depth < lanes.size(); ++depth) {
            for (auto zone = firstZoneFrom(lanes[depth], span.from); !zone.atEnd() && zone->begin() < span.to;
                 ++zone) {
                throwIfStopped(stop);
                writer.addZone(static_cast<ZoneTrackId>(track), depth, *zone);
            }
        }
    }
}

} // namespace

TraceWriter::TraceWriter(const std::string& path, OutputFile::Mode mode)
    : m_file(path, mode),
      m_gzip(lowered(path).ends_with(".gz") ? std::make_unique<GzipWriter>() : nullptr),
      m_samples(std::make_unique<SampleWriter>([this](std::string_view name, std::string_view args) {
          addMetadata(name, args);
          writeIfFull();
      })),
      m_text(fmt::format(
          R"({{"displayTimeUnit":"ms","traceEvents":[{}{{"ph":"M","pid":1,"tid":0,"name":"{}","args":{{"version":{}}}}})",
          '\n', trace::formatEvent, trace::formatVersion))
{
    addMetadata("thread_name", R"({"name":"Frames"})", trace::framesTrack);
}

TraceWriter::~TraceWriter() = default;

void TraceWriter::describe(const Capture& capture)
{
    const SeriesList& series = capture.series;
    Description description{.info = capture.info};
    description.info.lose(Loss::Samples, m_slicesLeftOut);
    description.info.lose(Loss::Dropped, m_zonesLeftOut);
    std::string infoJson = descriptionJson(description);
    for (std::size_t id = m_seriesKeys.size(); id < series.size(); ++id) {
        m_seriesKeys.push_back(jsonLine(series[static_cast<SeriesId>(id)].key));
        if (id >= knownSeries.size())
            description.series.push_back(series[static_cast<SeriesId>(id)]);
    }
    if (infoJson != m_infoJson || !description.series.empty())
        addMetadata(trace::captureEvent, descriptionJson(description));
    m_infoJson = std::move(infoJson);
    describeZones(capture.zones);
    m_samples->describe(capture.samples);
}

void TraceWriter::describeZones(const Zones& zones)
{
    m_zoneNames.resize(zones.names().size());
    for (std::size_t id = 0; id < m_zoneNames.size(); ++id) {
        const ZoneName& name = zones.names()[id];
        if (!m_zoneNames[id].json.empty() && m_zoneNames[id].name == name)
            continue;
        m_zoneNames[id] = {name, jsonLine(name.text)};
        Json args{{"name", name.text}, {"category", wordFor(name.category)}};
        if (!name.file.empty())
            args.update({{"file", name.file}, {"line", name.line}});
        addMetadata(trace::zoneNameEvent, jsonLine(args));
    }
    m_trackJson.resize(zones.tracks().size());
    for (std::size_t id = 0; id < m_trackJson.size(); ++id) {
        const std::string json =
            jsonLine({{"name", zones.tracks()[id].name}, {"kind", wordFor(zones.tracks()[id].kind)}});
        if (std::exchange(m_trackJson[id], json) != json)
            addMetadata("thread_name", json, trace::firstThreadTrack + static_cast<std::int64_t>(id));
    }
    if (zones.mainThread && std::exchange(m_mainThread, zones.mainThread) != zones.mainThread)
        addMetadata(
            trace::zonesEvent,
            jsonLine({{"main_tid", trace::firstThreadTrack + static_cast<std::int64_t>(*zones.mainThread)}}));
}

void TraceWriter::addMetadata(std::string_view name, std::string_view args, std::int64_t track)
{
    m_text += fmt::format(",\n"
                          R"({{"ph":"M","pid":1,"tid":{},"name":"{}","args":{}}})",
                          track, name, args);
}

void TraceWriter::addFrame(const Frame& frame, std::span<const ZoneTotal> totals)
{
    if (++m_frames > limits::maxFrames)
        throw Error(Core::tr("the trace has reached the limit of 50 million frames"));
    const Duration start = frame.time - frame.delta;
    // The values come first, so that a file that is cut off never has a frame without them.
    const std::span<const double> values = frame.values.all();
    bool hasValues = false;
    for (std::size_t id = 0; id < values.size(); ++id) {
        if (!std::isfinite(values[id]))
            continue;
        if (!hasValues)
            appendMicroseconds(m_text,
                               ",\n"
                               R"({"ph":"C","pid":1,"tid":1,"name":"Frame","ts":)",
                               start);
        m_text.append(std::exchange(hasValues, true) ? "," : R"(,"args":{)").append(m_seriesKeys.at(id));
        appendShort(m_text, FMT_COMPILE(":{}"), values[id]);
    }
    m_text += hasValues ? "}}" : "";

    appendMicroseconds(m_text,
                       ",\n"
                       R"({"ph":"X","pid":1,"tid":1,"name":"Frame","ts":)",
                       start);
    appendMicroseconds(m_text, R"(,"dur":)", frame.delta);
    appendShort(m_text, FMT_COMPILE(R"(,"args":{{"frame":{})"), frame.number);
    appendExactTime(m_text, start);
    if (frame.events.bits != 0 || frame.tags.bits != 0)
        m_text += R"(,"event":)" + jsonLine(eventWords(frame.events, frame.tags));
    if (!frame.inputs.empty())
        m_text += R"(,"inputs":)" + jsonLine(frame.inputs);
    if (frame.stateHash)
        appendShort(m_text, FMT_COMPILE(R"(,"state_hash":"0x{:016x}")"), *frame.stateHash);
    if (frame.settings != m_settings)
        addSettings(frame.settings);
    for (const ZoneTotal& total : totals) {
        m_text.append(&total == totals.data() ? R"(,"zone_totals":[[)" : ",[")
            .append(m_zoneNames.at(static_cast<std::size_t>(total.name)).json);
        appendShort(m_text, FMT_COMPILE(",{},{},{}]"), total.calls, total.total.count(), total.self.count());
    }
    m_text += totals.empty() ? "}}" : "]}}";
    writeIfFull();
}

void TraceWriter::addSettings(const FrameSettings& settings)
{
    m_settings = settings;
    m_text += fmt::format(R"(,"settings":{{"steady":{})", settings.steady);
    const auto add = [this](std::string_view name, const auto& value) {
        m_text += fmt::format(R"(,"{}":{})", name, value);
    };
    if (settings.targetFps)
        add("target_fps", *settings.targetFps);
    if (settings.fixedTime)
        add("fixed_time_ns", settings.fixedTime->count());
    if (settings.timeScale)
        add("time_scale", *settings.timeScale);
    if (settings.maxDelta)
        add("max_delta_ns", settings.maxDelta->count());
    if (settings.maxSteps)
        add("max_steps", *settings.maxSteps);
    if (settings.limiter)
        add("limiter", jsonLine(wordFor(*settings.limiter)));
    if (!settings.driver.empty())
        add("driver", jsonLine(settings.driver));
    m_text += '}';
}

void TraceWriter::addZone(ZoneTrackId track, std::optional<std::size_t> depth, Zone zone)
{
    // The last eighth of the file is kept for frames.
    if (m_zones == limits::maxZones || m_bytes > limits::maxTraceBytes / 8 * 7) {
        ++m_zonesLeftOut;
        return;
    }
    ++m_zones;
    appendShort(m_text,
                FMT_COMPILE(",\n"
                            R"({{"ph":"X","pid":1,"tid":{},"name":)"),
                trace::firstThreadTrack + static_cast<std::int64_t>(track));
    m_text += m_zoneNames.at(static_cast<std::size_t>(zone.name())).json;
    if (depth) {
        appendShort(m_text, FMT_COMPILE(R"(,"args":{{"depth":{})"), *depth);
        appendExactTime(m_text, zone.begin());
        m_text += '}';
    }
    appendMicroseconds(m_text, R"(,"ts":)", zone.begin());
    appendMicroseconds(m_text, R"(,"dur":)", zone.length());
    m_text += '}';
    writeIfFull();
}

void TraceWriter::addMarker(const Marker& marker, std::string_view category)
{
    m_text += fmt::format(",\n"
                          R"({{"ph":"i","s":"g","pid":1,"tid":1,"cat":"{}","name":{})",
                          category, jsonLine(marker.text));
    appendMicroseconds(m_text, R"(,"ts":)", marker.time);
    appendShort(m_text, FMT_COMPILE(R"(,"args":{{"length_ns":{})"), marker.length.count());
    appendExactTime(m_text, marker.time);
    m_text += "}}";
    writeIfFull();
}

void TraceWriter::addSlices(const SliceRun& run)
{
    if (m_slices + run.slices.size() > limits::maxSlices || m_bytes > limits::maxTraceBytes / 8 * 7) {
        m_slicesLeftOut += std::ssize(run.slices);
        return;
    }
    m_slices += run.slices.size();
    m_samples->add(run);
}

void TraceWriter::addCapture(const Capture& capture, FrameRange range, const std::stop_token& stop)
{
    std::vector<ZoneTotal> totals;
    std::optional<Duration> lastTime;
    const auto addWithTotals = [&](const Frame& frame) {
        // Totals are kept by a frame's end, which frames of no length share.
        if (std::exchange(lastTime, frame.time) == frame.time
            || !capture.zones.keptTotals(frame.time, totals))
            totals.clear();
        addFrame(frame, totals);
    };
    capture.forEach(range, addWithTotals, stop);

    const TimeSpan span = spanOwnedBy(capture, range);
    capture.markers.forEach(span, [&](const Marker& marker) { addMarker(marker); });
    for (const Marker& note : capture.notes) {
        if (note.time + note.length >= span.from && note.time < span.to)
            addMarker(note, trace::noteCategory);
    }
    addZonesIn(capture.zones, span, *this, stop);
    m_slices += capture.samples.sliceCount();
    m_samples->addAll(capture.samples, {capture.span(range.begin).from, capture.time(range.end - 1)}, stop);
}

void TraceWriter::writeIfFull()
{
    constexpr std::size_t batchBytes = std::size_t(256) * 1024;
    if (m_text.size() >= batchBytes)
        flush();
}

void TraceWriter::flush()
{
    if (m_text.empty())
        return;
    m_bytes += m_text.size();
    if (m_bytes > limits::maxTraceBytes)
        throw Error(Core::tr("the trace has reached the limit of 8 GiB"));
    m_file.write(m_gzip ? m_gzip->pack(m_text) : m_text);
    m_text.clear();
}

void TraceWriter::finish()
{
    // A recording that came to nothing leaves the file as it was.
    if (m_frames == 0 && m_bytes == 0)
        return;
    m_text += "\n]}\n";
    flush();
    if (m_gzip)
        m_file.write(m_gzip->end());
    m_file.finish();
}

void exportTrace(const Capture& capture, FrameRange range, const std::string& path,
                 const std::stop_token& stop)
{
    if (range.empty())
        throw Error(Core::tr("there are no frames to write"));
    Capture described = capture;
    described.info.lostElsewhere = range == capture.all() ? capture.info.lostElsewhere : 0;
    TraceWriter writer(path, OutputFile::Mode::Atomic);
    writer.describe(described);
    writer.addCapture(capture, range, stop);
    writer.describe(described);
    writer.finish();
}

} // namespace stepscope
