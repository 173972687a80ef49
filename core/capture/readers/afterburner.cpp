#include "formats.h"

#include <utility>

namespace stepscope {
namespace {

// The code that begins each line.
constexpr double columnNamesCode = 2;
constexpr double dataCode = 80;

/// The time of day in a stamp such as "30-01-2025 11:53:47".
std::optional<std::chrono::seconds> timeOfDay(std::string_view stamp)
{
    const std::size_t colon = stamp.rfind(':');
    if (colon == std::string_view::npos || colon < 5 || stamp[colon - 3] != ':')
        return std::nullopt;
    const auto hours = parseWhole(trimmed(stamp.substr(colon - 5, 2)));
    const auto minutes = parseWhole(stamp.substr(colon - 2, 2));
    const auto seconds = parseWhole(stamp.substr(colon + 1, 2));
    if (!hours || !minutes || !seconds)
        return std::nullopt;
    return std::chrono::seconds((*hours * 60 + *minutes) * 60 + *seconds);
}

/// Afterburner polls the frame time about once a second. Each recording adds a block with its own columns.
class AfterburnerReader final : public RowReader {
public:
    AfterburnerReader(const TableHead& head, FrameSink& sink)
        : m_sink(sink),
          m_stream(sink.addStream("afterburner")),
          m_unit(head.options.unit.value_or(TimeUnit::Milliseconds))
    {
        m_stream.info.sampled = true;
        beginBlock(head.header);
    }

    RowOutcome read(const Row& row) override
    {
        const auto code = parseNumber(row.text(0));
        if (code == columnNamesCode)
            beginBlock(Header(row));
        if (code != dataCode)
            return code ? RowOutcome::Read : RowOutcome::Unusable;

        const auto delta = row.time(m_frameTime);
        if (!delta || *delta <= Duration::zero())
            return RowOutcome::Unusable;
        const auto now = timeOfDay(row.text(1));
        const auto before = std::exchange(m_lastStamp, now);
        ++m_frame.number;
        m_frame.time += now && before && *now >= *before ? *now - *before : std::chrono::seconds(1);
        m_frame.delta = *delta;
        m_sink.append(m_stream, m_frame);
        return RowOutcome::Read;
    }

private:
    void beginBlock(const Header& header)
    {
        const auto index = header.find("frametime");
        m_frameTime = index ? std::optional(Column{.index = *index, .unit = m_unit}) : std::nullopt;
        m_lastStamp.reset();
    }

    FrameSink& m_sink;
    Capture& m_stream;
    TimeUnit m_unit;
    std::optional<Column> m_frameTime;
    std::optional<std::chrono::seconds> m_lastStamp;
    Frame m_frame;
};

} // namespace

TableFormat afterburnerFormat()
{
    return {.recognises =
                [](const Header& header) {
                    const auto& names = header.names();
                    return names.size() > 2 && parseNumber(names[0]) == columnNamesCode
                        && names[1].find(':') != std::string::npos
                        && (header.has("frametime") || header.has("framerate") || header.has("gpuusage"));
                },
            .open = openAs<AfterburnerReader>,
            .growsColumns = true};
}

} // namespace stepscope
