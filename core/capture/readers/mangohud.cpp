#include "capture/median.h"
#include "capture/text/prose.h"
#include "column_reader.h"
#include "formats.h"

#include <utility>

namespace stepscope {
namespace {

/// 0.6.8 writes microseconds and 0.6.9 milliseconds under the same header. The fps column tells.
TimeUnit mangoHudUnit(const TableHead& head)
{
    constexpr double likelyFps = 60;
    const auto fps = head.sideColumn("fps");
    const double usualFps = fps ? medianOf(head.numbersIn(*fps)) : 0;
    const double product =
        (usualFps > 0 ? usualFps : likelyFps) * medianOf(head.numbersIn(head.frameTimes("frametime")));
    constexpr double halfway = 30'000; // between 1e3 and 1e6, by ratio
    return product > halfway ? TimeUnit::Microseconds : TimeUnit::Milliseconds;
}

class MangoHudReader final : public RowReader {
public:
    MangoHudReader(const TableHead& head, FrameSink& sink)
        : m_sink(sink),
          m_frameTime(head.frameTimes("frametime", mangoHudUnit(head))),
          m_elapsed(head.column("elapsed", TimeUnit::Nanoseconds)),
          m_frames(m_frameTime, TimeKind::Durations, sink, sink.addStream("mangohud"))
    {
        if (m_elapsed && !head.numbersIn(*m_elapsed).empty())
            m_frames.watchClock(head, *m_elapsed);
        else
            sink.warn(
                Prose::tr("It has no elapsed times, which would tell whether MangoHud logged every frame."));
    }

    RowOutcome read(const Row& row) override
    {
        if (std::exchange(m_isFirstRow, false) && isFalseFirstFrame(row)) {
            m_sink.warn(Prose::tr(
                "MangoHud's first frame is longer than the whole log before it, and was left out."));
            return RowOutcome::Read;
        }
        return m_frames.read(row);
    }

private:
    /// MangoHud can time its first frame from when the machine started.
    [[nodiscard]] bool isFalseFirstFrame(const Row& row) const
    {
        const auto delta = row.time(m_frameTime);
        const auto elapsed = row.time(m_elapsed);
        return delta && elapsed && *delta - std::chrono::seconds(1) > *elapsed;
    }

    FrameSink& m_sink;
    Column m_frameTime;
    std::optional<Column> m_elapsed;
    ColumnReader m_frames;
    bool m_isFirstRow = true;
};

bool isMangoHudSystemHeader(const Header& header)
{
    return header.find("os") == 0U && header.has("gpu") && header.has("kernel");
}

} // namespace

TableFormat mangoHudFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return header.has("fps") && header.has("frametime")
                        && (header.has("cpuload") || header.has("gpuload"));
                },
            .open = openAs<MangoHudReader>,
            .ownColumn = "frametime"};
}

TableFormat oldMangoHudFormat()
{
    return {.recognises = isMangoHudSystemHeader,
            .open = [](const TableHead&, FrameSink&) -> std::unique_ptr<RowReader> {
                throw Error(Prose::tr(
                    "this MangoHud log has no frametime column. Versions before 0.6 log only averaged FPS"));
            },
            .takesColumn = true,
            .growsColumns = true};
}

} // namespace stepscope
