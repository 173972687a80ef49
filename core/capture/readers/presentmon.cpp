#include "capture/names.h"
#include "capture/text/prose.h"
#include "formats.h"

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

TableHead realigned(TableHead head)
{
    if (const auto address = head.header.find("swapchainaddress")) {
        for (auto& row : head.sample) {
            const std::size_t shift = shiftOf(*address, [&](std::size_t i) {
                return i < row.size() ? std::string_view(row[i]) : std::string_view();
            });
            row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(shift));
        }
    }
    head.refuseShiftedCells();
    return head;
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
          m_appStart(head.column("msbetweenappstart"))
    {
        if (m_process && head.numbersIn(*m_process).empty())
            m_process.reset();
        chooseFrameTimes(head);
    }

    RowOutcome read(const Row& cells) override
    {
        const std::size_t shift =
            m_swapChain ? shiftOf(m_swapChain->index, [&](std::size_t i) { return cells.text(i); }) : 0;
        const Row row = cells.after(shift);
        m_frame.delta = frameTimeOf(row);
        Stream* stream = m_frame.delta >= Duration::zero() ? streamOf(cells, shift) : nullptr;
        if (stream == nullptr)
            return RowOutcome::Unusable;

        if (m_timedFromCpuStart)
            m_frame.cpuDelta = m_frame.delta;
        else
            row.readInterval(m_appStart, m_frame.cpuDelta);
        m_frame.tags = {};
        if (m_frameType && isGenerated(row.text(m_frameType)))
            m_frame.tags.add(FrameTag::Generated);
        if (!wasDisplayed(row)) {
            m_frame.tags.add(FrameTag::Undisplayed);
            m_frame.displayed.reset();
        } else if (m_displayChange) {
            row.readInterval(m_displayChange, m_frame.displayed);
        } else { // DisplayedTime is how long a frame stayed, which is the next one's interval
            m_frame.displayed = stream->lastStay;
            row.readInterval(m_displayedTime, stream->lastStay);
        }
        m_sink.appendNext(*stream->capture, m_frame);
        return RowOutcome::Read;
    }

private:
    struct Stream {
        Capture* capture = nullptr;
        std::optional<Duration> lastStay = std::nullopt;
    };

    /// A stream under its cells as they are written, which saves parsing them on every row.
    struct RecentStream {
        std::string process;
        std::string swapChain;
        Stream* stream = nullptr;
    };

    void chooseFrameTimes(const TableHead& head)
    {
        const Header& header = head.header;
        if (const auto chosen = head.chosenColumn()) {
            const std::string& key = header.keys()[*chosen];
            if (key.starts_with("timein") || key.starts_with("cpustart") || key.starts_with("qpc"))
                head.ask(Prose::tr("{} is a clock", header.names()[*chosen]),
                         Prose::tr("give --column a column of durations, or leave it out"));
        }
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
        Stream& stream = m_streams[key];
        if (stream.capture == nullptr) {
            std::string program(cells.text(m_application));
            // The moved cells are the rest of the program's name only where no other text comes first.
            for (std::size_t i = 1;
                 m_application && m_process && m_process->index == m_application->index + 1 && i <= shift;
                 ++i)
                program.append(",").append(cells.text(m_application->index + i));
            stream.capture =
                &m_sink.addStream(m_format, std::string(trimmed(printable(program, 80) + " " + key)));
        }
        constexpr std::size_t mostRecent = 16;
        if (m_recent.size() == mostRecent)
            m_recent.clear();
        m_recent.push_back({.process = std::string(row.untrimmed(m_process)),
                            .swapChain = std::string(row.untrimmed(m_swapChain)),
                            .stream = &stream});
        return &stream;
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
    bool m_timedFromCpuStart = false;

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
                       FrameSink& sink) { return openAs<PresentMonReader>(realigned(head), sink); },
            .takesColumn = true,
            .growsColumns = true};
}

} // namespace stepscope
