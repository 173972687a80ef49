#include "base/translate.h"
#include "formats.h"
#include "formats/trace/trace_contents.h"

namespace stepscope {
namespace {

/// `tracy-csvexport -u`: a row for each zone, grouped by name.
class TracyReader final : public RowReader {
public:
    TracyReader(const TableHead& head, FrameSink& sink)
        : m_contents("tracy", sink),
          m_frameZone(head.options.frameZone),
          m_name(head.sideColumn("name")),
          m_file(head.sideColumn("srcfile")),
          m_line(head.sideColumn("srcline")),
          m_thread(head.sideColumn("thread")),
          m_begin(head.sideColumn("nssincestart")),
          m_length(head.sideColumn("exectimens")),
          m_delimiter(head.delimiter)
    {
        m_begin->unit = m_length->unit = TimeUnit::Nanoseconds;
    }

    RowOutcome read(const Row& cells) override
    {
        // Names are not quoted, so each comma in a C++ signature moves the later cells along.
        std::string name(cells.untrimmed(m_name));
        std::size_t shift = 0;
        while (m_name->index == 0 && m_line->index + shift < cells.size() && !holdsZone(cells.after(shift)))
            name.append(1, m_delimiter).append(cells.untrimmed(++shift));
        const Row row = cells.after(shift);
        if (!holdsZone(row))
            return RowOutcome::Unusable;
        const ZoneTrackId thread = m_contents.threadOf(0, parseWhole(row.text(m_thread)).value_or(0));
        const ZoneNameId id = m_contents.zones().nameOf(name);
        m_contents.locate(id, row.text(m_file), parseWhole(row.text(m_line)).value_or(0));
        m_contents.zones().add(thread, Zone(id, *row.time(m_begin), *row.time(m_length)));
        return RowOutcome::Read;
    }

    void finish() override { m_contents.finish(m_frameZone); }

private:
    [[nodiscard]] bool holdsZone(const Row& row) const
    {
        const auto begin = row.time(m_begin);
        return row.number(m_line) && row.time(m_length) && begin
            && std::chrono::abs(*begin) < limits::maxCaptureLength / 2;
    }

    TraceContents m_contents;
    std::optional<std::string> m_frameZone;
    std::optional<Column> m_name, m_file, m_line, m_thread, m_begin, m_length;
    char m_delimiter;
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
