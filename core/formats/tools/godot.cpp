#include "base/translate.h"
#include "formats.h"
#include "formats/table/series_columns.h"

#include <algorithm>

namespace stepscope {
namespace {

constexpr std::string_view rateKey = "timefps";
constexpr std::string_view frameTimeKey = "categoryframetime";

constexpr auto monitorSpellings = std::to_array<Spelling>({
    {rateKey, "frame_rate_fps"},
    {"rasterdrawcalls", "draw_calls"},
    {"rastertotaldrawcalls", "draw_calls"},
    {"videovideomem", "vram_mb", "B", Zero::IsMissing, mbPerByte},
    {"memorystatic", "", "B"},
    {"timeprocess", "", "s"},
    {"timephysicsprocess", "", "s"},
    {"timenavigationprocess", "", "s"},
});

/// The debugger's "Export measures as CSV": the monitors once a second, and under them the profiler's newest
/// frames, in seconds. Each table is a stream.
class GodotReader final : public RowReader {
public:
    GodotReader(const TableHead& head, FrameSink& sink) : m_sink(sink), m_mark(head.mark)
    {
        beginTable(head.header);
    }

    RowOutcome read(const Row& row) override
    {
        if (!row.hasNumber()) {
            const std::vector<std::string> names = row.filledTexts();
            if (beginTable(Header(names)))
                return RowOutcome::Read;
            m_table = names.size() > 1 ? nullptr : m_table; // its rows are neither table's
            return RowOutcome::Unusable;
        }
        if (m_table == nullptr)
            return RowOutcome::Unusable;
        if (row.filledSize() > m_width)
            return RowOutcome::Misfit;
        return m_table == m_profiler ? readFrame(row) : readMonitors(row);
    }

    void finish() override
    {
        if (m_profiler == nullptr)
            return;
        // When it stops, the profiler adds its totals, under the last frame's time.
        if (m_held && !m_isHeldARepeat)
            m_profiler->appendNext(*m_held);
        const Capture& frames = m_profiler->capture();
        if (frames.empty())
            return;
        // Godot takes a frame's time before it waits for its own frame cap.
        const double rate = static_cast<double>(frames.size()) / frames.seconds(frames.all());
        if (m_highestRate == 0) {
            m_sink.warn(
                Core::tr("Godot's profiler leaves out the wait for the engine's frame cap, and the file has "
                         "no monitors to tell whether there was one."));
        } else if (rate > 1.03 * m_highestRate + 1) {
            m_sink.warn(Core::tr(
                "The profiler's {} were left out. They take {} on average, without the wait for "
                "Godot's frame cap, so they do not give the frame rate.",
                Core::counted(m_profiler->frameCount(), Noun::Frame), formatDuration(frameTimeAt(rate))));
            m_profiler->clear();
        }
    }

private:
    /// False for a header that is neither of the two, or that has come before.
    bool beginTable(const Header& header)
    {
        const bool isProfiler = header.has(frameTimeKey);
        CaptureBuilder*& table = isProfiler ? m_profiler : m_monitors;
        if (table != nullptr || !(isProfiler || header.has(rateKey)))
            return false;
        m_table = table = &m_sink.addStream("godot", isProfiler ? "profiler" : "monitors");
        table->info().sampled = !isProfiler;
        table->info().sampleKind = isProfiler ? SampleKind::OneFrame : SampleKind::MeanFrame;
        m_width = header.names().size();
        m_timing = {.index = *header.find(isProfiler ? frameTimeKey : rateKey),
                    .mark = m_mark,
                    .unit = TimeUnit::Seconds};

        std::vector<NamedNumbers> columns;
        for (const std::string& name : header.names())
            columns.push_back({.name = name, .unit = isProfiler ? "ms" : ""});
        const std::vector<SeriesSlot> slots =
            addSeries(table->series(), columns, isProfiler ? std::span<const Spelling>() : monitorSpellings);
        m_series = {};
        for (std::size_t i = 0; i < slots.size(); ++i) {
            if (!isProfiler || i != m_timing.index)
                m_series.add({.index = i, .mark = m_mark},
                             isProfiler ? SeriesSlot{.id = slots[i].id, .scale = 1000} : slots[i]);
        }
        return true;
    }

    RowOutcome readMonitors(const Row& row)
    {
        const auto rate = row.number(m_timing);
        if (!(rate >= 0))
            return RowOutcome::Unusable;
        if (*rate <= 1 && m_monitors->capture().empty()) // Godot says 1 FPS until it has counted a second
            return RowOutcome::Read;
        Frame sample{.delta = frameTimeAt(*rate)};
        m_series.read(row, sample);
        m_monitors->appendNext(sample, std::chrono::seconds(1));
        m_highestRate = std::max(m_highestRate, *rate);
        return RowOutcome::Read;
    }

    RowOutcome readFrame(const Row& row)
    {
        const auto delta = row.interval(m_timing);
        if (!delta)
            return RowOutcome::Unusable;
        Frame frame{.delta = *delta};
        m_series.read(row, frame);
        if (m_held) {
            const Capture& frames = m_profiler->capture();
            m_isHeldARepeat = *delta == m_held->delta && !frames.empty()
                && frames.delta(frames.size() - 1) != *delta && frame.values != m_held->values;
            m_profiler->appendNext(*m_held);
        }
        m_held = std::move(frame);
        return RowOutcome::Read;
    }

    FrameSink& m_sink;
    DecimalMark m_mark;
    CaptureBuilder* m_monitors = nullptr;
    CaptureBuilder* m_profiler = nullptr;
    double m_highestRate = 0;
    /// The profiler's newest row.
    std::optional<Frame> m_held;
    bool m_isHeldARepeat = false;

    // Of the table that is being read.
    CaptureBuilder* m_table = nullptr;
    std::size_t m_width = 0;
    Column m_timing;
    SeriesColumns m_series;
};

} // namespace

TableFormat godotFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return (header.has(rateKey) && header.has("timeprocess")) || header.has(frameTimeKey);
                },
            .open = openAs<GodotReader>,
            .ownColumn = rateKey,
            .growsColumns = true,
            .mixesRows = true};
}

} // namespace stepscope
