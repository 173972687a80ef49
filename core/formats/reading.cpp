#include "reading.h"

#include "base/translate.h"
#include "formats/json/json_reader.h"
#include "formats/table/table_reader.h"
#include "formats/text/unpacker.h"
#include "input_file.h"
#include "two_stages.h"

#include <algorithm>
#include <future>

namespace stepscope {

enum class Syntax : std::uint8_t { Unknown, Table, JsonText };

namespace {

constexpr std::size_t pieceBytes = std::size_t(256) << 10U;

/// An array of objects is a trace, and one of numbers is a list.
Syntax syntaxOf(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    std::size_t first = text.find_first_not_of(blanks);
    while (first != std::string_view::npos && text[first] == '/') // a comment
        first = text.find_first_not_of(blanks, text.find_first_of("\r\n", first));
    if (first != std::string_view::npos && text[first] == '[')
        first = text.find_first_not_of(blanks, first + 1);
    if (first == std::string_view::npos)
        return text.size() > pieceBytes ? Syntax::Table : Syntax::Unknown;
    return text[first] == '{' ? Syntax::JsonText : Syntax::Table;
}

/// A small gzip file can hold gigabytes. One that is packed far better than any capture is measured before it
/// is read, so that it is refused before it has filled the memory. Throws Error then.
void refuseOversizedGzip(InputFile& file, const std::stop_token& stop)
{
    constexpr std::uint64_t usualRatio = 60;
    constexpr std::size_t smallPiece = 16384;
    constexpr std::size_t mostRows = limits::maxFrames + 1000;
    Unpacker unpacker;
    std::string buffer(smallPiece, '\0');
    std::string top;
    std::uint64_t packed = 0;
    std::uint64_t unpacked = 0;
    std::uint64_t lines = 0;
    std::uint64_t commas = 0;
    for (std::string_view bytes; (packed < 4 * smallPiece || unpacked > usualRatio * packed)
         && !(bytes = file.read(buffer)).empty();) {
        unpacker.give(bytes);
        packed += bytes.size();
        if (!unpacker.isPacked())
            break;
        while (const auto text = unpacker.next()) {
            throwIfStopped(stop);
            top += top.size() < pieceBytes ? *text : "";
            unpacked += text->size();
            lines += static_cast<std::uint64_t>(std::ranges::count(*text, '\n'));
            commas += static_cast<std::uint64_t>(std::ranges::count(*text, ','));
        }
        if (syntaxOf(top) == Syntax::JsonText)
            checkJsonSize(unpacked, commas,
                          top.find("traceEvents") != std::string::npos || top.find('[') < top.find('{'));
        else if (lines > mostRows)
            throw Error(Core::tr("unpacked, it has more rows than the limit of 50 million frames"));
        else if (unpacked > (lines + 1) * limits::maxLineBytes)
            break; // the reader names the line
    }
    file.seek(0);
}

} // namespace

struct CaptureReader::State {
    /// What one piece of text holds, cut up for reading.
    struct Batch {
        SplitLines rows;
        EventBatch events;
    };

    State(ReadOptions readOptions, std::stop_token stopToken)
        : options(std::move(readOptions)),
          stop(std::move(stopToken)),
          sink(options.history),
          table(options, sink),
          json(options, sink)
    {}

    void split(std::string_view text, Batch& into)
    {
        throwIfStopped(stop);
        into.rows.clear();
        if (syntax == Syntax::Unknown) {
            text = undecided.append(text);
            syntax = syntaxOf(text);
        }
        if (syntax == Syntax::JsonText)
            json.split(text, into.events, unpacker.isPacked() ? 0 : fileBytes);
        else if (syntax == Syntax::Table)
            table.split(text, into.rows);
    }

    void read(const Batch& from)
    {
        table.read(from.rows);
        json.read(from.events);
    }

    void take(std::string_view text)
    {
        split(text, batch);
        read(batch);
    }

