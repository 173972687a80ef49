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
    if (std::ranges::any_of(head.preamble, isCapFrameXLine) || !head.header.has("application"))
        return "capframex";
    if (head.header.has("resolution") && head.header.has("gpu") && head.header.has("cpu"))
        return "frameview";
    return head.header.has("motherboard") ? "ocat" : "presentmon";
}

/// Some layouts pad the address with zeros.
std::string plainAddress(std::string_view address)
{
    const std::string text = lowered(printable(address, 40));
    if (!text.starts_with("0x"))
        return text;
    return "0x"
        + text.substr(std::min(text.find_first_not_of('0', 2), std::max<std::size_t>(text.size() - 1, 2)));
}

class PresentMonReader final : public RowReader {
public:
    PresentMonReader(const TableHead& head, FrameSink& sink)
        : m_sink(sink),
          m_format(presentMonFlavour(head)),
          m_application(head.column("application")),
          m_process(head.column("processid")),
          m_swapChain(head.column("swapchainaddress")),
          m_frameType(head.column("frametype")),
          m_dropped(head.column("dropped")),
          m_untilDisplayed(head.column("msuntildisplayed")),
          m_displayChange(head.column("msbetweendisplaychange")),
          m_displayedTime(head.column("displayedtime")),
          m_appStart(head.column("msbetweenappstart"))
    {
        if (head.options.column || head.header.has("msbetweenpresents")) {
            m_frameTime = head.frameTimes("msbetweenpresents");
            return;
        }
        m_timedFromCpuStart = true;
        const bool isSplit = !head.header.has("frametime"); // 2.0 has only the two parts
        m_frameTime = head.frameTimes(isSplit ? "cpubusy" : "frametime");
        if (isSplit)
            m_frameTimeRest = head.frameTimes("cpuwait");
    }

    RowOutcome read(const Row& row) override
    {
        const auto delta = frameTimeOf(row);
        Stream* stream = delta && *delta >= Duration::zero() ? streamOf(row) : nullptr;
        if (stream == nullptr)
            return RowOutcome::Unusable;

        m_frame.delta = *delta;
        m_frame.cpuDelta = m_timedFromCpuStart ? delta : row.interval(m_appStart);
        m_frame.tags = {};
        if (isGenerated(row.text(m_frameType)))
            m_frame.tags.add(FrameTag::Generated);
        m_frame.displayed = std::nullopt;
        if (!wasDisplayed(row))
            m_frame.tags.add(FrameTag::Undisplayed);
        else if (m_displayChange)
            m_frame.displayed = row.interval(m_displayChange);
        else // DisplayedTime is how long a frame stayed, which is the next one's interval
            m_frame.displayed = std::exchange(stream->lastStay, row.interval(m_displayedTime));
        m_sink.appendNext(*stream->capture, m_frame);
        return RowOutcome::Read;
    }

private:
    struct Stream {
        Capture* capture = nullptr;
        std::optional<Duration> lastStay = std::nullopt;
    };

    [[nodiscard]] std::optional<Duration> frameTimeOf(const Row& row) const
    {
        const auto first = row.time(m_frameTime);
        if (!m_frameTimeRest || !first || std::chrono::abs(*first) > limits::maxDuration)
            return first;
        const auto rest = row.time(m_frameTimeRest);
        return rest ? std::optional(*first + *rest) : std::nullopt;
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
            return !parseSwitch(cell).value_or(equalIgnoringCase(cell, "Error"));
        }
        if (m_displayedTime)
            return row.interval(m_displayedTime).has_value();
        return !m_untilDisplayed || row.number(m_untilDisplayed).has_value();
    }

    /// Null for a row whose process id is no number, which means that its cells have shifted.
    Stream* streamOf(const Row& row)
    {
        const std::string_view process = row.text(m_process);
        const std::string_view swapChain = row.text(m_swapChain);
        if (m_last != nullptr && process == m_lastProcess && swapChain == m_lastSwapChain)
            return m_last;
        const auto id = m_process ? parseWhole(process, m_process->mark) : std::nullopt;
        if (m_process && !id)
            return nullptr;

        const std::string key = (id ? std::to_string(*id) : "") + " " + plainAddress(swapChain);
        Stream& stream = m_streams[key];
        if (stream.capture == nullptr)
            stream.capture = &m_sink.addStream(
                m_format, std::string(trimmed(printable(row.text(m_application), 80) + " " + key)));
        m_lastProcess = process;
        m_lastSwapChain = swapChain;
        return m_last = &stream;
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
    Stream* m_last = nullptr;
    std::string m_lastProcess;
    std::string m_lastSwapChain;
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
            .open = openAs<PresentMonReader>,
            .takesColumn = true};
}

} // namespace stepscope
