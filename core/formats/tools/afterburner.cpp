#include "base/translate.h"
#include "formats.h"
#include "formats/table/column_reader.h"
#include "system_facts.h"

#include <QString>

#include <algorithm>
#include <set>

namespace stepscope {
namespace {

// The code that each line carries.
constexpr double gpuNameCode = 1;
constexpr double columnNamesCode = 2;
constexpr double unitCode = 3;
constexpr double dataCode = 80;

constexpr auto afterburnerSpellings = std::to_array<Spelling>({
    {"framerate", "frame_rate_fps"},
    {"cpuusage", "cpu_load_pct"},
    {"gpuusage", "gpu_load_pct"},
    {"gpu1usage", "gpu_load_pct"},
    {"cputemperature", "cpu_temp_c"},
    {"gputemperature", "gpu_temp_c"},
    {"gpu1temperature", "gpu_temp_c"},
    {"cpuclock", "cpu_clock_mhz"},
    {"coreclock", "gpu_clock_mhz"},
    {"gpu1coreclock", "gpu_clock_mhz"},
    {"cpupower", "cpu_power_w"},
    {"power", "gpu_power_w"},
    {"gpu1power", "gpu_power_w"},
    {"ramusage", "ram_mb"},
    {"ramusageprocess", "ram_mb"},
    {"memoryusage", "vram_mb"},
    {"gpu1memoryusage", "vram_mb"},
    {"memoryusageprocess", "vram_mb"},
});

/// Afterburner writes 8-bit text.
std::string afterburnerText(std::string_view bytes)
{
    return printable(QString::fromLatin1(bytes.data(), std::ssize(bytes)).toStdString());
}

std::optional<std::size_t> findCell(const Header& header, bool (*matches)(const std::string&))
{
    const auto found = std::ranges::find_if(header.names(), matches);
    return found == header.names().end()
        ? std::nullopt
        : std::optional(static_cast<std::size_t>(found - header.names().begin()));
}

std::optional<std::size_t> codeColumn(const Header& header)
{
    return findCell(header, [](const std::string& cell) { return parseNumber(cell) == columnNamesCode; });
}

std::optional<std::size_t> stampColumn(const Header& header)
{
    return findCell(header, [](const std::string& cell) {
        return !cell.empty() && isDigit(cell.front()) && cell.find(':') != std::string::npos;
    });
}

/// Afterburner polls about once a second, and its frame time is the longest of that period. Each recording
/// adds a block with its own columns.
class AfterburnerReader final : public RowReader {
public:
    AfterburnerReader(const TableHead& head, FrameSink& sink)
        : m_stream(sink.addStream("afterburner")),
          m_unit(head.options.unit.value_or(TimeUnit::Milliseconds)),
          m_code(*codeColumn(head.header)),
          m_stamp(*stampColumn(head.header)),
          m_clock({.index = m_stamp}),
          m_hasOnlyRates(!head.header.has("frametime") && head.header.has("framerate"))
    {
        m_stream.info().sampled = true;
        m_stream.info().sampleKind = m_hasOnlyRates ? SampleKind::MeanFrame : SampleKind::LongestFrame;
        for (const std::string& line : head.preamble) {
            const std::vector<std::string> cells = trimmedCells(line, head.delimiter, 3);
            if (cells.size() == 3 && parseNumber(cells[0]) == gpuNameCode)
                addSystemFact(m_stream.info(), "gpu", afterburnerText(cells[2]));
        }
        m_names = head.headerCells;
    }

    RowOutcome read(const Row& row) override
    {
        const auto code = parseNumber(row.text(m_code));
        if (code == columnNamesCode)
            beginBlock(row);
        else if (code == unitCode)
            noteUnit(row);
        if (code != dataCode)
            return code ? RowOutcome::Read : RowOutcome::Unusable;
        if (!m_series)
            findColumns();
        if (row.filledSize() > m_names.size() || row.size() < m_leastCells)
            return RowOutcome::Misfit;

        const auto rate = row.number(m_rate);
        const auto delta = m_hasOnlyRates ? frameTimeAt(rate.value_or(0)) : row.time(m_frameTime);
        const bool hasFrame = delta > Duration::zero();
        if (!hasFrame && (rate != 0 || m_stream.capture().empty() || m_isNewBlock))
            return RowOutcome::Unusable;

        const auto step = m_clock.advance(row);
        m_sinceFrame += std::min(step.value_or(longestBreak), longestBreak);
        m_frame.delta = hasFrame ? *delta : Duration::zero();
        m_series->read(row, m_frame);
        if (m_sinceFrame < longestBreak && m_waiting.size() < mostStillRows)
            m_waiting.emplace_back(m_frame, *step);
        if (hasFrame)
            appendWaiting();
        return RowOutcome::Read;
    }