    ReadOptions options;
    std::stop_token stop;
    std::size_t fileBytes = 0;
    Unpacker unpacker;
    Syntax syntax = Syntax::Unknown;
    std::string undecided;
    // Two threads write these for every row, so they keep to their own cache lines.
    alignas(128) FrameSink sink;
    alignas(128) TableReader table;
    alignas(128) JsonReader json;
    Batch batch;
};

CaptureReader::CaptureReader(ReadOptions options, std::stop_token stop)
    : m_state(std::make_unique<State>(std::move(options), std::move(stop)))
{}

CaptureReader::~CaptureReader() = default;

void CaptureReader::feed(std::string_view bytes)
{
    m_state->unpacker.give(bytes);
    while (const auto text = m_state->unpacker.next())
        m_state->take(*text);
}

void CaptureReader::feed(InputFile& file, const std::function<void(double)>& progress)
{
    const std::size_t size = m_state->fileBytes = file.size();
    std::size_t done = 0;
    std::string buffer(pieceBytes, '\0');
    const auto nextText = [&]() -> std::optional<std::string_view> {
        for (;;) {
            if (const auto text = m_state->unpacker.next())
                return text;
            const std::string_view bytes = file.read(buffer);
            if (bytes.empty())
                return std::nullopt;
            m_state->unpacker.give(bytes);
            done += bytes.size();
        }
    };
    TwoStages stages;
    const auto work = [&](const std::function<void(double)>& report) {
        State::Batch batch;
        const auto split = [&] {
            const auto text = nextText();
            if (text)
                m_state->split(*text, batch);
            if (report && size >= done && done > 0)
                report(static_cast<double>(done) / static_cast<double>(size));
            return text.has_value();
        };
        stages.work(split, [&] { m_state->read(batch); });
    };
    // Where no thread can be had, the helper is deferred, and finds nothing left to do.
    const std::launch policy =
        size > 4 * pieceBytes ? std::launch::async | std::launch::deferred : std::launch::deferred;
    std::future<void> helper = std::async(policy, work, nullptr);
    work(progress);
    helper.get();
    stages.rethrow();
    if (progress)
        progress(1);
}

std::vector<Capture> CaptureReader::snapshot()
{
    m_state->table.beginEarly();
    return m_state->sink.streams();
}

std::vector<Capture> CaptureReader::finish()
{
    m_state->take(m_state->unpacker.finish());
    if (m_state->syntax == Syntax::Unknown && m_state->undecided.find('/') != std::string::npos)
        throw Error(Core::tr("it holds only comments"));
    if (m_state->syntax == Syntax::Unknown)
        throw Error(m_state->unpacker.isCutOff() ? Core::tr("its gzip data is cut off")
                                                 : Core::tr("the file is empty"));
    if (m_state->syntax == Syntax::JsonText) {
        m_state->json.finish(m_state->stop);
    } else {
        m_state->table.finish();
        if (m_state->unpacker.isCutOff())
            m_state->sink.warn(Core::tr("Its gzip data is cut off. What came before was read."));
    }

    m_state->sink.finish();
    std::vector<Capture> streams = m_state->sink.streams();
    if (streams.empty())
        throw Error(m_state->sink.whyEmpty());
    return streams;
}

std::vector<Capture> readCaptureFile(const std::string& path, ReadOptions options,
                                     const std::stop_token& stop, const std::function<void(double)>& progress)
{
    const std::string shownPath = path == "-" ? Core::tr("standard input") : path;
    try {
        InputFile file(path, stop);
        if (path != "-" && !file.isPipe())
            refuseOversizedGzip(file, stop);
        options.fileName = path.substr(path.find_last_of("/\\") + 1);
        CaptureReader reader(std::move(options), stop);
        reader.feed(file, progress);
        return reader.finish();
    } catch (const AmbiguousInput& error) {
        throw AmbiguousInput(shownPath + ": " + error.what(), error.question());
    } catch (const Error& error) {
        throw Error(shownPath + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw Error(Core::tr("{}: there is not enough memory to hold it", shownPath));
    }
}

} // namespace stepscope
