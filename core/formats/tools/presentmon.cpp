#include "base/translate.h"
#include "formats.h"
#include "formats/any_table/column_meaning.h"
#include "formats/names.h"
#include "formats/table/column_reader.h"
#include "formats/table/misfit_header.h"
#include "present_stream.h"
#include "presentmon_columns.h"
#include "system_facts.h"

#include <algorithm>
#include <map>
#include <utility>

namespace stepscope {
namespace {

/// PresentMon, and the tools that write its columns.
std::string presentMonFlavour(const TableHead& head)
{
    const auto isCapFrameXLine = [](const std::string& line) {
        return line.starts_with("//") || line.starts_with("\"//");
    };
    if (head.header.has("resolution") && head.header.has("gpu") && head.header.has("cpu"))
        return "frameview";
    if (std::ranges::any_of(head.preamble, isCapFrameXLine) || !head.header.has("application"))
        return "capframex";
    return head.header.has("motherboard") ? "ocat" : "presentmon";
}

bool isAddress(std::string_view cell)
{
    return cell.starts_with("0x");
}

/// These tools quote nothing, so a comma in a program's or a processor's name moves every later cell
/// along. The swap chain's address shows how far.
template <typename CellAt>
std::size_t shiftOf(std::size_t addressIndex, CellAt cellAt)
{
    constexpr std::size_t mostCommas = 4;
    for (std::size_t shift = 0; shift <= mostCommas; ++shift) {
        if (isAddress(cellAt(addressIndex + shift)))
            return shift;
    }
    return 0;
}

bool isKnownColumn(std::string_view key)
{
    const std::string_view stem = key.starts_with("ms") ? key.substr(2) : key;
    return systemKeyOf(key) || std::ranges::find(otherPresentMonColumns, stem) != otherPresentMonColumns.end()
        || std::ranges::find(presentMonSpellings, stem, &Spelling::column) != presentMonSpellings.end();
}

bool hasFrameTimes(const Header& header)
{
    return header.has("msbetweenpresents") || header.has("frametime") || header.has("msbetweenappstart")
        || (header.has("cpubusy") && header.has("cpuwait"));
}

TableHead realigned(TableHead head, FrameSink& sink)
{
    if (const auto address = head.header.find("swapchainaddress")) {
        for (auto& row : head.firstRows) {
            const std::size_t shift = shiftOf(*address, [&](std::size_t i) {
                return i < row.size() ? std::string_view(row[i]) : std::string_view();
            });
            row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(shift));
        }
    }
    if (hasSurplusCells(head)) {
        // Two names that have lost the comma between them make one that no tool writes.
        const std::vector<std::string>& keys = head.header.keys();
        const auto certain = std::ranges::find_if_not(keys, isKnownColumn) - keys.begin();
        keepCertainNames(head, static_cast<std::size_t>(certain), keys.size(), hasFrameTimes);
        sink.warn(head.warning);
    }
    return head;
}

/// CapFrameX's lines of the form "//Key=Value".
CaptureInfo factsAbove(const TableHead& head)
{
    CaptureInfo info;
    for (std::string_view line : head.preamble) {
        line = line.substr(0, line.find_last_not_of("\",; \t") + 1);
        line.remove_prefix(std::min(line.find_first_not_of("\"/"), line.size()));
        const std::string_view name = line.substr(0, line.find('='));
        if (name.size() < line.size() && systemKeyOf(name))
            addSystemFact(info, name, line.substr(name.size() + 1));
    }
    return info;
}

class PresentMonReader final : public RowReader {
public:
    PresentMonReader(const TableHead& head, FrameSink& sink)
        : m_sink(sink),
          m_format(presentMonFlavour(head)),
          m_application(head.column("application")),
          m_process(head.sideColumn("processid")),
          m_swapChain(head.column("swapchainaddress")),
          m_frameType(head.column("frametype")),
          m_dropped(head.column("dropped")),
          m_untilDisplayed(head.column("msuntildisplayed")),
          m_displayChange(head.column("msbetweendisplaychange")),
          m_displayedTime(head.column("displayedtime")),
          m_appStart(head.column("msbetweenappstart")),
          m_names(head.header.names()),
          m_facts(factsAbove(head).system)
    {
        if (m_process && head.numbersIn(*m_process).empty())
            m_process.reset();
        chooseFrameTimes(head);
        sortOtherColumns(head);
    }

