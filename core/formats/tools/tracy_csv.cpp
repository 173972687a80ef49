#include "base/translate.h"
#include "formats.h"
#include "formats/trace/trace_contents.h"

namespace stepscope {
namespace {

/// `tracy-csvexport -u`: a row for each zone, grouped by name. With `-p`, each plot's points follow.
class TracyReader final : public RowReader {
public:
    TracyReader(const TableHead& head, FrameSink& sink)
        : m_contents("tracy", head.options.frameZone, sink),
          m_name(head.sideColumn("name")),
          m_file(head.sideColumn("srcfile")),
          m_line(head.sideColumn("srcline")),
          m_thread(head.sideColumn("thread")),
          m_begin(head.sideColumn("nssincestart")),
          m_length(head.sideColumn("exectimens")),
          m_value(head.sideColumn("value")),
          m_delimiter(head.delimiter)
    {
        m_begin->unit = m_length->unit = TimeUnit::Nanoseconds;
    }

    RowOutcome read(const Row& cells) override
    {
        // Names are not quoted, so each comma in a C++ signature moves the later cells along.
        std::string name(cells.untrimmed(m_name));
        std::size_t shift = 0;
        while (m_name->index == 0 && m_line->index + shift < cells.size() && !holdsZone(cells.after(shift))
               && !holdsPoint(cells.after(shift)))
            name.append(1, m_delimiter).append(cells.untrimmed(++shift));
        const Row row = cells.after(shift);
        if (holdsPoint(row)) {
            addPoint(name, *row.time(m_begin), *row.number(m_value));
            return RowOutcome::Read;
        }
        if (!holdsZone(row))
            return RowOutcome::Unusable;
        const ZoneTrackId thread = m_contents.threadOf(0, parseWhole(row.text(m_thread)).value_or(0));
        const ZoneNameId id = m_contents.zones().nameOf(name);
        m_contents.locate(id, row.text(m_file), parseWhole(row.text(m_line)).value_or(0));
        m_contents.zones().add(thread, Zone(id, *row.time(m_begin), *row.time(m_length)));
        return RowOutcome::Read;
    }

    void finish() override { m_contents.finish(); }

private:
    [[nodiscard]] bool holdsZone(const Row& row) const
    {
        return row.number(m_line) && row.time(m_length) && hasTime(row) && !row.number(m_file);
    }

    [[nodiscard]] bool holdsPoint(const Row& row) const
    {
        return row.text(m_line).empty() && row.text(m_length).empty() && row.number(m_value) && hasTime(row);
    }

    [[nodiscard]] bool hasTime(const Row& row) const
    {
        const auto begin = row.time(m_begin);
        return begin && std::chrono::abs(*begin) < limits::maxCaptureLength / 2;
    }

    /// Tracy's own plots, of memory and of the CPU's load, have no names in the file. Each begins anew in
    /// time.
    void addPoint(const std::string& name, Duration time, double value)
    {
        const bool isUnnamed = name == "???" || trimmed(name).empty();
        if (m_plot.empty() || name != m_plotInFile || (isUnnamed && time < m_plotTime))
            m_plot = isUnnamed ? fmt::format("plot_{}", ++m_unnamedPlots) : name;
        m_plotInFile = name;
        m_plotTime = time;
        m_contents.addCounterValue(m_plot, time, value);
    }

    TraceContents m_contents;
    std::optional<Column> m_name, m_file, m_line, m_thread, m_begin, m_length, m_value;
    char m_delimiter;
    /// Of the plot that is being read, as the file and as the capture have it.
    std::string m_plotInFile;
    std::string m_plot;
    Duration m_plotTime{};
    int m_unnamedPlots = 0;
};

} // namespace

TableFormat tracyFormat()
{
    return {
        .recognises =
            [](const Header& header) {
                return header.has("name") && header.has("srcfile") && header.has("srcline");
            },
        .open =
            [](const TableHead& head, FrameSink& sink) {
                if (!head.header.has("nssincestart") || !head.header.has("exectimens"))
                    throw Error(Core::tr(
                        "this is Tracy's summary, not a capture; export it again with tracy-csvexport -u"));
                return openAs<TracyReader>(head, sink);
            },
        .growsColumns = true,
        .mixesRows = true};
}

} // namespace stepscope
