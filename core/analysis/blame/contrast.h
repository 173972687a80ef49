#pragma once

#include "analysis/hitches/hitches.h"
#include "parts.h"

namespace stepscope {

/// Some slow frames beside some usual ones, and what has been found out about them.
struct Contrast {
    /// A series on both sides.
    struct Cost {
        double value = missingValue;
        double usual = missingValue;
        /// Of the excess. Zero if either side is not known.
        double share = 0;

        [[nodiscard]] bool isKnown() const { return !std::isnan(value) && !std::isnan(usual); }
        [[nodiscard]] double excess() const { return isKnown() ? value - usual : 0; }
    };

    const Capture& capture;
    std::span<const std::size_t> slow;
    std::span<const std::size_t> usual;
    /// How the usual frames are averaged.
    Average how = Average::Mean;
    double slowMs = 0;
    double usualMs = 0;
    /// Null for anything but one hitch.
    const Hitch* hitch = nullptr;
    FrameParts slowParts{};
    FrameParts usualParts{};
    Blame blame{};

    [[nodiscard]] double excessMs() const { return slowMs - usualMs; }
    [[nodiscard]] Cost costOf(double value, double usualValue) const
    {
        const double share = (value - usualValue) / excessMs();
        return {value, usualValue, std::isfinite(share) ? share : 0};
    }
    /// With `framesBack`, a hitch's value is that of an earlier frame.
    [[nodiscard]] Cost cost(SeriesId id, std::size_t framesBack = 0) const
    {
        if (framesBack > slow.front())
            return {};
        const double value = framesBack > 0 ? capture.valueExplaining(id, slow.front() - framesBack)
                                            : averageOf(capture, id, slow, Average::Mean);
        return std::isnan(value) ? Cost() : costOf(value, averageOf(capture, id, usual, how));
    }
    void note(Clue::Kind kind, const Cost& measured)
    {
        blame.clues.push_back({kind, measured.value, measured.usual});
    }
    /// Returns true, for a rule to return.
    bool settle(Cause cause, Clue::Kind kind, const Cost& measured)
    {
        blame.cause = cause;
        note(kind, measured);
        return true;
    }
    bool infer(Cause cause, Clue::Kind kind, const Cost& measured)
    {
        blame.isInferred = true;
        return settle(cause, kind, measured);
    }
};

// The rules for a cause. Each returns whether it settled the matter.

/// `earlierShaders` is the time that the frame before spent building shaders, beyond what is usual.
bool blameDriverWork(Contrast& contrast, double earlierShadersMs);
bool blameThreadState(Contrast& contrast);
/// For frames that have samples, in which no function grew.
bool blameSampledState(Contrast& contrast);
bool blameGpuTime(Contrast& contrast);
/// The GPU was still at work on a frame before, whatever the thread did meanwhile.
bool blameEarlierGpuTime(Contrast& contrast);
/// The GPU's time did not grow, which leaves the CPU or the present call.
bool blameBesideGpuTime(Contrast& contrast);
/// Some tools have no GPU time, but say how long after each present the GPU finished that frame.
bool blameByGpuCompletions(Contrast& contrast);
bool blameGpuLoad(Contrast& contrast, SeriesId load);
/// For a hitch on the display that the GPU's time does not explain.
void blameDisplay(Contrast& contrast);

/// Whether the GPU's time is known, and shows that it held up none of the slow frames.
[[nodiscard]] bool isGpuSteady(const Contrast& contrast);

/// The time in the zones of one category, in milliseconds.
[[nodiscard]] double timeIn(ZoneCategory category, const FrameParts& parts);

/// A GPU is the limit when it works for this share of the time, and is not when it works for less than these.
inline constexpr double saturatedGpu = 0.9;
inline constexpr double idleGpuByTime = 0.8;
inline constexpr double idleGpuByLoad = 0.7;

} // namespace stepscope
