#pragma once

#include "base/translate.h"
#include "series.h"

#include <algorithm>
#include <array>
#include <optional>

namespace stepscope {

/// A series that means the same whichever tool or game it came from.
struct KnownSeries {
    std::string_view key;
    const char* label;
    std::string_view unit;
    SeriesRole role;
    Better better = Better::Neither;
    Explains explains = Explains::ThisDelta;
};

/// To add a known series, add a row. The rows up to `displayed_ms` are columns of CSV format 1.
inline constexpr auto knownSeries = [] {
    using enum SeriesRole;
    using enum Better;
    using enum Explains;
    return std::to_array<KnownSeries>({
        {"fixed_steps", Core::later("FixedUpdate calls"), "", Counter, Neither, NextDelta},
        {"update_delta_ms", Core::later("Update's deltaTime"), "ms", Interval},
        {"alpha", Core::later("Alpha"), "", Counter},
        {"remainder_ms", Core::later("Time left over"), "ms", Interval},
        {"dropped_ms", Core::later("Dropped time"), "ms", Interval, Lower},
        {"adjusted_ms", Core::later("Adjusted time"), "ms", Interval},
        {"fixed_cost_ms", Core::later("FixedUpdate"), "ms", Cost, Lower, NextDelta},
        {"update_cost_ms", Core::later("Update"), "ms", Cost, Lower, NextDelta},
        {"late_cost_ms", Core::later("LateUpdate"), "ms", Cost, Lower, NextDelta},
        {"render_cost_ms", Core::later("Render"), "ms", Cost, Lower, NextDelta},
        {"wait_ms", Core::later("Wait"), "ms", Cost, Neither, NextDelta},
        {"cpu_delta_ms", Core::later("Time between CPU frame starts"), "ms", Interval, Lower},
        {"displayed_ms", Core::later("Time between displayed frames"), "ms", Interval, Lower},

        {"cpu_busy_ms", Core::later("CPU time"), "ms", Cost, Lower},
        {"gpu_busy_ms", Core::later("GPU time"), "ms", Cost, Lower},
        {"latency_ms", Core::later("Latency to the display"), "ms", Interval, Lower},
        {"input_latency_ms", Core::later("Input latency"), "ms", Interval, Lower},
        {"animation_error_ms", Core::later("Animation error"), "ms", Interval},
        {"cpu_load_pct", Core::later("CPU load"), "%", Load},
        {"gpu_load_pct", Core::later("GPU load"), "%", Load},
        {"cpu_temp_c", Core::later("CPU temperature"), "°C", Sensor, Lower},
        {"gpu_temp_c", Core::later("GPU temperature"), "°C", Sensor, Lower},
        {"cpu_clock_mhz", Core::later("CPU clock"), "MHz", Sensor},
        {"gpu_clock_mhz", Core::later("GPU clock"), "MHz", Sensor},
        {"cpu_power_w", Core::later("CPU power"), "W", Sensor, Lower},
        {"gpu_power_w", Core::later("GPU power"), "W", Sensor, Lower},
        {"ram_mb", Core::later("Memory in use"), "MB", Sensor, Lower},
        {"vram_mb", Core::later("Video memory in use"), "MB", Sensor, Lower},
        {"frame_rate_fps", Core::later("Frame rate"), "FPS", Interval, Higher},

        // How the hook divides a frame.
        {"running_ms", Core::later("Running"), "ms", Cost, Lower},
        {"core_wait_ms", Core::later("Waiting for a core"), "ms", Cost, Lower},
        {"blocked_ms", Core::later("Blocked"), "ms", Cost, Lower},
        {"present_ms", Core::later("Presenting"), "ms", Cost},
        {"limiter_ms", Core::later("Waiting for the cap"), "ms", Cost},
        {"draw_ms", Core::later("Time in draw calls"), "ms", Cost, Lower},
        {"draw_calls", Core::later("Draw calls"), "", Counter, Lower},
        {"disk_read_kb", Core::later("Read from disk"), "KB", Counter, Lower},
        {"page_faults", Core::later("Page faults that read the disk"), "", Counter, Lower},
        {"disk_written_kb", Core::later("Written to disk"), "KB", Counter, Lower},

        {"composed", Core::later("Composed by the desktop"), "", Setting},
        {"draw_stall_ms", Core::later("Stalled draw calls"), "ms", Cost, Lower},
        {"low_latency", Core::later("Low latency"), "", Setting},

        // The display model's. The first two count from the frame's start.
        {"cpu_done_ms", Core::later("Time until the CPU is done"), "ms", Interval, Lower},
        {"gpu_done_ms", Core::later("Time until the GPU is done"), "ms", Interval, Lower},
        {"modelled_refresh_hz", Core::later("Modelled refresh rate"), "Hz", Setting},
        {"modelled_sync", Core::later("Modelled sync mode"), "", Setting},
        {"modelled_queue", Core::later("Modelled queue"), "", Setting},
    });
}();

[[nodiscard]] constexpr std::optional<SeriesId> knownSeriesId(std::string_view key)
{
    for (std::size_t row = 0; row < knownSeries.size(); ++row) {
        if (knownSeries[row].key == key)
            return static_cast<SeriesId>(row);
    }
    return std::nullopt;
}

/// A known series that code names, with the type that its values are read as. Times are stored in
/// milliseconds.
template <typename Value>
struct SeriesOf {
    /// A key that has no row fails to compile.
    explicit consteval SeriesOf(std::string_view key) : id(knownSeriesId(key).value()) {}
    constexpr operator SeriesId() const { return id; }

