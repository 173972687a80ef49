#include "base/translate.h"
#include "formats.h"
#include "formats/any_table/column_shape.h"
#include "loop/durations.h"
#include "system_facts.h"

#include <algorithm>
#include <map>

namespace stepscope {
namespace {

/// Android writes 0, -1 or the largest number for a time that it does not know.
std::optional<Duration> androidTime(const Row& row, const std::optional<Column>& column)
{
    const auto time = row.time(column);
    return time > Duration::zero() && time < limits::maxCaptureLength ? time : std::nullopt;
}

/// Android keeps only its newest frames, so a script dumps them again and again, and the dumps overlap.
class DumpedTimes {
public:
    void beginDump() { m_isJoined = false; }
    [[nodiscard]] bool isNew(Duration time) const { return time > m_last; }

    /// The time since the previous frame. Empty for a frame that an earlier dump had, and for a dump's first,
    /// before which frames may be missing.
    [[nodiscard]] std::optional<Duration> advance(Duration time)
    {
        const bool wasJoined = std::exchange(m_isJoined, true);
        if (!isNew(time))
            return std::nullopt;
        const Duration before = std::exchange(m_last, time);
        return wasJoined ? std::optional(time - before) : std::nullopt;
    }

private:
    Duration m_last{};
    bool m_isJoined = false;
};

struct GfxStage {
    std::string_view key;
    std::string_view from;
    std::string_view to;
};

/// Each is the time between two columns, or one column's own.
constexpr auto gfxStages = std::to_array<GfxStage>({
    {"frame_work_ms", "intendedvsync", "framecompleted"},
    {"late_start_ms", "intendedvsync", "handleinputstart"},
    {"input_ms", "handleinputstart", "animationstart"},
    {"animation_ms", "animationstart", "performtraversalsstart"},
    {"layout_ms", "performtraversalsstart", "drawstart"},
    {"record_ms", "drawstart", "syncqueued"},
    {"sync_ms", "syncstart", "issuedrawcommandsstart"},
    {"issue_commands_ms", "issuedrawcommandsstart", "swapbuffers"},
    {"finish_gpu_ms", "swapbuffers", "gpucompleted"},
    {"dequeue_buffer_ms", "", "dequeuebufferduration"},
    {"queue_buffer_ms", "", "queuebufferduration"},
    {"latency_ms", "intendedvsync", "displaypresenttime"},
});

/// `dumpsys gfxinfo PACKAGE framestats`: prose, with a table for each window.
class GfxInfoReader final : public RowReader {
public:
    GfxInfoReader(const TableHead& head, FrameSink& sink)
        : m_sink(sink),
          m_vsync(timeColumn(head, "intendedvsync")),
          m_flags(head.sideColumn("flags")),
          m_width(head.header.names().size())
    {
        for (const GfxStage& stage : gfxStages) {
            m_stages.push_back(
                {.id = m_series.add({std::string(stage.key), "ms", SeriesRole::Cost, Better::Lower}),
                 .isOwnDuration = stage.from.empty(),
                 .from = timeColumn(head, stage.from),
                 .to = timeColumn(head, stage.to)});
        }
        // No display refreshes more slowly than this while an app draws.
        const double step = ColumnShape(head.numbersIn(*m_vsync)).step;
        m_refresh = Duration(std::llround(step > 0 ? std::min(step, 1e9 / 60) : 1e9 / 60));
        std::ranges::for_each(head.preamble, [this](const std::string& line) { noteWindow(line); });
        beginTable();
    }

    RowOutcome read(const Row& row) override
    {
        const auto vsync =
            row.size() > 2 && parseWhole(row.text(0)) ? androidTime(row, m_vsync) : std::nullopt;
        if (!vsync) {
            if (columnKey(row.text(m_vsync)) == "intendedvsync")
                beginTable();
            else
                noteWindow(row.text(0));
            return RowOutcome::Read;
        }
        if (row.filledSize() != m_width) {
            m_window->times.beginDump();
            return RowOutcome::Misfit;
        }
        const bool isNew = m_window->times.isNew(*vsync);
        if (const auto delta = m_window->times.advance(*vsync))
            appendFrame(*delta);
        if (isNew)
            readStages(row);
        return RowOutcome::Read;
    }

    [[nodiscard]] bool isFooter(const Row& row) const override { return !parseWhole(row.text(0)); }

private:
    struct Stage {
        SeriesId id{};
        bool isOwnDuration = false;
        std::optional<Column> from;
        std::optional<Column> to;
    };
    struct Window {
        CaptureBuilder* capture = nullptr;
        DumpedTimes times;
        /// The last row's work, which fills the time until the next row.
        Frame frame;
    };

    static std::optional<Column> timeColumn(const TableHead& head, std::string_view key)
    {
        auto column = key.empty() ? std::nullopt : head.sideColumn(key);
        if (column)
            column->unit = TimeUnit::Nanoseconds;
        return column;
    }

    /// Such as "com.example/.Main/android.view.ViewRootImpl@1a2b (visibility=0)".
    void noteWindow(std::string_view line)
    {
        if (line.find("(visibility=") != std::string_view::npos)
            m_windowName = printable(line.substr(0, line.find("(visibility=")), 160);
    }

    void beginTable()
    {
        m_window = &m_windows[m_windowName];
        if (m_window->capture == nullptr) {
            m_window->capture =
                &m_sink.addStream("gfxinfo", m_windowName.substr(0, m_windowName.find("/android.view")));
            m_window->capture->series() = m_series;
        }
        m_window->times.beginDump();
    }

