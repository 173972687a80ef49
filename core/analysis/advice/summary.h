#pragma once

#include "analysis/findings/kinds/bound.h"
#include "analysis/tuning/recommendation.h"

namespace stepscope {

/// The few facts of a capture that its summary rests on, beside its findings.
struct Overview {
    bool isSampled = false;
    bool hasIdleTime = false;
    bool generatesFrames = false;
    std::int64_t rows = 0;
    double averageFps = 0;
    std::int64_t hitches = 0;
    Duration longestHitch{};

    // These are of its longest stretch of settings, if that has enough frames.
    bool isJudged = false;
    /// Nearly all frames lie near one level.
    bool isEven = false;
    double usualFps = 0;
    /// The rate that nine frames of ten reach.
    double sustainedFps = 0;
    Limit limit{};

    [[nodiscard]] static Overview of(const Capture& capture, FrameRange range,
                                     std::span<const OwnedHitch> hitches);
    void describe(const Pacing& pacing, Limit found);
};

/// `findings` are in order of cost.
[[nodiscard]] std::string summarize(const Overview& overview, std::span<const Finding> findings,
                                    const Recommendation& recommendation);

} // namespace stepscope