    SeriesId id;
};

namespace series {

inline constexpr SeriesOf<std::int64_t> fixedSteps{"fixed_steps"};
inline constexpr SeriesOf<Duration> updateDelta{"update_delta_ms"};
inline constexpr SeriesOf<double> alpha{"alpha"};
inline constexpr SeriesOf<Duration> remainder{"remainder_ms"};
inline constexpr SeriesOf<Duration> dropped{"dropped_ms"};
inline constexpr SeriesOf<Duration> adjusted{"adjusted_ms"};
inline constexpr SeriesOf<Duration> fixedCost{"fixed_cost_ms"};
inline constexpr SeriesOf<Duration> updateCost{"update_cost_ms"};
inline constexpr SeriesOf<Duration> lateCost{"late_cost_ms"};
inline constexpr SeriesOf<Duration> renderCost{"render_cost_ms"};
inline constexpr SeriesOf<Duration> wait{"wait_ms"};
/// From this frame's start on the CPU to the next one's.
inline constexpr SeriesOf<Duration> cpuDelta{"cpu_delta_ms"};
/// From the previous frame that reached the display to this one.
inline constexpr SeriesOf<Duration> displayed{"displayed_ms"};

inline constexpr SeriesOf<Duration> cpuBusy{"cpu_busy_ms"};
inline constexpr SeriesOf<Duration> gpuBusy{"gpu_busy_ms"};
/// Until the frame was shown. Tools that time frames by their presents count it from the present.
inline constexpr SeriesOf<Duration> latency{"latency_ms"};
inline constexpr SeriesOf<Duration> inputLatency{"input_latency_ms"};
inline constexpr SeriesOf<Duration> animationError{"animation_error_ms"};
inline constexpr SeriesOf<double> gpuLoad{"gpu_load_pct"};
inline constexpr SeriesOf<double> cpuTemperature{"cpu_temp_c"};
inline constexpr SeriesOf<double> gpuTemperature{"gpu_temp_c"};
inline constexpr SeriesOf<double> cpuClock{"cpu_clock_mhz"};
inline constexpr SeriesOf<double> gpuClock{"gpu_clock_mhz"};
inline constexpr SeriesOf<double> memory{"ram_mb"};
inline constexpr SeriesOf<double> videoMemory{"vram_mb"};
/// 1 where the desktop's compositor copies the frame, and 0 where it goes straight to the display.
inline constexpr SeriesOf<double> composed{"composed"};
/// In a sampled log, the mean rate over each sample's period.
inline constexpr SeriesOf<double> frameRate{"frame_rate_fps"};

inline constexpr SeriesOf<Duration> running{"running_ms"};
inline constexpr SeriesOf<Duration> coreWait{"core_wait_ms"};
inline constexpr SeriesOf<Duration> blocked{"blocked_ms"};
inline constexpr SeriesOf<Duration> present{"present_ms"};
inline constexpr SeriesOf<Duration> limiterWait{"limiter_ms"};
inline constexpr SeriesOf<Duration> drawTime{"draw_ms"};
inline constexpr SeriesOf<Duration> drawStall{"draw_stall_ms"};
inline constexpr SeriesOf<double> diskRead{"disk_read_kb"};
inline constexpr SeriesOf<double> diskWritten{"disk_written_kb"};

/// 1 while it is on, and otherwise missing.
inline constexpr SeriesOf<std::int64_t> lowLatency{"low_latency"};
inline constexpr SeriesOf<Duration> cpuDone{"cpu_done_ms"};
inline constexpr SeriesOf<Duration> gpuDone{"gpu_done_ms"};
inline constexpr SeriesOf<double> modelledRefresh{"modelled_refresh_hz"};
/// A SyncMode's value.
inline constexpr SeriesOf<std::int64_t> modelledSync{"modelled_sync"};
inline constexpr SeriesOf<std::int64_t> modelledQueue{"modelled_queue"};

/// Those that the display model makes up, in a capture that has `modelledSync`.
inline constexpr std::array modelled{latency, displayed, gpuBusy, gpuDone};
/// The loop's own work, in the order in which it runs.
inline constexpr std::array phases{fixedCost, updateCost, lateCost, renderCost};
/// All that fills a delta of our loop.
inline constexpr std::array phasesAndWait{fixedCost, updateCost, lateCost, renderCost, wait};

} // namespace series

/// Whether a zone's or a part's name is that of one of the loop's phases.
[[nodiscard]] constexpr bool isPhaseLabel(std::string_view name)
{
    return std::ranges::any_of(series::phases,
                               [name](SeriesId id) { return name == knownSeries[indexOf(id)].label; });
}

/// Whether a series is one of CSV format 1's own columns, which no other tool's column may take.
[[nodiscard]] constexpr bool isOwnSeries(SeriesId id)
{
    return id <= series::displayed.id;
}

} // namespace stepscope
