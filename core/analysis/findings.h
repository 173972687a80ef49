#pragma once

#include "advice.h"

namespace stepscope {

/// Frames with the same settings, and with no pause or reset among them.
struct Stretch {
    const Capture& capture;
    FrameRange range;
    FrameSettings settings;
    Duration medianDelta{};
    /// Long or short frames are too common to be hitches, as under a cap that does not divide the refresh
    /// rate.
    bool isUneven = false;
    std::optional<Duration> stepCost = std::nullopt;

    /// Neither a hitch nor the short frame that repays one.
    [[nodiscard]] bool isOrdinary(Duration delta) const
    {
        return isUneven ? delta < medianDelta * 3 : delta > medianDelta / 2 && delta < medianDelta * 3 / 2;
    }
    /// The share of real time that the steps need to keep up.
    [[nodiscard]] std::optional<double> simulationLoad() const;
};

/// Too few frames to tell a pattern from chance.
inline constexpr std::size_t fewestFramesToJudge = 30;

[[nodiscard]] std::optional<Finding> findMissedCap(const Stretch& stretch);
[[nodiscard]] std::optional<Finding> findPeriodicHitch(const Stretch& stretch);

// These need steps.
[[nodiscard]] std::optional<Finding> findBeat(const Stretch& stretch);
[[nodiscard]] std::optional<Finding> findIdleFrames(const Stretch& stretch);
[[nodiscard]] std::optional<Finding> findSpiral(const Stretch& stretch);
[[nodiscard]] std::optional<Finding> findDroppedTime(const Stretch& stretch);

} // namespace stepscope
