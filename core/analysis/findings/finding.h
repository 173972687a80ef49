#pragma once

#include "model/time_span.h"

#include "loop/enum_words.h"
#include <optional>
#include <string>
#include <vector>

namespace stepscope {

enum class FindingKind : std::uint8_t {
    MissedCap,
    Beat,
    IdleFrames,
    Spiral,
    DroppedTime,
    PeriodicHitch,
    WarmUp,
    Bursts,
    StrayHitches,
    VsyncHalving,
    CoarseTimer,
    UnevenCadence,
    Drift,
    SlowStretch,
    GpuBound,
    CpuBound,
    DisplayStutter,
    FrameGeneration,
};
template <>
inline constexpr std::array enumWords<FindingKind>{
    "missed_cap", "beat",         "idle_frames",   "spiral",        "dropped_time",    "periodic_hitch",
    "warm_up",    "bursts",       "stray_hitches", "vsync_halving", "coarse_timer",    "uneven_cadence",
    "drift",      "slow_stretch", "gpu_bound",     "cpu_bound",     "display_stutter", "frame_generation"};

/// A note is worth knowing, but needs no cure.
enum class Severity : std::uint8_t { Fault, Note };
template <>
inline constexpr std::array enumWords<Severity>{"fault", "note"};

/// All of its text is plain, and may hold users' names.
struct Finding {
    static constexpr std::size_t mostFramesListed = 100;

    FindingKind kind{};
    Severity severity = Severity::Fault;
    std::string title{};
    /// What was measured.
    std::string evidence{};
    /// What usually lies behind it, which the capture does not prove. It may be empty.
    std::string suspicion{};
    /// One sentence on what to do first, and perhaps more on what to do next.
    std::string remedy{};
    std::string furtherRemedy{};
    /// The time that frames took beyond what they would have without it. Uneven steps cost none.
    Duration cost{};
    /// The key of the series, or the name of the zone or phase, that goes with it. Either may be empty.
    std::string series{};
    std::string name{};
    std::optional<Duration> period = std::nullopt;

    /// The numbers of the first frames concerned, and how many there are in all.
    std::vector<std::int64_t> frames{};
    std::int64_t frameCount = 0;
    /// The part of the timeline that shows it best.
    TimeSpan place{};
    /// When its worst hitch ended, if it has any.
    std::optional<Duration> worstHitch = std::nullopt;

    [[nodiscard]] std::string wholeRemedy() const
    {
        return furtherRemedy.empty() ? remedy : remedy + ' ' + furtherRemedy;
    }
    /// The place grows to take in the first few of these.
    void concerns(std::int64_t frame, TimeSpan span)
    {
        constexpr std::int64_t mostInPlace = 12;
        if (frameCount++ == 0)
            place.from = span.from;
        if (frameCount <= mostInPlace)
            place.to = span.to;
        if (frames.size() < mostFramesListed)
            frames.push_back(frame);
    }
};

} // namespace stepscope