    void appendFrame(Duration delta)
    {
        // An app draws only on a change, so a long interval after a short frame is no hitch.
        Frame& frame = m_window->frame;
        const Duration work =
            Frame::valueAs<Duration>(frame.values[m_stages.front().id]).value_or(Duration::zero());
        if (delta - m_refresh * 3 / 2 > work && delta / 2 > work)
            frame.tags.add(FrameTag::Idle);
        frame.delta = delta;
        m_window->capture->appendNext(frame);
    }

    /// Android's guide calls a row with any flag an outlier, such as a window's first frame. The times of a
    /// frame that was skipped are left over from another.
    void readStages(const Row& row)
    {
        constexpr std::uint64_t skippedFrame = 8;
        const auto flags = static_cast<std::uint64_t>(parseWhole(row.text(m_flags)).value_or(0));
        m_window->frame.tags = {};
        if (flags != 0)
            m_window->frame.tags.add(FrameTag::Exempt);
        if ((flags & skippedFrame) != 0) {
            m_window->frame.values.clear();
            return;
        }
        for (const Stage& stage : m_stages) {
            const auto from = stage.isOwnDuration ? Duration::zero() : androidTime(row, stage.from);
            const auto to = androidTime(row, stage.to);
            m_window->frame.values.set(stage.id, from && to >= from ? toMs(*to - *from) : missingValue);
        }
    }

    FrameSink& m_sink;
    std::optional<Column> m_vsync;
    std::optional<Column> m_flags;
    std::size_t m_width;
    SeriesList m_series;
    std::vector<Stage> m_stages;
    Duration m_refresh{};
    std::string m_windowName;
    std::map<std::string, Window> m_windows;
    Window* m_window = nullptr;
};

/// `dumpsys SurfaceFlinger --latency LAYER`: the refresh period, then each frame's desired, actual and ready
/// times.
class SurfaceFlingerReader final : public RowReader {
public:
    SurfaceFlingerReader(const TableHead& head, FrameSink& sink)
        : m_stream(sink.addStream("surfaceflinger")),
          m_sinceDesired(
              m_stream.series().add({"since_desired_ms", "ms", SeriesRole::Interval, Better::Lower})),
          m_sinceReady(m_stream.series().add({"since_ready_ms", "ms", SeriesRole::Interval, Better::Lower}))
    {
        if (std::ranges::none_of(head.firstRows, [](const auto& row) { return row.size() > 1; }))
            throw Error(Core::tr("it holds one number, as a SurfaceFlinger dump does when no layer has the "
                                 "name that it was given"));
        const double period = parseNumber(head.firstRows.front().front()).value_or(1);
        addSystemFact(m_stream.info(), "refresh_rate", formatNumber(1e9 / period) + " Hz");
    }

    RowOutcome read(const Row& row) override
    {
        const auto timeIn = [&](std::size_t index) {
            return androidTime(row, Column{.index = index, .unit = TimeUnit::Nanoseconds});
        };
        const std::size_t width = row.filledSize();
        if (width != 3)
            m_times.beginDump();
        if (width > 1 && width != 3 && parseNumber(row.text(0)))
            return RowOutcome::Misfit;
        const auto actual = timeIn(1);
        const auto delta = actual ? m_times.advance(*actual) : std::nullopt;
        if (!delta)
            return parseNumber(row.text(0)) ? RowOutcome::Read : RowOutcome::Unusable;
        Frame frame{.delta = *delta};
        frame.values.set(m_sinceDesired, timeIn(0) ? toMs(*actual - *timeIn(0)) : missingValue);
        frame.values.set(m_sinceReady, timeIn(2) ? toMs(*actual - *timeIn(2)) : missingValue);
        m_stream.appendNext(frame);
        return RowOutcome::Read;
    }

private:
    CaptureBuilder& m_stream;
    SeriesId m_sinceDesired;
    SeriesId m_sinceReady;
    DumpedTimes m_times;
};

} // namespace

TableFormat gfxInfoFormat()
{
    return {
        .recognises =
            [](const Header& header) { return header.has("intendedvsync") && header.has("framecompleted"); },
        .open = openAs<GfxInfoReader>,
        .ownColumn = "intendedvsync",
        .ownMeaning = ColumnMeaning::Timestamps,
        .growsColumns = true,
        .mixesRows = true};
}

bool isSurfaceFlingerDump(std::span<const std::vector<std::string>> rows)
{
    const auto isPeriod = [](const std::vector<std::string>& row) {
        const auto nanoseconds = row.size() == 1 ? parseWhole(row.front()) : std::nullopt;
        return nanoseconds >= 1'000'000 && nanoseconds <= 100'000'000;
    };
    const auto isFrame = [](const std::vector<std::string>& row) {
        return row.size() == 3 && std::ranges::all_of(row, [](const std::string& cell) {
                   return parseNumber(cell).has_value();
               });
    };
    return !rows.empty() && isPeriod(rows.front()) && (rows.size() == 1 || isFrame(rows[1]));
}

TableFormat surfaceFlingerFormat()
{
    return {.open = openAs<SurfaceFlingerReader>,
            .ownColumn = "2",
            .ownMeaning = ColumnMeaning::Timestamps,
            .mixesRows = true};
}

} // namespace stepscope
