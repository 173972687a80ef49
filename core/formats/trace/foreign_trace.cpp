#include "base/strings.h"
#include "event.h"
#include "formats/names.h"
#include "trace_contents.h"

#include <set>

namespace stepscope {
namespace {

/// Chrome's own events, as against those that a page asked for.
bool isBrowsersOwn(const TraceEvent& event)
{
    const auto isIn = [&](std::string_view category) {
        return event.category.find(category) != std::string_view::npos;
    };
    if (event.category == "blink.user_timing" || isIn("blink.console") || event.name == "TimeStamp")
        return event.phase == 'R' && event.args["frame"].error() == simdjson::SUCCESS;
    return isIn("devtools") || isIn("disabled-by-default") || isIn("blink") || isIn("benchmark")
        || isIn("latencyInfo");
}

class ForeignTraceReader final : public TraceReader {
public:
    ForeignTraceReader(std::optional<std::string> frameZone, FrameSink& sink)
        : m_contents("trace", std::move(frameZone), sink)
    {}

    void read(const TraceEvent& event) override
    {
        if (event.phase == 'M' && event.name == "thread_name")
            m_contents.nameThread(event.process.number, event.thread.number, jsonText(event.args["name"]));
        if (event.phase == 'M' && event.name == "process_name")
            m_contents.nameProcess(event.process.number, jsonText(event.args["name"]));
        if (!event.time)
            return;
        m_lastTime = std::max(m_lastTime, *event.time);
        m_contents.browserFrames().read(event);
        switch (event.phase) {
        case 'X':
            m_contents.zones().add(threadOf(event),
                                   Zone(m_contents.zones().nameOf(event.name), *event.time,
                                        event.length.value_or(Duration::zero())));
            break;
        case 'B': beginZone(event); break;
        case 'E': endZone(threadOf(event), *event.time); break;
        case 'C': readCounters(event.name, event.args, *event.time); break;
        case 'i':
        case 'I':
        case 'R':
        case 'n': readInstant(event); break;
        case 'b':
        case 'e': readRangeEnd(event); break;
        default: break;
        }
    }

    void finish() override
    {
        for (auto& [thread, open] : m_openZones) {
            while (!open.empty())
                endZone(thread, m_lastTime);
        }
        m_contents.finish();
    }

private:
    ZoneTrackId threadOf(const TraceEvent& event)
    {
        const std::pair key(event.process.number, event.thread.number);
        if (key != m_lastThreadKey) {
            m_lastThread = m_contents.threadOf(key.first, key.second);
            m_lastThreadKey = key;
            if (!event.thread.name.empty() && m_namedThreads.insert(m_lastThread).second)
                m_contents.nameThread(key.first, key.second, event.thread.name);
        }
        return m_lastThread;
    }

    void beginZone(const TraceEvent& event)
    {
        std::vector<Zone>& open = m_openZones[threadOf(event)];
        if (open.size() == limits::maxZoneDepth)
            throw Error(Core::tr("zones are nested deeper than the limit of 256"));
        open.emplace_back(m_contents.zones().nameOf(event.name), *event.time, Duration::zero());
    }

    void endZone(ZoneTrackId thread, Duration time)
    {
        std::vector<Zone>& open = m_openZones[thread];
        if (open.empty()) // it began before the recording did
            return;
        m_contents.zones().noteInnerFirst(thread);
        m_contents.zones().add(thread,
                               Zone(open.back().name(), open.back().begin(), time - open.back().begin()));
        open.pop_back();
    }

    /// An event with several values is a counter for each.
    void readCounters(std::string_view name, const JsonValue& args, Duration time)
    {
        const auto values = jsonAs<simdjson::dom::object>(args);
        if (!values)
            return;
        for (const auto [key, json] : *values) {
            std::string counter(name.empty() ? key : name);
            if (!name.empty() && values->size() > 1)
                counter.append(".").append(key);
            if (const double value = jsonNumber(json); !std::isnan(value))
                m_contents.addCounterValue(counter, time, value);
        }
    }

    void readInstant(const TraceEvent& event)
    {
        const JsonValue data = event.args["data"];
        if (event.name == "UpdateCounters")
            readCounters("", data, *event.time);
        const std::string_view message = event.name == "TimeStamp" ? jsonText(data["message"]) : "";
        addMarker(event, message.empty() ? event.name : message, *event.time);
    }

    void readRangeEnd(const TraceEvent& event)
    {
        if (isBrowsersOwn(event))
            return;
        const auto id = jsonAs<simdjson::dom::element>(event.id);
        const std::string key =
            fmt::format("{} {} {}", event.category, event.name, id ? simdjson::minify(*id) : "");
        if (event.phase == 'b' && m_openRanges.size() < limits::maxZoneNames)
            m_openRanges[key] = *event.time;
        else if (const auto begun = m_openRanges.extract(key); begun && event.phase == 'e')
            addMarker(event, event.name, std::min(begun.mapped(), *event.time));
    }

    void addMarker(const TraceEvent& event, std::string_view text, Duration begin)
    {
        m_contents.addInstant({.marker = {begin, std::min(*event.time - begin, limits::maxDuration),
                                          printable(text, longestMarker)},
                               .process = event.process.number,
                               .isInternal = isBrowsersOwn(event)});
    }

    TraceContents m_contents;
    std::map<ZoneTrackId, std::vector<Zone>> m_openZones;
    std::map<std::string, Duration> m_openRanges;
    std::set<ZoneTrackId> m_namedThreads;
    Duration m_lastTime = Duration::min();
    std::optional<std::pair<std::int64_t, std::int64_t>> m_lastThreadKey;
    ZoneTrackId m_lastThread{};
};

} // namespace

std::unique_ptr<TraceReader> foreignTraceReader(std::optional<std::string> frameZone, FrameSink& sink)
{
    return std::make_unique<ForeignTraceReader>(std::move(frameZone), sink);
}

} // namespace stepscope
