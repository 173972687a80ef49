#include "trace_contents.h"

#include "base/strings.h"
#include "base/translate.h"
#include "formats/series_names.h"
#include "frame_zone.h"

#include <algorithm>

namespace stepscope {
namespace {

constexpr auto frameMarks = std::to_array<std::string_view>(
    {"DrawFrame", "Frame", "frame", "FrameMark", "FrameStart", "frame_start", "NewFrame"});
/// A system's trace names every thread of the machine, though few of them have zones.
constexpr std::size_t mostNames = 100'000;

} // namespace

TraceContents::TraceContents(std::string format, std::optional<std::string> frameZone, FrameSink& sink)
    : m_frameZone(std::move(frameZone)),
      m_sink(sink),
      m_stream(sink.addStream(std::move(format))),
      m_zones(m_stream)
{}

ZoneTrackId TraceContents::threadOf(std::int64_t process, std::int64_t thread)
{
    const ThreadKey key(process, thread);
    const auto found = m_threads.find(key);
    return found != m_threads.end()
        ? found->second
        : m_threads.emplace(key, m_stream.zones().addTrack(Core::tr("Thread {}", thread))).first->second;
}

void TraceContents::nameThread(std::int64_t process, std::int64_t thread, std::string_view name)
{
    if (m_threadNames.size() < mostNames)
        m_threadNames[{process, thread}] = printable(name);
}

void TraceContents::nameProcess(std::int64_t process, std::string_view name)
{
    if (m_processNames.size() < mostNames)
        m_processNames[process] = printable(name, 80);
}

void TraceContents::locate(ZoneNameId id, std::string_view file, std::int64_t line)
{
    if (const ZoneName& known = m_stream.zones().about(id); known.file.empty() && !file.empty())
        m_stream.zones().describeName({known.text, known.category, printable(file), line});
}

void TraceContents::addInstant(Instant instant)
{
    const std::string& name = instant.marker.text;
    m_isBrowsers = m_isBrowsers || instant.isInternal;
    if (m_frameZone ? name == *m_frameZone : std::ranges::find(frameMarks, name) != frameMarks.end()) {
        countPoint();
        if (auto& byProcess = m_frameMarks[name]; byProcess.size() < mostNames)
            byProcess[instant.process].push_back({.time = instant.marker.time});
    } else if (!instant.isInternal) {
        addMarker(std::move(instant.marker));
    }
}

void TraceContents::addMarker(Marker marker)
{
    constexpr std::size_t mostBytes = std::size_t(128) << 20U;
    m_markerBytes += marker.text.size();
    if (m_markers.size() == limits::maxMarkers || m_markerBytes > mostBytes)
        throw Error(Core::tr("more than the limit of a million markers, or of 128 MiB of their text"));
    m_markers.push_back(std::move(marker));
}

void TraceContents::addCounterValue(const std::string& counter, Duration time, double value)
{
    countPoint();
    auto found = m_counters.find(counter);
    if (found == m_counters.end())
        found =
            m_counters.emplace(counter, Counter{.id = m_stream.series().add(foreignSeries(counter))}).first;
    found->second.readings.push_back({time, value});
}

void TraceContents::countPoint()
{
    if (++m_points > limits::maxZones)
        throw Error(Core::tr("more than the limit of 50 million frame marks and counter samples"));
}

void TraceContents::finish()
{
    nameThreads();
    const std::vector<FrameStart> starts = findFrameStarts();
    if (starts.size() < 2)
        throw Error(Core::tr("it holds no frames: what begins them comes only once"));
    m_stream.info().stream = m_processNames[m_process];
    addFrames(starts);
    m_zones.finish(starts.front().time);

    m_frameMarks.erase("DrawFrame");
    for (const auto& [name, byProcess] : m_frameMarks) {
        for (const auto& [process, marks] : byProcess) {
            for (const FrameStart& mark : marks)
                addMarker({.time = mark.time, .text = name});
        }
    }
    std::ranges::stable_sort(m_markers, {}, &Marker::time);
    for (Marker& marker : m_markers) {
        marker.time -= starts.front().time;
        if (marker.time > allTime.from && marker.time < allTime.to)
            m_stream.addMarker(std::move(marker));
    }
}

void TraceContents::nameThreads()
{
    const bool hasProcesses =
        !m_threads.empty() && m_threads.begin()->first.first != m_threads.rbegin()->first.first;
    for (const auto& [key, thread] : m_threads) {
        std::string name =
            m_threadNames[key].empty() ? m_stream.zones().track(thread).name : m_threadNames[key];
        if (hasProcesses)
            name += fmt::format(" ({})", trimmed(fmt::format("{} {}", m_processNames[key.first], key.first)));
        m_stream.zones().renameTrack(thread, std::move(name));
    }
}

std::vector<FrameStart> TraceContents::findFrameStarts()
{
    const std::span<const LooseZones> threads = m_zones.sort();
    if (m_frameZone) {
        const bool isInstant =
            countInstants(*m_frameZone) > 0 && !findZoneCalled(*m_frameZone, m_stream.zones(), threads);
        return isInstant ? takeInstants(*m_frameZone) : startsOfZone(threads);
    }
    if (BrowserFrames::Surface* page = m_browserFrames.busiest(m_processNames))
        return startsOfPage(*page, threads);
    for (const std::string_view mark : frameMarks) {
        if (countInstants(std::string(mark)) > 1)
            return takeInstants(std::string(mark));
    }
    // A browser's tasks repeat, but are no frames.
    if (m_isBrowsers)
        throw Error(
            Core::tr("the browser drew no frames in this recording, or they were not recorded; record "
                     "with the Performance panel of DevTools while the page draws"));
    return startsOfZone(threads);
}

std::vector<FrameStart> TraceContents::startsOfPage(BrowserFrames::Surface& page,
                                                    std::span<const LooseZones> threads)
{
    m_process = page.process;
    if (m_processNames[m_process] == "Browser")
        m_sink.warn(
            Core::tr("No page drew frames in this recording. These are those of the browser's own window."));
    for (const auto& [key, thread] : m_threads) {
        if (key.first == m_process
            && (page.mainThread ? key.second == *page.mainThread : m_threadNames[key].ends_with("Main")))
            m_stream.zones().mainThread = thread;
    }
    const auto main = m_stream.zones().mainThread;
    const bool hasZones = main && static_cast<std::size_t>(*main) < threads.size();
    return page.frameStarts(hasZones ? threads[static_cast<std::size_t>(*main)].zones
                                     : std::span<const Zone>());
}

std::vector<FrameStart> TraceContents::startsOfZone(std::span<const LooseZones> threads)
{
    const Zones& names = m_stream.zones();
    const auto zone =
        m_frameZone ? findZoneCalled(*m_frameZone, names, threads) : guessFrameZone(names, threads);
    if (!zone)
        askForFrameZone(Core::tr("no zone is called \"{}\"", printable(*m_frameZone)), names, threads);
    if (!m_frameZone)
        m_sink.warn(Core::tr("Each frame runs from one start of \"{}\" to the next.",
                             shortZoneName(names.name(zone->name))));
    m_stream.zones().mainThread = zone->thread;
    m_process = std::ranges::find(m_threads, zone->thread, [](const auto& entry) {
                    return entry.second;
                })->first.first;
    std::vector<FrameStart> starts;
    for (const Duration time : startsOf(*zone, threads))
        starts.push_back({.time = time});
    return starts;
}

std::size_t TraceContents::countInstants(const std::string& name) const
{
    std::size_t count = 0;
    if (const auto found = m_frameMarks.find(name); found != m_frameMarks.end()) {
        for (const auto& [process, marks] : found->second)
            count += marks.size();
    }
    return count;
}

std::vector<FrameStart> TraceContents::takeInstants(const std::string& name)
{
    auto byProcess = std::move(m_frameMarks.extract(name).mapped());
    const auto most =
        std::ranges::max_element(byProcess, {}, [](const auto& entry) { return entry.second.size(); });
    m_process = most->first;
    for (const auto& [key, thread] : m_threads) {
        if (key.first == m_process && m_threadNames[key].find("Main") != std::string::npos)
            m_stream.zones().mainThread = thread;
    }
    std::ranges::sort(most->second, {}, &FrameStart::time);
    return std::move(most->second);
}

void TraceContents::addFrames(std::span<const FrameStart> starts)
{
    std::vector<std::pair<SeriesId, std::span<const Reading>>> readingsLeft;
    for (auto& [name, counter] : m_counters) {
        std::ranges::stable_sort(counter.readings, {}, &Reading::time);
        readingsLeft.emplace_back(counter.id, counter.readings);
    }
    Frame frame;
    for (std::size_t i = 1; i < starts.size(); ++i) {
        frame.delta = starts[i].time - starts[i - 1].time;
        for (auto& [id, readings] : readingsLeft) {
            for (; !readings.empty() && readings.front().time < starts[i].time;
                 readings = readings.subspan(1))
                frame.values.set(id, readings.front().value);
        }
        frame.tags = {};
        if (starts[i - 1].isIdle)
            frame.tags.add(FrameTag::Idle);
        m_stream.appendNext(frame);
    }
}

} // namespace stepscope
