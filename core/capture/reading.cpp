#include "reading.h"

#include "input_file.h"
#include "names.h"
#include "readers/capframex_json.h"
#include "readers/table_reader.h"
#include "text/decoder.h"
#include "text/prose.h"
#include "text/strings.h"
#include "two_stages.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>

namespace stepscope {
namespace {

constexpr std::size_t maxJsonBytes = std::size_t(512) << 20U;

/// A stream's name is "PROGRAM PID SWAPCHAIN", and the program may have spaces in it.
bool answersTo(const Capture& stream, std::string name)
{
    std::ranges::replace(name, '/', ' ');
    std::string wanted = " ";
    for (const std::string_view word : splitWords(name))
        wanted += plainAddress(word) + " ";
    const std::string whole = " " + lowered(stream.info.stream) + " ";
    return wanted.size() > 1
        && (whole.find(wanted) != std::string::npos
            || whole.starts_with(wanted.substr(0, wanted.size() - 1) + ".exe "));
}

std::size_t timedFrames(const Capture& stream)
{
    std::size_t count = 0;
    stream.forEachValue(FrameChunk::Field::Delta, stream.all(),
                        [&](std::int64_t delta) { count += delta > 0 ? 1 : 0; });
    return count;
}

} // namespace

struct CaptureReader::State {
    enum class Syntax : std::uint8_t { Unknown, Table, Json };

    State(ReadOptions readOptions, std::stop_token stopToken)
        : options(std::move(readOptions)),
          stop(std::move(stopToken)),
          sink(options.history),
          table(options, sink)
    {}

    void split(std::string_view text, SplitLines& into)
    {
        throwIfStopped(stop);
        into.clear();
        if (const std::size_t first = text.find_first_not_of(" \t\r\n");
            syntax == Syntax::Unknown && first != std::string_view::npos)
            syntax = text[first] == '{' ? Syntax::Json : Syntax::Table;
        if (syntax != Syntax::Json) {
            table.split(text, into);
            return;
        }
        if (std::max(json.size() + text.size(), expectedBytes) > maxJsonBytes)
            throw Error(Prose::tr("larger than the limit of 512 MiB for a JSON file"));
        json += text;
    }

    void take(std::string_view text)
    {
        split(text, rows);
        table.read(rows);
    }

    ReadOptions options;
    std::stop_token stop;
    std::size_t expectedBytes = 0;
    TextDecoder decoder;
    Syntax syntax = Syntax::Unknown;
    // Two threads write these two for every row, so they keep to their own cache lines.
    alignas(128) FrameSink sink;
    alignas(128) TableReader table;
    SplitLines rows;
    std::string json;
};

CaptureReader::CaptureReader(ReadOptions options, std::stop_token stop)
    : m_state(std::make_unique<State>(std::move(options), std::move(stop)))
{}

CaptureReader::~CaptureReader() = default;

void CaptureReader::feed(std::string_view bytes)
{
    m_state->take(m_state->decoder.decode(bytes));
}

void CaptureReader::feed(InputFile& file, const std::function<void(double)>& progress)
{
    constexpr std::size_t pieceBytes = std::size_t(256) << 10U;
    const std::size_t size = m_state->expectedBytes = file.size();
    std::size_t done = 0;
    TwoStages stages;
    const auto work = [&](const std::function<void(double)>& report) {
        std::string buffer;
        SplitLines rows;
        const auto split = [&] {
            buffer.resize(pieceBytes);
            const std::string_view bytes = file.read(buffer);
            m_state->split(m_state->decoder.decode(bytes), rows);
            done += bytes.size();
            if (report && size >= done && done > 0)
                report(static_cast<double>(done) / static_cast<double>(size));
            return !bytes.empty();
        };
        stages.work(split, [&] { m_state->table.read(rows); });
    };
    // Where no thread can be had, the helper is deferred, and finds nothing left to do.
    const std::launch policy =
        size > 4 * pieceBytes ? std::launch::async | std::launch::deferred : std::launch::deferred;
    std::future<void> helper = std::async(policy, work, nullptr);
    work(progress);
    helper.get();
    stages.rethrow();
}

std::vector<Capture> CaptureReader::snapshot()
{
    m_state->table.beginEarly();
    return m_state->sink.streams();
}

std::vector<Capture> CaptureReader::finish()
{
    m_state->take(m_state->decoder.finish());
    if (m_state->syntax == State::Syntax::Unknown)
        throw Error(Prose::tr("the file is empty"));
    if (m_state->syntax == State::Syntax::Json)
        readCapFrameXJson(std::move(m_state->json), m_state->options, m_state->sink, m_state->stop);
    else
        m_state->table.finish();

    std::vector<Capture> streams = m_state->sink.streams();
    if (streams.empty())
        throw Error(m_state->sink.whyEmpty());
    return streams;
}

std::vector<Capture> readCaptureFile(const std::string& path, ReadOptions options,
                                     const std::stop_token& stop, const std::function<void(double)>& progress)
{
    const std::string shownPath = path == "-" ? Prose::tr("standard input") : path;
    try {
        InputFile file(path, stop);
        options.fileName = path.substr(path.find_last_of("/\\") + 1);
        CaptureReader reader(std::move(options), stop);
        reader.feed(file, progress);
        return reader.finish();
    } catch (const AmbiguousInput& error) {
        throw error.in(shownPath);
    } catch (const Error& error) {
        throw Error(shownPath + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw Error(Prose::tr("{}: there is not enough memory to hold it", shownPath));
    }
}

std::size_t chooseStream(std::span<const Capture> streams, const std::optional<std::string>& name)
{
    std::optional<std::size_t> best;
    std::pair<bool, std::size_t> bestRank;
    for (std::size_t i = 0; i < streams.size(); ++i) {
        if (name && !answersTo(streams[i], *name))
            continue;
        const std::pair rank(!answersTo(streams[i], "dwm.exe"),
                             streams.size() > 1 ? timedFrames(streams[i]) : 0);
        if (!best || rank > bestRank) {
            best = i;
            bestRank = rank;
        }
    }
    if (best)
        return *best;
    if (const auto number = parseWhole(name.value_or(""));
        number && *number >= 1 && *number <= std::ssize(streams))
        return static_cast<std::size_t>(*number - 1);

    std::string message =
        Prose::tr("no stream is called \"{}\". The streams are:", printable(name.value_or("")));
    for (std::size_t i = 0; i < streams.size(); ++i) {
        const std::string& stream = streams[i].info.stream;
        message += fmt::format("\n  {}: {} ({})", i + 1, stream.empty() ? Prose::tr("unnamed") : stream,
                               Prose::counted(static_cast<std::int64_t>(streams[i].size()), Noun::Frame));
    }
    throw Error(message);
}

} // namespace stepscope
