#include "capframex_json.h"

#include "base/translate.h"
#include "formats/json/json_value.h"
#include "presentmon_columns.h"
#include "system_facts.h"

#include <fmt/format.h>

#include <cmath>

namespace stepscope {
namespace {

using simdjson::dom::element;
using Numbers = std::vector<double>;

constexpr auto capFrameXSensors = std::to_array<Spelling>({
    {"cputotalload", "cpu_load_pct"},
    {"gpucoreload", "gpu_load_pct"},
    {"cpupackagetemperature", "cpu_temp_c"},
    {"gpucoretemperature", "gpu_temp_c"},
    {"cpumaxclock", "cpu_clock_mhz"},
    {"gpucoreclock", "gpu_clock_mhz"},
    {"cpupackagepower", "cpu_power_w"},
    {"gpupower", "gpu_power_w"},
    {"gputotalpower", "gpu_power_w"},
    {"usedmemorygame", "ram_mb", "GB", Zero::IsValue, mbPerGb},
    {"gpumemorydedicated", "vram_mb", "GB", Zero::IsValue, mbPerGb},
    // Older versions have a plain array for each.
    {"cpuusage", "cpu_load_pct"},
    {"gpuusage", "gpu_load_pct"},
    {"cputemp", "cpu_temp_c"},
    {"gputemp", "gpu_temp_c"},
    {"gpuclock", "gpu_clock_mhz"},
    {"cpupower", "cpu_power_w"},
});

/// An object's members, or none for any other value.
std::vector<simdjson::dom::key_value_pair> membersOf(const JsonValue& json)
{
    std::vector<simdjson::dom::key_value_pair> members;
    if (const auto object = jsonAs<simdjson::dom::object>(json)) {
        for (const simdjson::dom::key_value_pair member : *object)
            members.push_back(member);
    }
    return members;
}

/// By its key, as `columnKey` gives it.
JsonValue memberOf(const JsonValue& json, std::string_view key)
{
    for (auto [name, value] : membersOf(json)) {
        if (columnKey(name) == key)
            return {element(value)};
    }
    return simdjson::NO_SUCH_FIELD;
}

Numbers numbersOf(const JsonValue& json)
{
    Numbers numbers;
    if (const auto array = jsonAs<simdjson::dom::array>(json)) {
        for (const element value : *array)
            numbers.push_back(jsonNumber(value));
    }
    return numbers;
}

double numberAt(const Numbers& numbers, std::size_t index)
{
    return index < numbers.size() ? numbers[index] : missingValue;
}

/// Parallel arrays, each of which is a series.
class SeriesArrays {
public:
    void add(NamedNumbers name, Numbers numbers)
    {
        if (std::ranges::all_of(numbers, [](double number) { return std::isnan(number); }))
            return;
        m_names.push_back(std::move(name));
        m_arrays.push_back(std::move(numbers));
    }

    void addTo(SeriesList& list, std::span<const Spelling> spellings)
    {
        m_slots = addSeries(list, m_names, spellings);
    }

    void read(std::size_t index, Frame& frame) const
    {
        for (std::size_t i = 0; i < m_slots.size(); ++i)
            frame.values.set(m_slots[i].id, m_slots[i].valueOf(numberAt(m_arrays[i], index)));
    }

private:
    std::vector<NamedNumbers> m_names;
    std::vector<Numbers> m_arrays;
    std::vector<SeriesSlot> m_slots;
};

/// A sensor's name says what it watches, and its type what it measures: "GPU Core", "Load".
NamedNumbers sensorName(const JsonValue& sensor, std::string_view key)
{
    using TypeUnit = std::pair<std::string_view, std::string_view>;
    constexpr std::array<TypeUnit, 7> units{{{"Load", "%"},
                                             {"Clock", "MHz"},
                                             {"Temperature", "°C"},
                                             {"Power", "W"},
                                             {"Voltage", "V"},
                                             {"Data", "GB"},
                                             {"Fan", "RPM"}}};
    const std::string_view type = jsonText(memberOf(sensor, "type"));
    NamedNumbers named{.name = std::string(sensor.is_object() ? jsonText(memberOf(sensor, "name")) : key)};
    if (const auto unit = std::ranges::find(units, type, &TypeUnit::first); unit != units.end()) {
        named.unit = unit->second;
        if (type != "Data" && !named.name.ends_with(type))
            named.name.append(" ").append(type);
    }
    return named;
}

/// Sensors are polled a few times a second, and a frame has the latest reading.
class RunSensors {
public:
    RunSensors(const JsonValue& run, SeriesList& list)
    {
        const JsonValue newer = memberOf(run, "sensordata2");
        for (auto [key, value] : membersOf(newer.is_object() ? newer : memberOf(run, "sensordata"))) {
            const JsonValue sensor{element(value)};
            Numbers numbers = numbersOf(sensor.is_object() ? memberOf(sensor, "values") : sensor);
            if (columnKey(key) == "measuretime")
                m_seconds = std::move(numbers);
            else if (!columnKey(key).starts_with("betweenmeasuretime"))
                m_readings.add(sensorName(sensor, key), std::move(numbers));
        }
        m_readings.addTo(list, capFrameXSensors);
    }

