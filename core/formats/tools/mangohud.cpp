#include "base/median.h"
#include "base/translate.h"
#include "formats.h"
#include "formats/table/column_reader.h"
#include "system_facts.h"

#include <algorithm>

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

/// MangoHud writes 0 for a sensor that it cannot read.
constexpr auto mangoHudSpellings = std::to_array<Spelling>({
    {"gpuload", "gpu_load_pct"},
    {"cpuload", "cpu_load_pct"},
    {"cputemp", "cpu_temp_c", "", Zero::IsMissing},
    {"gputemp", "gpu_temp_c", "", Zero::IsMissing},
    {"cpumhz", "cpu_clock_mhz", "", Zero::IsMissing},
    {"gpucoreclock", "gpu_clock_mhz", "", Zero::IsMissing},
    {"cpupower", "cpu_power_w", "", Zero::IsMissing},
    {"gpupower", "gpu_power_w", "", Zero::IsMissing},
    {"ramused", "ram_mb", "GB", Zero::IsMissing, mbPerGb},
    {"gpuvramused", "vram_mb", "GB", Zero::IsMissing, mbPerGb},
    {"gpumemclock", "", "MHz", Zero::IsMissing},
    {"swapused", "", "GB"},
    {"processrss", "", "GB", Zero::IsMissing},
});

/// A GPU with no clock is one that MangoHud cannot read, and not an idle one.
auto spellingsFor(const TableHead& head)
{
    auto spellings = mangoHudSpellings;
    if (const auto clock = head.sideColumn("gpucoreclock"); clock && medianOf(head.numbersIn(*clock)) == 0)
        std::ranges::find(spellings, "gpuload", &Spelling::column)->zero = Zero::IsMissing;
    return spellings;
}

bool isMangoHudSystemHeader(const Header& header)
{
    return header.has("os") && header.has("gpu") && header.has("kernel");
}

/// A line of names and a line of values stand above the table.
void readMangoHudSystem(const TableHead& head, CaptureInfo& info)
{
    constexpr std::size_t mostFields = 32;
    for (std::size_t line = 0; line + 1 < head.preamble.size(); ++line) {
        const std::vector<std::string> names = trimmedCells(head.preamble[line], head.delimiter, mostFields);
        const std::vector<std::string> values =
            trimmedCells(head.preamble[line + 1], head.delimiter, mostFields);
        // Nothing is quoted, so a comma in a value leaves the rest without their names.
        if (!isMangoHudSystemHeader(Header(names)) || values.size() > names.size())
            continue;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const auto kilobytes = columnKey(names[i]) == "ram" ? parseNumber(values[i]) : std::nullopt;
            addSystemFact(info, names[i],
                          kilobytes ? formatNumber(*kilobytes / 1024 / 1024, 1) + " GB" : values[i]);
        }
    }
}

class MangoHudReader final : public RowReader {
public:
    MangoHudReader(const TableHead& head, FrameSink& sink)
        : m_sink(sink),
          m_frameTime(head.frameTimes("frametime", mangoHudUnit(head))),
          m_elapsed(elapsedColumn(head)),
          m_frames(head, sink,
                   {.format = "mangohud",
                    .column = m_frameTime,
                    .clock = m_elapsed,
                    .mayRepeatFrames = true,
                    .series = {.spellings = spellingsFor(head)}})
    {
        readMangoHudSystem(head, m_frames.stream().info());
        if (!m_elapsed)
            sink.warn(
                Core::tr("It has no elapsed times, which would tell whether MangoHud logged every frame."));
    }

    RowOutcome read(const Row& row) override
    {
        // Where the interval is shorter than a frame, several rows repeat that frame.
        m_isAtStart = m_isAtStart && isFalseFirstFrame(row);
        if (!m_isAtStart)
            return m_frames.read(row);
        m_sink.warn(
            Core::tr("MangoHud's first frame is longer than the whole log before it, and was left out."));
        return RowOutcome::Read;
    }

    [[nodiscard]] std::size_t cellsInPlace(const Row& row) const override
    {
        return m_frames.cellsInPlace(row);
    }
    void finish() override { m_frames.finish(); }

private:
    static std::optional<Column> elapsedColumn(const TableHead& head)
    {
        const auto column = head.column("elapsed", TimeUnit::Nanoseconds);
        return column && !head.numbersIn(*column).empty() ? column : std::nullopt;
    }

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
    bool m_isAtStart = true;
};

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
                throw Error(Core::tr(
                    "this MangoHud log has no frametime column. Versions before 0.6 log only averaged FPS"));
            },
            .takesColumn = true,
            .growsColumns = true};
}

} // namespace stepscope
