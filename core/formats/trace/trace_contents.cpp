#include "trace_contents.h"

#include "base/strings.h"
#include "base/translate.h"
#include "formats/series_names.h"
#include "frame_zone.h"

#include <algorithm>

namespace stepscope {

TraceContents::TraceContents(std::string format, FrameSink& sink)
    : m_sink(sink), m_stream(sink.addStream(std::move(format))), m_zones(m_stream)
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
    countPoint();
    m_threadNames[{process, thread}] = printable(name);
}

void TraceContents::nameProcess(std::int64_t process, std::string_view name)
{
    countPoint();
    m_processNames[process] = printable(name, 80);
}

void TraceContents::locate(ZoneNameId id, std::string_view file, std::int64_t line)
{
    if (const ZoneName& known = m_stream.zones().about(id); known.file.empty() && !file.empty())
        m_stream.zones().describeName({known.text, known.category, printable(file), line});
}

void TraceContents::addInstant(Instant instant)
{
    countPoint();
    m_instants.push_back(std::move(instant));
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
        throw Error(Core::tr("more than the limit of 50 million markers and counter samples"));
}

void TraceContents::finish(const std::optional<std::string>& frameZone)
{
    nameThreads();
    std::ranges::stable_sort(m_instants, {}, [](const Instant& instant) { return instant.marker.time; });
    const std::vector<Duration> starts = findFrameStarts(frameZone);
    if (starts.size() < 2)
        throw Error(Core::tr("it holds no frames: what begins them comes only once"));
    m_stream.info().stream = m_processNames[m_process];
    addFrames(starts);
    m_zones.finish(starts.front());
    for (Instant& instant : m_instants) {
        instant.marker.time -= starts.front();
        if (instant.marker.time > allTime.from && instant.marker.time < allTime.to)
            m_stream.addMarker(std::move(instant.marker));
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

std::vector<Duration> TraceContents::findFrameStarts(const std::optional<std::string>& frameZone)
{
    const std::span<const LooseZones> threads = m_zones.sort();
    const auto countOf = [&](const std::string& name) {
        return std::ranges::count(m_instants, name, [](const Instant& instant) -> const std::string& {
            return instant.marker.text;
        });
    };
    std::optional<FrameZone> zone;
    if (frameZone) {
        zone = findZoneCalled(*frameZone, m_stream.zones(), threads);
        if (!zone && countOf(*frameZone) > 0)
            return takeInstants(*frameZone);
        if (!zone)
            askForFrameZone(Core::tr("no zone is called \"{}\"", printable(*frameZone)), m_stream.zones(),
                            threads);
    } else {
        for (const char* mark :
             {"DrawFrame", "Frame", "frame", "FrameMark", "FrameStart", "frame_start", "NewFrame"}) {
            if (countOf(mark) > 1)
                return takeInstants(mark);
        }
        // A browser's tasks repeat, but are no frames.
        if (std::ranges::any_of(m_instants, &Instant::isInternal))
            askForFrameZone(Core::tr("the browser drew no frames in this recording"), m_stream.zones(),
                            threads);
        zone = guessFrameZone(m_stream.zones(), threads);
        m_sink.warn(Core::tr("Each frame runs from one start of \"{}\" to the next.",
                             shortZoneName(m_stream.zones().name(zone->name))));
    }
    m_stream.zones().mainThread = zone->thread;
    m_process = std::ranges::find(m_threads, zone->thread, [](const auto& entry) {
                    return entry.second;
                })->first.first;
    std::erase_if(m_instants, [](const Instant& instant) { return instant.isInternal; });
    return startsOf(*zone, threads);
}

std::vector<Duration> TraceContents::takeInstants(const std::string& name)
{
    std::map<std::int64_t, std::vector<Duration>> byProcess;
    for (const Instant& instant : m_instants) {
        if (instant.marker.text == name)
            byProcess[instant.process].push_back(instant.marker.time);
    }
    std::erase_if(m_instants,
                  [&](const Instant& instant) { return instant.isInternal || instant.marker.text == name; });
    const auto most =
        std::ranges::max_element(byProcess, {}, [](const auto& entry) { return entry.second.size(); });
    m_process = most->first;
    for (const auto& [key, thread] : m_threads) {
        if (key.first == m_process && m_threadNames[key].find("Main") != std::string::npos)
            m_stream.zones().mainThread = thread;
    }
    return std::move(most->second);
}

void TraceContents::addFrames(std::span<const Duration> starts)
{
    std::vector<std::pair<SeriesId, std::span<const Reading>>> readingsLeft;
    for (auto& [name, counter] : m_counters) {
        std::ranges::stable_sort(counter.readings, {}, &Reading::time);
        readingsLeft.emplace_back(counter.id, counter.readings);
    }
    std::ranges::sort(m_rests);
    Frame frame;
    for (std::size_t i = 1; i < starts.size(); ++i) {
        frame.delta = starts[i] - starts[i - 1];
        for (auto& [id, readings] : readingsLeft) {
            for (; !readings.empty() && readings.front().time < starts[i]; readings = readings.subspan(1))
                frame.values.set(id, readings.front().value);
        }
        const auto rest = std::ranges::lower_bound(m_rests, std::pair(m_process, starts[i - 1]));
        frame.tags = {};
        if (rest != m_rests.end() && *rest < std::pair(m_process, starts[i] - frame.delta / 2))
            frame.tags.add(FrameTag::Idle);
        m_stream.appendNext(frame);
    }
}

} // namespace stepscope
