#include "formats.h"
#include "formats/names.h"
#include "formats/table/column_reader.h"
#include "system_facts.h"

#include <fmt/format.h>

#include <map>

namespace stepscope {
namespace {

constexpr auto unrealSpellings = std::to_array<Spelling>({
    {"gputime", "gpu_busy_ms"},
    {"physicalusedmb", "ram_mb"},
    {"gpumemlocalusedmb", "vram_mb"},
    {"rhidrawcalls", "draw_calls"},
});

/// Unreal's timers are in milliseconds, and do not say so.
std::string unitOfStat(std::string_view name)
{
    const std::string lower = lowered(name);
    return lower.starts_with("exclusive/") || lower.starts_with("gpu/") || lower.ends_with("time") ? "ms"
                                                                                                   : "";
}

ColumnPlan unrealPlan(const TableHead& head)
{
    ColumnPlan plan{.format = "unreal",
                    .column = head.frameTimes("frametime"),
                    .series = {.spellings = unrealSpellings, .used = indicesOf({head.sideColumn("events")})}};
    std::ranges::transform(head.header.names(), std::back_inserter(plan.series.units), unitOfStat);
    return plan;
}

bool isUnrealMetadata(std::string_view cell)
{
    return cell.starts_with('[') && equalIgnoringCase(cell, "[HasHeaderRowAtEnd]");
}

/// Without the repeated header and the metadata, whose cells belong to no column.
TableHead withFramesOnly(TableHead head)
{
    const std::size_t events = *head.header.find("events");
    std::erase_if(head.firstRows, [&](const std::vector<std::string>& row) {
        return std::ranges::any_of(row, isUnrealMetadata)
            || (events < row.size() && columnKey(row[events]) == "events");
    });
    return head;
}

/// Stats that begin during the capture make the rows grow, and get their names from a header at the end.
class UnrealReader final : public RowReader {
public:
    UnrealReader(const TableHead& head, FrameSink& sink)
        : m_frames(head, sink, unrealPlan(head)),
          m_events(head.sideColumn("events")),
          m_mark(head.mark),
          m_width(head.header.names().size())
    {
        // A spreadsheet pads every row to the longest.
        while (head.header.names()[m_width - 1].empty())
            --m_width;
    }

    RowOutcome read(const Row& row) override
    {
        if (isFooter(row)) {
            readMetadata(row);
            return RowOutcome::Read;
        }
        if (equalIgnoringCase(row.text(m_events), "events")) {
            nameLateColumns(row);
            return RowOutcome::Read;
        }
        CaptureBuilder& stream = m_frames.stream();
        std::size_t end = row.size();
        while (end > m_width && row.text(end - 1).empty())
            --end;
        for (; m_width < end; ++m_width) {
            const SeriesId id = stream.series().add({.key = fmt::format("column_{}", m_width + 1)});
            m_frames.seriesColumns().add({.index = m_width, .mark = m_mark}, {.id = id});
            m_lateColumns.emplace(id, m_width);
        }
        for (std::string& text : parseMarkerList(row.text(m_events)))
            stream.addMarker({.time = stream.capture().endTime(), .text = std::move(text)});
        return m_frames.read(row);
    }

    /// The metadata row, which can have a number in any cell.
    [[nodiscard]] bool isFooter(const Row& row) const override
    {
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (isUnrealMetadata(row.text(i)))
                return true;
        }
        return false;
    }

    void finish() override { m_frames.finish(); }

private:
    /// Such as "[platform],Windows,[config],Development".
    void readMetadata(const Row& row)
    {
        for (std::size_t i = 0; i + 1 < row.size(); ++i) {
            const std::string_view name = row.text(i);
            if (name.starts_with('[') && name.ends_with(']') && !isUnrealMetadata(name))
                addSystemFact(m_frames.stream().info(), name.substr(1, name.size() - 2), row.text(i + 1));
        }
    }

    void nameLateColumns(const Row& names)
    {
        SeriesList& old = m_frames.stream().series();
        SeriesList renamed;
        for (std::size_t i = renamed.size(); i < old.size(); ++i) {
            Series series = old[static_cast<SeriesId>(i)];
            if (const auto late = m_lateColumns.find(static_cast<SeriesId>(i)); late != m_lateColumns.end()) {
                const std::string_view name = names.text(late->second);
                if (Series named = foreignSeries(name, unitOfStat(name));
                    !name.empty() && !old.find(named.key) && !renamed.find(named.key))
                    series = std::move(named);
            }
            renamed.add(std::move(series));
        }
        old = renamed;
        m_lateColumns.clear();
    }

    ColumnReader m_frames;
    std::optional<Column> m_events;
    DecimalMark m_mark;
    std::size_t m_width;
    std::map<SeriesId, std::size_t> m_lateColumns;
};

} // namespace

TableFormat unrealFormat()
{
    return {
        .recognises = [](const Header& header) { return header.has("events") && header.has("frametime"); },
        .open = [](const TableHead& head,
                   FrameSink& sink) { return openAs<UnrealReader>(withFramesOnly(head), sink); },
        .takesColumn = true,
        .growsColumns = true,
        .mixesRows = true};
}

} // namespace stepscope
