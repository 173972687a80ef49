#include "presented_frames.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "base/translate.h"

namespace stepscope {
namespace {

/// The reader keeps only what has yet to be taken from it.
constexpr std::size_t rowsAtOnce = 2048;

} // namespace

PresentedFrames::PresentedFrames(const RecordingOptions& recording, RunLimit limit)
    : m_history(recording.history), m_limit(limit), m_reader({.history = 2 * rowsAtOnce})
{
    m_captures.push_back(std::make_unique<LiveCapture>(recording));
}

void PresentedFrames::add(std::string_view header, std::span<const PresentRow> rows, TimePoint now)
{
    for (std::size_t begin = 0; begin < rows.size(); begin += rowsAtOnce) {
        std::string text(m_programs.empty() ? header : "");
        for (const PresentRow& row : rows.subspan(begin, std::min(rowsAtOnce, rows.size() - begin))) {
            if (!m_programs.contains(row.processId))
                m_programs[row.processId] = row.programName();
            // The name that PresentMon prints is of no use, and a comma in it would move the cells.
            text.append("game").append(row.line.substr(row.program.size()));
        }
        m_reader.feed(text);
        take(m_reader.snapshot(), now);
    }
}

void PresentedFrames::finish(TimePoint now)
{
    if (!m_programs.empty())
        take(m_reader.finish(), now);
    if (m_streams.size() > 1)
        mainCapture().edit()->info().warn(
            Core::tr("The game presented to {} swap chains. This one was taken for the game's own.",
                     m_streams.size()));
}

std::size_t PresentedFrames::streamOf(const Capture& read)
{
    const auto known = std::ranges::find(m_streams, read.info.stream, &Stream::key);
    if (known != m_streams.end())
        return static_cast<std::size_t>(known - m_streams.begin());
    // Its words are "game", the process and the swap chain.
    const std::vector<std::string_view> words = splitWords(read.info.stream);
    const std::int64_t process = words.size() == 3 ? parseWhole(words[1]).value_or(0) : 0;
    if (!m_programs.contains(process))
        throw Error(Core::tr("its rows are not those of PresentMon"));
    if (isEmpty())
        mainCapture().holdPipesBack(Standing::brief);
    else
        m_captures.push_back(std::make_unique<LiveCapture>(RecordingOptions{.history = m_history}));
    m_streams.push_back({.key = read.info.stream, .processId = process});
    m_captures.back()->edit()->info() = {.format = read.info.format,
                                         .stream =
                                             m_programs[process] + read.info.stream.substr(words[0].size()),
                                         .countsLostFrames = false};
    return m_streams.size() - 1;
}

void PresentedFrames::take(const std::vector<Capture>& read, TimePoint now)
{
    for (const Capture& from : read) {
        const std::size_t index = streamOf(from);
        Stream& stream = m_streams[index];
        const auto into = m_captures[index]->edit();
        into->info().addLossesAndWarnings(from.info);
        const auto first = static_cast<std::size_t>(stream.standing.weight.frames() - from.info.evicted);
        if (first == from.size())
            continue;
        if (!isFull(stream)) {
            into->settled().series() = from.series;
            into->info().system = from.info.system;
        }
        from.forEach({first, from.size()}, [&](const Frame& frame) {
            stream.standing.addFrame(now.time_since_epoch() - (from.endTime() - frame.time), frame.delta);
            if (isFull(stream))
                return;
            into->addSettledFrame(frame);
            stream.keptFrames = frame.number;
            stream.keptTime = frame.time;
        });
    }
    chooseMain();
}

void PresentedFrames::chooseMain()
{
    const std::size_t before = m_main;
    for (std::size_t i = 0; i < m_streams.size(); ++i) {
        const Standing& main = m_streams[m_main].standing;
        if (i != m_main && m_streams[i].standing.isBeside(main) && m_streams[i].standing.displaces(main))
            m_main = i;
    }
    if (m_main != before)
        m_captures[before]->handFilesTo(mainCapture());
}

bool PresentedFrames::hasFallenSilent(TimePoint now) const
{
    if (isEmpty() || !m_limit.time)
        return false;
    // Rows come a second or two late. What was brief may be a splash screen, before a long load.
    const Standing& main = m_streams[m_main].standing;
    const Duration patience = std::chrono::seconds(main.length() < Standing::brief ? 60 : 5);
    return now.time_since_epoch() > std::max(main.firstSeen + *m_limit.time, main.lastSeen) + patience;
}

std::vector<Capture> PresentedFrames::snapshot() const
{
    std::vector<Capture> captures;
    captures.reserve(m_streams.size());
    for (std::size_t i = 0; i < m_streams.size(); ++i)
        captures.push_back(m_captures[i]->snapshot());
    return captures;
}

} // namespace stepscope
