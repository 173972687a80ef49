#include "base/translate.h"
#include "formats.h"
#include "formats/names.h"
#include "formats/table/column_reader.h"
#include "formats/table/joined_row.h"
#include "system_facts.h"

#include <fmt/format.h>

#include <map>
#include <utility>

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
        : m_sink(sink),
          m_frames(head, sink, unrealPlan(head)),
          m_keys(head.header.keys()),
          m_events(*head.header.find("events")),
          m_mark(head.mark),
          m_width(m_keys.size())
    {}

    RowOutcome read(const Row& row) override
    {
        if (isFooter(row)) {
            readMetadata(row);
            return RowOutcome::Read;
        }
        if (equalIgnoringCase(row.text(m_events), "events"))
            return readHeader(row);
        if (!row.hasNumber())
            return RowOutcome::Unusable;
        // A row is wider than the last because a stat has begun, or because its event has a comma. Only the
        // next row tells which.
        constexpr std::size_t mostHeld = 100;
        const std::size_t width = row.filledSize();
        if (width > m_lastWidth && !row.text(m_events).empty() && m_held.size() < mostHeld) {
            m_held.emplace_back(row.first(width));
            return RowOutcome::Read;
        }
        readHeld(std::max(width, m_lastWidth));
        const std::size_t widthBefore = std::exchange(m_lastWidth, width);
        const RowOutcome outcome = readFrame(row);
        return width < widthBefore && outcome == RowOutcome::Read ? RowOutcome::Misfit : outcome;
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

    void finish() override
    {
        readHeld(m_lastWidth);
        m_frames.finish();
    }

private:
    RowOutcome readFrame(const Row& row)
    {
        CaptureBuilder& stream = m_frames.stream();
        for (const std::size_t end = row.filledSize(); m_width < end; ++m_width) {
            const SeriesId id = stream.series().add({.key = fmt::format("column_{}", m_width + 1)});
            m_frames.seriesColumns().add({.index = m_width, .mark = m_mark}, {.id = id});
            m_lateColumns.emplace(id, m_width);
        }
        for (std::string& text : parseMarkerList(row.text(m_events)))
            stream.addMarker({.time = stream.capture().endTime(), .text = std::move(text)});
        return m_frames.read(row);
    }

    /// What a held row has beyond `width` cells is a part of its event.
    void readHeld(std::size_t width)
    {
        for (const JoinedRow& held : std::exchange(m_held, {})) {
            const std::size_t surplus =
                width > m_events && held.row().size() > width ? held.row().size() - width : 0;
            const bool isRead = readFrame(JoinedRow(held.row(), m_events, surplus).row()) == RowOutcome::Read;
            if (surplus > 0)
                m_frames.stream().info().warn(Core::tr(
                    "Some events have commas and no quotes. The rows around them showed which cells are "
                    "which."));
            if (!isRead)
                m_sink.skip(
                    [&] { return Core::tr("the frame after number {}", m_frames.stream().frameCount()); },
                    held.text());
        }
    }

    /// The closing header begins as the first one did. Any other belongs to another capture.
    RowOutcome readHeader(const Row& names)
    {
        readHeld(std::max(names.filledSize(), m_lastWidth));
        for (std::size_t i = 0; i < m_keys.size(); ++i) {
            if (columnKey(names.text(i)) != m_keys[i])
                return RowOutcome::Unusable;
        }
        m_lastWidth = 0;
        nameLateColumns(names);
        return RowOutcome::Read;
    }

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
        for (const auto& [id, index] : std::exchange(m_lateColumns, {})) {
            const auto spelling =
                std::ranges::find(unrealSpellings, columnKey(names.text(index)), &Spelling::column);
            if (spelling != unrealSpellings.end())
                moveToKnownSeries(id, *knownSeriesId(spelling->key));
        }
    }

    void moveToKnownSeries(SeriesId late, SeriesId known)
    {
        if (m_frames.stream().capture().knows(known))
            return;
        m_frames.stream().rewriteFrames([&](Frame& frame) {
            frame.values.set(known, frame.values[late]);
            frame.values.set(late, missingValue);
        });
    }

    FrameSink& m_sink;
    ColumnReader m_frames;
    std::vector<std::string> m_keys;
    std::size_t m_events;
    DecimalMark m_mark;
    /// The columns that have series.
    std::size_t m_width;
    std::size_t m_lastWidth = 0;
    std::vector<JoinedRow> m_held;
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

/// `StartFPSChart` writes three rows of percentiles, under a header of their own, and then every frame.
TableFormat unrealFpsChartFormat()
{
    static constexpr auto spellings =
        std::to_array<Spelling>({{"gpums", "gpu_busy_ms", "", Zero::IsMissing}});
    return {.recognises =
                [](const Header& header) {
                    return header.has("timesec") && header.has("framems") && header.has("gtms");
                },
            .open = [](const TableHead& head, FrameSink& sink) -> std::unique_ptr<RowReader> {
                return std::make_unique<ColumnReader>(
                    head, sink,
                    ColumnPlan{
                        .format = "unreal",
                        .column = head.frameTimes("framems"),
                        .series = {.spellings = spellings, .used = indicesOf({head.sideColumn("timesec")})}});
            },
            .takesColumn = true};
}

} // namespace stepscope
