#include "formats.h"

#include <algorithm>
#include <utility>

namespace stepscope {
namespace {

// The code that begins each line.
constexpr double columnNamesCode = 2;
constexpr double dataCode = 80;

bool isAfterburnerSensor(const std::string& key)
{
    return key == "frametime" || key == "framerate" || key.ends_with("usage") || key.ends_with("temperature");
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
        beginBlock(head.header.find("frametime"));
    }

    RowOutcome read(const Row& row) override
    {
        const auto code = parseNumber(row.text(0));
        if (code == columnNamesCode)
            beginBlock(frameTimeIn(row));
        if (code != dataCode)
            return code ? RowOutcome::Read : RowOutcome::Unusable;

        const auto delta = row.time(m_frameTime);
        if (!delta || *delta <= Duration::zero())
            return RowOutcome::Unusable;
        const auto now = parseTimeOfDay(row.text(1));
        const auto before = std::exchange(m_lastStamp, now);
        ++m_frame.number;
        m_frame.time += now && before && *now >= *before ? *now - *before : Duration(std::chrono::seconds(1));
        m_frame.delta = *delta;
        m_sink.append(m_stream, m_frame);
        return RowOutcome::Read;
    }

private:
    static std::optional<std::size_t> frameTimeIn(const Row& names)
    {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (columnKey(names.text(i)) == "frametime")
                return i;
        }
        return std::nullopt;
    }

    void beginBlock(std::optional<std::size_t> index)
    {
        m_frameTime = index ? std::optional(Column{.index = *index, .unit = m_unit}) : std::nullopt;
        m_lastStamp.reset();
    }

    FrameSink& m_sink;
    Capture& m_stream;
    TimeUnit m_unit;
    std::optional<Column> m_frameTime;
    std::optional<Duration> m_lastStamp;
    Frame m_frame;
};

} // namespace

TableFormat afterburnerFormat()
{
    return {.recognises =
                [](const Header& header) {
                    const auto& names = header.names();
                    return names.size() > 2 && parseNumber(names[0]) == columnNamesCode
                        && names[1].find(':') != std::string::npos && !parseNumber(names[2])
                        && std::ranges::any_of(header.keys(), isAfterburnerSensor);
                },
            .open = openAs<AfterburnerReader>,
            .ownColumn = "frametime",
            .growsColumns = true};
}

} // namespace stepscope
