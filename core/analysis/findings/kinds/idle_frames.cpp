#include "steps.h"

namespace stepscope {

std::optional<Finding> findIdleFrames(const Stretch& stretch, const Rates& rates)
{
    if (stretch.capture.range(series::fixedSteps, stretch.range).min > 0)
        return std::nullopt;
    Finding finding{.kind = FindingKind::IdleFrames};
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        if (frame.get(series::fixedSteps) == 0)
            finding.concerns(frame.number, {frame.time - frame.delta, frame.time});
    });
    // At matching rates, frames with no step are half of a beat, and are reported as that.
    constexpr double matchingRates = 0.95;
    constexpr double leastPercent = 10;
    constexpr double leastPercentWhenMatching = 60;
    const double percent = percentOf(finding, static_cast<double>(stretch.range.size()));
    if (percent < (rates.stepsPerFrame() < matchingRates ? leastPercent : leastPercentWhenMatching))
        return std::nullopt;
    finding.set(Figure::Frames, finding.frameCount);
    finding.set(Figure::SharePct, percent);
    finding.set(Figure::Fps, rates.fps);
    finding.set(Figure::StepHz, rates.stepHertz);
    return finding;
}

} // namespace stepscope