    /// The swap chain's address shows where the program's name ends, and no text after it has a comma.
    [[nodiscard]] std::size_t cellsInPlace(const Row& row) const override
    {
        const std::size_t shift = commasInName(row);
        if (shift > 0 && row.size() <= m_names.size() + shift)
            return allCells;
        const std::vector<std::size_t> times = indicesOf({m_timestamps, m_frameTime, m_frameTimeRest});
        return std::min(shift + std::ranges::max(times) + 1, row.size() - 1);
    }

    RowOutcome read(const Row& cells) override
    {
        const std::size_t shift = commasInName(cells);
        const Row row = cells.after(shift);
        m_frame.delta = m_timestamps ? Duration::zero() : frameTimeOf(row);
        Stream* stream = m_frame.delta >= Duration::zero() ? streamOf(cells, shift) : nullptr;
        if (stream == nullptr)
            return RowOutcome::Unusable;

        if (m_timestamps) {
            const bool isFirst = !stream->timestamps.isRunning();
            const auto delta = stream->timestamps.advance(row);
            if (!delta)
                return isFirst && stream->timestamps.isRunning() ? RowOutcome::Read : RowOutcome::Unusable;
            m_frame.delta = *delta;
        }
        noteSettings(*stream, row);
        m_columns.read(row, m_frame);
        m_frame.values.set(series::composed, stream->composed);
        if (m_timedFromCpuStart)
            m_frame.set(series::cpuDelta, m_frame.delta);
        else
            m_frame.set(series::cpuDelta, row.interval(m_appStart));
        m_frame.tags = {};
        if (m_frameType && isGenerated(row.text(m_frameType)))
            m_frame.tags.add(FrameTag::Generated);
        if (!wasDisplayed(row)) {
            m_frame.tags.add(FrameTag::Undisplayed);
            m_frame.set(series::displayed, std::nullopt);
        } else if (m_displayChange) {
            m_frame.set(series::displayed, row.interval(m_displayChange));
        } else { // DisplayedTime is how long a frame stayed, which is the next one's interval
            m_frame.set(series::displayed, stream->lastStay);
            stream->lastStay = row.interval(m_displayedTime);
        }
        if (m_frameType && m_clock)
            stream->presents.hold(m_frame, row.text(m_clock));
        else
            stream->presents.add(m_frame);
        return RowOutcome::Read;
    }

    void finish() override
    {
        for (auto& [key, stream] : m_streams)
            stream.presents.flush();
    }

private:
    struct Stream {
        PresentStream presents;
        /// The last cell of each of `m_settingColumns`.
        std::vector<std::string> settings;
        RowClock timestamps;
        std::optional<Duration> lastStay = std::nullopt;
        double composed = missingValue;
    };

    /// A stream under its cells as they are written, which saves parsing them on every row.
    struct RecentStream {
        std::string process;
        std::string swapChain;
        Stream* stream = nullptr;
    };

    [[nodiscard]] std::size_t commasInName(const Row& row) const
    {
        return m_swapChain ? shiftOf(m_swapChain->index, [&](std::size_t i) { return row.text(i); }) : 0;
    }