    void finish() override
    {
        if (m_sittings > 1)
            m_stream.info().warn(Core::tr(
                "It holds {} sittings, which were joined end to end. A marker shows where each begins.",
                m_sittings));
    }

private:
    /// With no frame for this long, the game was closed or left, and what follows is another sitting.
    static constexpr Duration longestBreak = std::chrono::minutes(1);
    /// As many as the quickest polling gives in that time.
    static constexpr std::size_t mostStillRows = 600;

    /// Rows at 0 FPS count once the game draws again: it stood still, and had not quit.
    void appendWaiting()
    {
        if (m_sinceFrame >= longestBreak || m_waiting.size() == mostStillRows || m_isNewBlock) {
            m_waiting = {{m_frame, std::chrono::seconds(1)}};
            beginSitting();
        }
        for (auto& [frame, step] : m_waiting)
            m_stream.appendNext(frame, step);
        m_waiting.clear();
        m_sinceFrame = {};
    }

    void beginSitting()
    {
        const bool isNewBlock = std::exchange(m_isNewBlock, false);
        if (++m_sittings == 1)
            return;
        m_stream.addMarker(
            {.time = m_stream.capture().endTime(), .text = Core::tr("Sitting {}", m_sittings)});
        std::vector<std::int64_t>& runStarts = m_stream.info().runStarts;
        if (isNewBlock && runStarts.empty())
            runStarts.push_back(1);
        if (isNewBlock)
            runStarts.push_back(m_stream.frameCount() + 1);
    }

    void beginBlock(const Row& names)
    {
        m_names = names.filledTexts();
        m_units.clear();
        m_series.reset();
        m_clock.reset();
        m_frame.values.clear();
        m_isNewBlock = true;
    }

    /// One such row follows the names for each sensor, in their order.
    void noteUnit(const Row& row)
    {
        const std::string_view unit = row.text(3);
        if (m_code != 0 || m_stamp != 1 || parseNumber(unit))
            m_units.emplace_back();
        else // the degree sign is in whichever encoding last saved the file
            m_units.push_back(
                unit.size() > 1 && unit.size() < 5 && unit.ends_with('C') ? "°C" : afterburnerText(unit));
    }

    void findColumns()
    {
        std::vector<NamedNumbers> sensors;
        std::vector<std::size_t> indices;
        std::set<std::string> seen{""};
        m_frameTime.reset();
        m_rate.reset();
        m_leastCells = 0;
        for (std::size_t i = 0; i < m_names.size(); ++i) {
            NamedNumbers sensor{.name = afterburnerText(m_names[i]),
                                .unit = i >= 2 && i - 2 < m_units.size() ? m_units[i - 2] : ""};
            if (i == m_code || i == m_stamp || !seen.insert(sensor.name).second)
                continue;
            const std::string key = columnKey(sensor.name);
            if (key == "frametime" || key == "framerate")
                (key == "frametime" ? m_frameTime : m_rate) = Column{.index = i, .unit = m_unit};
            m_leastCells = i + 1;
            // Older versions give the power as a share of its limit.
            sensor.name += key.ends_with("power") && sensor.unit == "%" ? " percent" : "";
            if (key != "frametime") {
                sensors.push_back(std::move(sensor));
                indices.push_back(i);
            }
        }
        m_series.emplace();
        const std::vector<SeriesSlot> slots = addSeries(m_stream.series(), sensors, afterburnerSpellings);
        for (std::size_t i = 0; i < slots.size(); ++i)
            m_series->add({.index = indices[i]}, slots[i]);
    }

    CaptureBuilder& m_stream;
    TimeUnit m_unit;
    std::size_t m_code;
    std::size_t m_stamp;
    RowClock m_clock;
    bool m_hasOnlyRates;
    Frame m_frame;
    std::int64_t m_sittings = 0;
    Duration m_sinceFrame{};
    /// The rows since the last that had a frame, each with the time since the one before.
    std::vector<std::pair<Frame, Duration>> m_waiting;

    // Of the block that is being read.
    std::vector<std::string> m_names;
    std::vector<std::string> m_units;
    std::optional<Column> m_frameTime;
    std::optional<Column> m_rate;
    std::optional<SeriesColumns> m_series;
    bool m_isNewBlock = true;
    /// Up to the last sensor. A copy that was saved again may have further columns, with few values.
    std::size_t m_leastCells = 0;
};

} // namespace

TableFormat afterburnerFormat()
{
    return {.recognises =
                [](const Header& header) {
                    const auto isSensor = [](const std::string& key) {
                        return key == "frametime" || key == "framerate" || key.ends_with("usage")
                            || key.ends_with("temperature");
                    };
                    return std::ranges::any_of(header.keys(), isSensor) && codeColumn(header)
                        && stampColumn(header);
                },
            .open = openAs<AfterburnerReader>,
            .ownColumn = "frametime",
            .growsColumns = true,
            .mixesRows = true,
            .otherMeaning = ColumnMeaning::Samples};
}

} // namespace stepscope
