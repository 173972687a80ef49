#include "steps.h"

namespace stepscope {

std::optional<Finding> findSpiral(const Stretch& stretch)
{
    const auto load = stretch.simulationLoad();
    if (!load || *load < worryingLoad || !stretch.stepCost || !stretch.settings.fixedTime)
        return std::nullopt;
    Finding finding{.kind = FindingKind::Spiral};
    const std::int64_t mostSteps =
        std::llround(std::max(stretch.capture.range(series::fixedSteps, stretch.range).max, 0.0));
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        if (frame.get(series::fixedSteps).value_or(0) * 2 > mostSteps)
            finding.concerns(frame.number, {frame.time - frame.delta, frame.time});
    });
    finding.set(Figure::StepMs, toMs(*stretch.settings.fixedTime));
    finding.set(Figure::StepCostMs, toMs(*stretch.stepCost));
    finding.set(Figure::SharePct, 100 * *load);
    finding.set(Figure::Steps, mostSteps);
    // The time in steps, beyond the half of real time that they can safely have.
    const double seconds = stretch.capture.seconds(stretch.range);
    finding.cost = fromSeconds(seconds * (1 - safeLoad / std::max(*load, 1.0)) * std::min(*load, 1.0));
    finding.feltMs = toMs(finding.cost) * weightOfSlowness(toMs(stretch.medianDelta));
    return finding;
}

} // namespace stepscope