    void chooseFrameTimes(const TableHead& head)
    {
        const Header& header = head.header;
        const auto chosen = head.chosenColumn();
        if (head.options.meaning == ColumnMeaning::Timestamps) {
            if (!chosen)
                head.askForColumn(Core::tr("cannot tell which column holds the timestamps"));
            const auto unit = head.options.unit ? head.options.unit : statedUnit(head, *chosen);
            m_timestamps = head.columnAt(*chosen);
            m_timestamps->unit =
                unit ? *unit : unitOfColumn(head, *m_timestamps, ColumnMeaning::Timestamps, m_sink);
            return;
        }
        if (chosen && !head.options.meaning && isPresentMonClock(header.keys()[*chosen]))
            head.ask(Core::tr("{} is a clock", header.names()[*chosen]),
                     {.unclear = Unclear::Meaning,
                      .choices = {"timestamps"},
                      .likelyColumn = chosen,
                      .likelyMeaning = ColumnMeaning::Timestamps,
                      .likelyUnit = statedUnit(head, *chosen)});
        if (head.options.column || header.has("msbetweenpresents")) {
            m_frameTime = head.frameTimes("msbetweenpresents");
            return;
        }
        m_timedFromCpuStart = true;
        if (header.has("frametime") || header.has("msbetweenappstart")) {
            m_frameTime = head.frameTimes(header.has("frametime") ? "frametime" : "msbetweenappstart");
        } else { // 2.0 has only the two parts
            m_frameTime = head.frameTimes("cpubusy");
            m_frameTimeRest = head.frameTimes("cpuwait");
        }
    }

    void sortOtherColumns(const TableHead& head)
    {
        std::vector<std::size_t> used =
            indicesOf({m_application, m_process, m_swapChain, m_frameType, m_dropped, m_displayChange,
                       m_displayedTime, m_appStart, m_frameTimeRest ? std::nullopt : m_frameTime});
        for (std::size_t i = 0; i < m_names.size(); ++i) {
            const std::string& key = head.header.keys()[i];
            const auto systemKey = systemKeyOf(m_names[i]);
            if (isPresentMonClock(key) && (!m_clock || key.starts_with("timein")))
                m_clock = Column{.index = i};
            if (systemKey == "present_mode" || systemKey == "sync_interval")
                m_settingColumns.push_back(i);
            else if (systemKey)
                m_factColumns.push_back(i);
            if (isPresentMonClock(key) || (systemKey && systemKey != "sync_interval"))
                used.push_back(i);
        }
        m_columns = SeriesColumns(head, m_series, {.spellings = presentMonSpellings, .used = used});
    }

    void noteSettings(Stream& stream, const Row& row) const
    {
        for (std::size_t i = 0; i < m_settingColumns.size(); ++i) {
            if (const std::string_view cell = row.text(m_settingColumns[i]); cell != stream.settings[i]) {
                stream.settings[i] = cell;
                if (const std::string mode = lowered(cell);
                    mode.starts_with("composed") || mode.starts_with("hardware"))
                    stream.composed = mode.starts_with("composed") ? 1 : 0;
                addSystemValue(stream.presents.capture().info(), m_names[m_settingColumns[i]], cell);
            }
        }
    }

    /// Negative if there is none.
    [[nodiscard]] Duration frameTimeOf(const Row& row) const
    {
        const Duration first = row.timeOrMin(m_frameTime);
        if (!m_frameTimeRest || first < -limits::maxDuration || first > limits::maxDuration)
            return first;
        const Duration rest = row.timeOrMin(m_frameTimeRest);
        return rest == Duration::min() ? rest : first + rest;
    }

    [[nodiscard]] static bool isGenerated(std::string_view type)
    {
        constexpr std::array<std::string_view, 6> fromTheGame{"",       "Application", "NA",
                                                              "NotSet", "Unspecified", "Unknown"};
        return std::ranges::none_of(fromTheGame,
                                    [&](std::string_view name) { return equalIgnoringCase(type, name); });
    }

    [[nodiscard]] bool wasDisplayed(const Row& row) const
    {
        if (m_dropped) {
            const std::string_view cell = row.text(m_dropped);
            return cell == "0" || !parseSwitch(cell).value_or(equalIgnoringCase(cell, "Error"));
        }
        if (m_displayedTime)
            return row.timeOrMin(m_displayedTime) > Duration::zero();
        return !m_untilDisplayed || row.timeOrMin(m_untilDisplayed) != Duration::min();
    }