    /// The times must rise from call to call.
    void readAt(double seconds, Frame& frame)
    {
        while (m_taken < m_seconds.size() && !(m_seconds[m_taken] > seconds))
            m_readings.read(m_taken++, frame);
    }

private:
    Numbers m_seconds;
    SeriesArrays m_readings;
    std::size_t m_taken = 0;
};

/// Which frames reached the display, and when.
class RunDisplay {
public:
    explicit RunDisplay(const JsonValue& data)
        : m_dropped(numbersOf(memberOf(data, "dropped"))),
          m_intervals(numbersOf(memberOf(data, "msbetweendisplaychange"))),
          m_latencies(numbersOf(memberOf(data, "msuntildisplayed"))),
          m_isTracked(std::ranges::any_of(m_intervals, [](double ms) { return ms > 0; }))
    {}

    void read(std::size_t index, Frame& frame) const
    {
        const double intervalMs = numberAt(m_intervals, index);
        // With PresentMon 2 underneath, Dropped stays false, and a frame that was never shown has zeros.
        const bool hasNoTimes = m_isTracked && !(intervalMs > 0) && !(numberAt(m_latencies, index) > 0)
            && (index > 0 || !m_latencies.empty());
        const bool wasShown = !(numberAt(m_dropped, index) > 0) && !hasNoTimes;
        frame.tags = {};
        if (!wasShown)
            frame.tags.add(FrameTag::Undisplayed);
        frame.set(series::displayed,
                  wasShown && intervalMs > 0
                      ? std::optional(fromMs(std::min(intervalMs, toMs(limits::maxDuration))))
                      : std::nullopt);
    }

private:
    Numbers m_dropped;
    Numbers m_intervals;
    Numbers m_latencies;
    bool m_isTracked;
};

void readFacts(const JsonValue& object, CaptureInfo& info)
{
    for (auto [name, value] : membersOf(object)) {
        if (systemKeyOf(name))
            addSystemFact(info, name, jsonText(JsonValue(element(value))));
    }
}

void readRun(const JsonValue& run, const ReadOptions& options, CaptureBuilder& stream, FrameSink& sink)
{
    const JsonValue data = memberOf(run, "capturedata");
    const std::string frameTimeKey = columnKey(options.column.value_or("MsBetweenPresents"));
    const Numbers frameTimes = numbersOf(memberOf(data, frameTimeKey));
    if (frameTimes.empty())
        return;
    if (isPresentMonClock(frameTimeKey)
        || options.meaning.value_or(ColumnMeaning::Durations) != ColumnMeaning::Durations)
        throw Error(Core::tr("a CapFrameX capture can be read only by an array of durations"));
    stream.info().runStarts.push_back(stream.frameCount() + 1);
    readFacts(run, stream.info());

    SeriesArrays arrays;
    for (auto [name, value] : membersOf(data)) {
        const std::string key = columnKey(name);
        if (key != frameTimeKey && key != "dropped" && key != "msbetweendisplaychange"
            && !isPresentMonClock(key))
            arrays.add({.name = std::string(name)}, numbersOf(JsonValue(element(value))));
    }
    arrays.addTo(stream.series(), presentMonSpellings);
    if (const Numbers intervals = numbersOf(memberOf(data, "syncinterval")); !intervals.empty())
        addSystemValue(stream.info(), "sync_interval", formatNumber(intervals.front()));
    RunSensors sensors(run, stream.series());
    const RunDisplay display(data);

    const auto unit = static_cast<double>(options.unit.value_or(TimeUnit::Milliseconds));
    const Duration start = stream.capture().endTime();
    Frame frame;
    for (std::size_t i = 0; i < frameTimes.size(); ++i) {
        if (!(frameTimes[i] >= 0)) {
            sink.skip([&] { return Core::tr("frame {} of run {}", i + 1, stream.info().runStarts.size()); },
                      fmt::format("{}", frameTimes[i]));
            continue;
        }
        frame.delta = Duration(std::llround(std::min(frameTimes[i] * unit, 9e18)));
        arrays.read(i, frame);
        sensors.readAt(toSeconds(stream.capture().endTime() - start) + toSeconds(frame.delta), frame);
        display.read(i, frame);
        stream.appendNext(frame);
    }
}

} // namespace

void readCapFrameXJson(element session, const ReadOptions& options, FrameSink& sink,
                       const std::stop_token& stop)
{
    const JsonValue root{element(session)};
    const JsonValue info = memberOf(root, "info");
    CaptureBuilder& stream =
        sink.addStream("capframex", printable(jsonText(memberOf(info, "processname")), 80));
    addSystemFact(stream.info(), "driver", jsonText(memberOf(info, "gpudriverversion")));
    readFacts(info, stream.info());
    for (const JsonValue& run : jsonItems(memberOf(root, "runs"))) {
        throwIfStopped(stop);
        readRun(run, options, stream, sink);
    }
    std::vector<std::int64_t>& runStarts = stream.info().runStarts;
    if (runStarts.empty())
        throw Error(Core::tr("this JSON is not a CapFrameX capture, which has Runs with CaptureData.{}, nor "
                             "a trace, which has traceEvents",
                             printable(options.column.value_or("MsBetweenPresents"))));
    if (runStarts.size() > 1)
        sink.warn(Core::tr("Its {} runs were joined end to end.", runStarts.size()));
    else
        runStarts.clear();
}

} // namespace stepscope
