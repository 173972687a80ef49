#pragma once

#include "model/series.h"
#include "model/zones.h"

#include <vector>

namespace stepscope {

enum class Cause : std::uint8_t { Unknown, Cpu, Gpu, Display, Shader, Upload, Disk, Blocked, Preempted };
template <>
inline constexpr auto enumWords<Cause> =
    std::array{"unknown", "cpu", "gpu", "display", "shader", "upload", "disk", "blocked", "preempted"};

/// Something that a frame ran or waited for. Its texts are users' text, in full.
struct Part {
    enum class Kind : std::uint8_t {
        Zone,
        /// From stack samples.
        Function,
        /// From those of a trace that has only the late part of its late frames.
        LateFunction,
        /// One of the loop's four.
        Phase,
        /// A series that is a share of the frame.
        Column,
        /// One of the hook's shares of the frame.
        ThreadState,
        Gpu,
    };

    Kind kind{};
    /// A zone's or a phase's name, or a series's key.
    std::string name;
    /// The key of the series that it comes from, if it does.
    std::string series{};
    /// Without the parts inside it, unless it stands for them.
    Duration time{};
    /// With them.
    Duration total{};
    /// What `time` is in the frames that it is set beside.
    Duration usual{};
    ZoneCategory category = ZoneCategory::Work;
    std::string thread{};
    std::string file{};
    std::int64_t line = 0;
    /// For a job on another thread, the zone or the function in which the frame waited for it.
    std::string waitedIn{};
    /// Nothing shows that the frame waited for this job, but that the two ended together.
    bool isWaitInferred = false;

    // The rest is for a function.
    /// The frame's own thread, if that waited for this one.
    std::string waiter{};
    std::string library{};
    bool hasSymbol = true;
    /// The function that it called, if most of its time and of its excess lie there.
    std::string calledIn{};
    /// Its outermost caller that no usual frame was seen in, if there is one.
    std::string under{};
    /// The driver's thread that ran for most of its excess, while the frame waited.
    std::string driverThread{};

    [[nodiscard]] Duration excess() const { return time - usual; }
    [[nodiscard]] bool isSelfTime() const { return time != total; }
    [[nodiscard]] bool isWait() const
    {
        return category == ZoneCategory::Wait || category == ZoneCategory::Present;
    }
};

/// A measurement that a cause rests on.
struct Clue {
    enum class Kind : std::uint8_t {
        Running,
        CoreWait,
        Blocked,
        PresentCall,
        DiskRead,
        DiskWritten,
        ShaderBuilds,
        /// In the frame before, where the driver left the rest to this one's draw calls.
        EarlierShaderBuilds,
        DrawCalls,
        /// Single ones that took far longer than their size accounts for.
        DrawStalls,
        Uploads,
        GpuBusy,
        /// The GPU's time, where it did not grow with the frame.
        GpuSteady,
        GpuLoad,
        /// How long the GPU worked on a frame after its present.
        GpuAfterPresent,
        /// From the GPU's finishing the frame before until this present.
        GpuDoneEarlier,
        /// The longest present interval around a frame that was shown late.
        EvenPresents,
        LatePresents,
        /// The longest interval on the display around a late present.
        EvenDisplay,
        BetweenFrames,
        CatchUpSteps,
        /// Running time that gave no samples.
        Unsampled,
        /// Another series, which is odd there. That proves nothing.
        OddSeries,
    };

    Kind kind{};
    /// In the unit that its word ends with.
    double value = 0;
    double usual = missingValue;
    /// For `OddSeries`.
    std::optional<Series> series = std::nullopt;
};
template <>
inline constexpr auto enumWords<Clue::Kind> =
    std::array{"running_ms",         "core_wait_ms",     "blocked_ms",           "present_call_ms",
               "disk_read_kb",       "disk_written_kb",  "shader_builds_ms",     "earlier_shader_builds_ms",
               "draw_calls_ms",      "draw_stall_ms",    "uploads_ms",           "gpu_busy_ms",
               "gpu_steady_ms",      "gpu_load_pct",     "gpu_after_present_ms", "gpu_done_earlier_ms",
               "longest_present_ms", "presents_late_ms", "longest_displayed_ms", "between_frames_ms",
               "catch_up_steps",     "unsampled_ms",     "series_value"};

/// Why some frames are slower than others.
struct Blame {
    Cause cause = Cause::Unknown;
    /// The cause was inferred, and not measured.
    bool isInferred = false;
    /// At most three, the largest excess first.
    std::vector<Part> parts{};
    std::vector<Clue> clues{};
    /// For a function, the zone that accounts for the same time, if one does.
    std::string zone{};

    /// The first part's, or empty.
    [[nodiscard]] std::string_view name() const
    {
        return parts.empty() ? std::string_view() : parts.front().name;
    }
    /// The first part is only the graphics call in which the cause was felt.
    [[nodiscard]] bool isBehindCall() const
    {
        if (parts.empty() || cause == Cause::Cpu)
            return false;
        const Part& part = parts.front();
        return part.category == ZoneCategory::Present || part.category == ZoneCategory::Draw
            || (cause == Cause::Gpu && part.isWait());
    }
    [[nodiscard]] bool has(Clue::Kind kind) const { return std::ranges::count(clues, kind, &Clue::kind) > 0; }
};

} // namespace stepscope