    /// Null for a row that has no process id, such as one of totals.
    Stream* streamOf(const Row& cells, std::size_t shift)
    {
        const Row row = cells.after(shift);
        const std::string_view process = row.untrimmed(m_process);
        const std::string_view swapChain = row.untrimmed(m_swapChain);
        for (const RecentStream& recent : m_recent) {
            if (recent.process == process && recent.swapChain == swapChain)
                return recent.stream;
        }
        return findStream(cells, shift);
    }

    Stream* findStream(const Row& cells, std::size_t shift)
    {
        const Row row = cells.after(shift);
        const auto id = m_process ? parseWhole(row.text(m_process), m_process->mark) : std::nullopt;
        if (m_process && !id)
            return nullptr;
        const std::string key = (id ? std::to_string(*id) : "") + " " + plainAddress(row.text(m_swapChain));
        auto found = m_streams.find(key);
        if (found == m_streams.end()) {
            const PresentStream presents(addCapture(cells, shift, key));
            found = m_streams
                        .emplace(key,
                                 Stream{presents, std::vector<std::string>(m_settingColumns.size()),
                                        RowClock(m_timestamps.value_or(Column()))})
                        .first;
        }
        Stream& stream = found->second;
        constexpr std::size_t mostRecent = 16;
        if (m_recent.size() == mostRecent)
            m_recent.clear();
        m_recent.push_back({.process = std::string(row.untrimmed(m_process)),
                            .swapChain = std::string(row.untrimmed(m_swapChain)),
                            .stream = &stream});
        return &stream;
    }

    CaptureBuilder& addCapture(const Row& cells, std::size_t shift, const std::string& key)
    {
        std::string program(cells.text(m_application));
        // The moved cells are the rest of the program's name only where no other text comes first.
        const bool nameHasCommas = m_application && m_process && m_process->index == m_application->index + 1;
        for (std::size_t i = 1; nameHasCommas && i <= shift; ++i)
            program.append(",").append(cells.text(m_application->index + i));
        CaptureBuilder& capture =
            m_sink.addStream(m_format, std::string(trimmed(printable(program, 80) + " " + key)));
        capture.series() = m_series;
        if (shift > 0)
            capture.info().warn(
                Core::tr("A name in its rows has a comma and no quotes. The swap chain's address "
                         "showed which cells are which."));
        for (const std::size_t index : m_factColumns) {
            if (shift == 0 || index > m_swapChain->index)
                addSystemFact(capture.info(), m_names[index], cells.text(index + shift));
        }
        // OCAT describes the machine on the file's first row only.
        for (const SystemFact& fact : m_facts)
            addSystemFact(capture.info(), fact.key, fact.value);
        if (m_streams.empty())
            m_facts = capture.info().system;
        return capture;
    }

    FrameSink& m_sink;
    std::string m_format;
    std::optional<Column> m_application;
    std::optional<Column> m_process;
    std::optional<Column> m_swapChain;
    std::optional<Column> m_frameType;
    std::optional<Column> m_dropped;
    std::optional<Column> m_untilDisplayed;
    std::optional<Column> m_displayChange;
    std::optional<Column> m_displayedTime;
    std::optional<Column> m_appStart;
    std::optional<Column> m_frameTime;
    std::optional<Column> m_frameTimeRest;
    /// The column that the user chose to time the frames by, if it is a clock.
    std::optional<Column> m_timestamps;
    std::optional<Column> m_clock;
    bool m_timedFromCpuStart = false;

    std::vector<std::string> m_names;
    std::vector<SystemFact> m_facts;
    std::vector<std::size_t> m_factColumns;
    std::vector<std::size_t> m_settingColumns;
    SeriesList m_series;
    SeriesColumns m_columns;

    std::map<std::string, Stream> m_streams;
    std::vector<RecentStream> m_recent;
    Frame m_frame;
};

} // namespace

TableFormat presentMonFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return header.has("msbetweenpresents")
                        || (header.has("processid") && header.has("swapchainaddress"));
                },
            .open = [](const TableHead& head,
                       FrameSink& sink) { return openAs<PresentMonReader>(realigned(head, sink), sink); },
            .takesColumn = true,
            .growsColumns = true,
            .otherMeaning = ColumnMeaning::Timestamps};
}

} // namespace stepscope
