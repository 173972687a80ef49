#include "sample_events.h"

#include "base/json.h"
#include "base/strings.h"
#include "base/translate.h"

#include <fmt/compile.h>

namespace stepscope {
namespace {

constexpr std::string_view functionsEvent = "stepscope_functions";
constexpr std::string_view stacksEvent = "stepscope_stacks";
constexpr std::string_view threadsEvent = "stepscope_threads";
constexpr std::string_view slicesEvent = "stepscope_slices";
constexpr std::string_view keptFramesEvent = "stepscope_kept_frames";

constexpr std::size_t rowsInEvent = 2000;
constexpr std::size_t functionsInEvent = 100;

/// Rows of whole numbers are written as one flat list. `rowAt` gives a row's.
template <typename RowAt>
std::string flatRows(std::size_t begin, std::size_t end, RowAt rowAt)
{
    std::string text;
    for (std::size_t row = begin; row < end; ++row) {
        for (const std::int64_t number : rowAt(row))
            fmt::format_to(std::back_inserter(text), FMT_COMPILE("{}{}"), text.empty() ? '[' : ',', number);
    }
    return text.empty() ? "[]" : text + ']';
}

template <typename Id>
std::int64_t numberOf(Id id, Id none)
{
    return id == none ? -1 : static_cast<std::int64_t>(id);
}

[[noreturn]] void refuseSamples()
{
    throw Error(Core::tr("its stack samples are damaged"));
}

std::int64_t within(std::optional<std::int64_t> number, std::int64_t least, std::int64_t most)
{
    if (!number || *number < least || *number > most)
        refuseSamples();
    return *number;
}

/// An id of a table that has `count` rows, or for -1 the id that means none.
template <typename Id>
Id idAmong(std::int64_t number, std::size_t count, std::int64_t least = -1)
{
    return static_cast<Id>(within(number, least, static_cast<std::int64_t>(count) - 1));
}

Duration timeIn(const JsonValue& json)
{
    return Duration(within(jsonWhole(json), allTime.from.count(), allTime.to.count()));
}

template <std::size_t Width, typename Visitor>
void forEachRow(const JsonValue& args, Visitor visit)
{
    const auto numbers = jsonAs<simdjson::dom::array>(args["rows"]);
    if (!numbers || numbers->size() % Width != 0)
        refuseSamples();
    std::array<std::int64_t, Width> row{};
    for (std::size_t count = 0; const simdjson::dom::element number : *numbers) {
        row[count++ % Width] =
            within(jsonWhole(JsonValue(simdjson::dom::element(number))), -1, allTime.to.count());
        if (count % Width == 0)
            visit(row);
    }
}

constexpr std::int64_t lastLine = std::numeric_limits<std::int32_t>::max();

} // namespace

void SampleWriter::describe(const StackSamples& samples)
{
    if (samples.empty())
        return;
    const StackTables& tables = samples.tables;
    while (m_functions < tables.functions.size()) {
        Json args{{"first", m_functions}, {"rows", Json::array()}};
        for (; m_functions < tables.functions.size() && args["rows"].size() < functionsInEvent;
             ++m_functions) {
            const SampledFunction& one = tables.functions[m_functions];
            args["rows"].push_back(
                Json::array({one.name, one.library, one.file, one.line, wordFor(one.origin), one.hasSymbol}));
        }
        m_sink(functionsEvent, jsonLine(args));
    }
    while (m_stacks < tables.stacks.size()) {
        const std::size_t first =
            std::exchange(m_stacks, std::min(m_stacks + rowsInEvent, tables.stacks.size()));
        const std::string rows = flatRows(first, m_stacks, [&](std::size_t id) {
            const Stack& stack = tables.stacks[id];
            return std::array<std::int64_t, 3>{static_cast<std::int64_t>(stack.function),
                                               numberOf(stack.caller, noStack), stack.line};
        });
        m_sink(stacksEvent, fmt::format(R"({{"first":{},"rows":{}}})", first, rows));
    }
    Json names = Json::array();
    for (const SampledThread& thread : samples.threads)
        names.push_back(thread.name);
    const std::string threads = jsonLine({{"period_ns", samples.period.count()},
                                          {"frame_thread", static_cast<int>(samples.frameThread)},
                                          {"names", std::move(names)}});
    if (std::exchange(m_threadsJson, threads) != threads)
        m_sink(threadsEvent, threads);
}

void SampleWriter::add(const SliceRun& run)
{
    Duration time = run.from;
    for (std::size_t first = 0; first < run.slices.size(); first += rowsInEvent) {
        const Duration from = time;
        const std::string rows =
            flatRows(first, std::min(first + rowsInEvent, run.slices.size()), [&](std::size_t index) {
                const ThreadSlice& slice = run.slices[index];
                return std::array<std::int64_t, 4>{(slice.end - std::exchange(time, slice.end)).count(),
                                                   static_cast<std::int64_t>(slice.state),
                                                   numberOf(slice.stack, noStack),
                                                   numberOf(slice.awaited, noThread)};
            });
        m_sink(slicesEvent,
               fmt::format(R"({{"thread":{},"from_ns":{},"rows":{}}})", static_cast<int>(run.thread),
                           from.count(), rows));
    }
}

void SampleWriter::addAll(const StackSamples& samples, TimeSpan span, const std::stop_token& stop)
{
    for (std::size_t thread = 0; thread < samples.threads.size(); ++thread) {
        SliceRun run{static_cast<ThreadId>(thread), span.from};
        samples.threads[thread].forEach(span, [&](ThreadSlice slice, TimeSpan part) {
            slice.end = part.to;
            run.slices.push_back(slice);
            if (run.slices.size() < rowsInEvent)
                return;
            throwIfStopped(stop);
            add(std::exchange(run, {run.thread, part.to}));
        });
        add(run);
    }
    if (samples.thinnedUntil <= span.from)
        return;
    const std::vector<StackSamples::KeptFrame>& kept = *samples.keptFrames;
    for (std::size_t first = 0; first <= kept.size(); first += rowsInEvent) {
        const std::string rows =
            flatRows(first, std::min(first + rowsInEvent, kept.size()),
                     [&](std::size_t row) { return std::array{kept[row].end.count(), kept[row].weight}; });
        m_sink(keptFramesEvent,
               fmt::format(R"({{"until_ns":{},"rows":{}}})", samples.thinnedUntil.count(), rows));
    }
}

void SampleReader::read(const TraceEvent& event)
{
    if (event.name == functionsEvent)
        readFunctions(event.args);
    else if (event.name == stacksEvent)
        readStacks(event.args);
    else if (event.name == threadsEvent)
        readThreads(event.args);
    else if (event.name == slicesEvent)
        readSlices(event.args);
    else if (event.name == keptFramesEvent)
        readKeptFrames(event.args);
}

void SampleReader::readFunctions(const JsonValue& args)
{
    auto& functions = m_samples.tables.functions;
    if (jsonWhole(args["first"]) != std::ssize(functions))
        refuseSamples();
    for (const JsonValue& row : jsonItems(args["rows"])) {
        if (functions.size() == limits::maxStacks)
            throw Error(Core::tr("more than the limit of 4 million different stacks"));
        functions.append({.name = printable(jsonText(row.at(0)), limits::longestFunctionName),
                          .library = printable(jsonText(row.at(1))),
                          .file = printable(jsonText(row.at(2)), limits::longestSourcePath),
                          .line = static_cast<std::int32_t>(within(jsonWhole(row.at(3)), 0, lastLine)),
                          .origin = valueOfWord<CodeOrigin>(jsonText(row.at(4))).value_or(CodeOrigin::Game),
                          .hasSymbol = jsonAs<bool>(row.at(5)).value_or(true)});
    }
}

void SampleReader::readStacks(const JsonValue& args)
{
    StackTables& tables = m_samples.tables;
    if (jsonWhole(args["first"]) != std::ssize(tables.stacks))
        refuseSamples();
    forEachRow<3>(args, [&](const auto& row) {
        const Stack stack{idAmong<FunctionId>(row[0], tables.functions.size(), 0),
                          idAmong<StackId>(row[1], tables.stacks.size()),
                          static_cast<std::int32_t>(within(row[2], 0, lastLine))};
        const std::size_t callers =
            stack.caller == noStack ? 0 : m_depths[static_cast<std::size_t>(stack.caller)];
        if (callers == limits::maxStackDepth)
            throw Error(Core::tr("a stack is deeper than the limit of 512"));
        if (tables.stacks.size() == limits::maxStacks)
            throw Error(Core::tr("more than the limit of 4 million different stacks"));
        m_depths.push_back(static_cast<std::uint16_t>(callers + 1));
        tables.stacks.append(stack);
    });
}

void SampleReader::readThreads(const JsonValue& args)
{
    const std::vector<JsonValue> names = jsonItems(args["names"]);
    if (names.size() > limits::maxSampledThreads)
        throw Error(Core::tr("more than the limit of 1,024 threads"));
    m_samples.threads.resize(std::max(m_samples.threads.size(), names.size()));
    for (std::size_t thread = 0; thread < names.size(); ++thread)
        m_samples.threads[thread].name = printable(jsonText(names[thread]));
    m_samples.period =
        Duration(within(jsonWhole(args["period_ns"]), 0, Duration(std::chrono::seconds(1)).count()));
    m_samples.frameThread = idAmong<ThreadId>(jsonWhole(args["frame_thread"]).value_or(-1), names.size(), 0);
}

void SampleReader::readSlices(const JsonValue& args)
{
    const std::size_t threads = m_samples.threads.size();
    SliceRun run{idAmong<ThreadId>(jsonWhole(args["thread"]).value_or(-1), threads, 0),
                 timeIn(args["from_ns"])};
    Duration time = run.from;
    forEachRow<4>(args, [&](const auto& row) {
        if (++m_slices > limits::maxSlices)
            throw Error(Core::tr("more than the limit of 50 million stack samples and thread switches"));
        time += Duration(within(row[0], 0, (allTime.to - time).count()));
        run.slices.push_back({time, idAmong<StackId>(row[2], m_samples.tables.stacks.size()),
                              idAmong<ThreadId>(row[3], threads),
                              static_cast<ThreadState>(within(
                                  row[1], 0, static_cast<std::int64_t>(ThreadState::AwaitingThread)))});
    });
    m_builder.addSlices(run);
}

void SampleReader::readKeptFrames(const JsonValue& args)
{
    m_samples.thinnedUntil = timeIn(args["until_ns"]);
    std::vector<StackSamples::KeptFrame>& kept = m_samples.keptFrames.edit();
    forEachRow<2>(args, [&](const auto& row) {
        if ((!kept.empty() && Duration(row[0]) <= kept.back().end) || kept.size() == limits::maxFrames)
            refuseSamples();
        kept.push_back({Duration(row[0]), within(row[1], 1, static_cast<std::int64_t>(limits::maxFrames))});
    });
}

} // namespace stepscope
