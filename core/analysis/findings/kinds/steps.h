#pragma once

#include "analysis/findings/play.h"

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

    /// The share of real time that the steps need to keep up.
    [[nodiscard]] std::optional<double> simulationLoad() const;
};

/// Tells, of each frame of a stretch in turn, whether it is neither a hitch nor one of those that repay it.
class OrdinaryFrames {
public:
    explicit OrdinaryFrames(const Stretch& stretch)
        : m_median(stretch.medianDelta), m_isUneven(stretch.isUneven)
    {}

    [[nodiscard]] bool takes(Duration delta)
    {
        constexpr int repayingFrames = 3;
        const bool isLong = delta >= (m_isUneven ? m_median * 3 : m_median * 3 / 2);
        m_sinceLong = isLong ? 0 : std::min(m_sinceLong + 1, repayingFrames + 1);
        return m_sinceLong > repayingFrames && (m_isUneven || delta > m_median / 2);
    }

private:
    Duration m_median;
    bool m_isUneven;
    int m_sinceLong = std::numeric_limits<int>::max() - 1;
};

/// How the steps stand to the ordinary frames of a stretch.
struct Rates {
    double frames = 0;
    double fps = 0;
    /// How far the frame rate of a part of the stretch lies from `fps`, on average.
    double wander = 0;
    double stepHertz = 0; // in real time

    /// Empty if there are too few frames, or no steps.
    [[nodiscard]] static std::optional<Rates> of(const Stretch& stretch);
    [[nodiscard]] double stepsPerFrame() const { return stepHertz / fps; }
};

/// A spiral of death is near when the steps take this share of real time.
inline constexpr double worryingLoad = 0.75;
inline constexpr double safeLoad = 0.5;

[[nodiscard]] std::optional<Finding> findMissedCap(const Stretch& stretch, const Blamer& blamer);

// These need steps.
[[nodiscard]] std::optional<Finding> findBeat(const Stretch& stretch, const Rates& rates);
[[nodiscard]] std::optional<Finding> findIdleFrames(const Stretch& stretch, const Rates& rates);
[[nodiscard]] std::optional<Finding> findSpiral(const Stretch& stretch);
[[nodiscard]] std::optional<Finding> findDroppedTime(const Stretch& stretch);

[[nodiscard]] inline double percentOf(const Finding& finding, double frames)
{
    return 100 * static_cast<double>(finding.frameCount) / frames;
}

} // namespace stepscope
