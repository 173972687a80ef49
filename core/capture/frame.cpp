#include "frame.h"

#include <algorithm>
#include <utility>

namespace stepscope {

FrameSettings FrameSettings::of(const LoopSettings& settings, std::string driver)
{
    return {.targetFps = settings.targetFps > 0 ? std::optional(settings.targetFps) : std::nullopt,
            .fixedTime = settings.fixedTime,
            .timeScale = settings.timeScale,
            .maxDelta = settings.maxDelta,
            .maxSteps = settings.maxSteps,
            .steady = settings.steady,
            .limiter = settings.limiter,
            .driver = std::move(driver)};
}

LoopSettings FrameSettings::toLoopSettings() const
{
    const LoopSettings defaults;
    return {.targetFps = targetFps.value_or(0),
            .fixedTime = fixedTime.value_or(defaults.fixedTime),
            .maxDelta = maxDelta,
            .maxSteps = maxSteps,
            .timeScale = timeScale.value_or(defaults.timeScale),
            .steady = steady,
            .limiter = limiter.value_or(defaults.limiter)};
}

Frame Frame::of(const FrameRecord& record, std::string driver)
{
    return {.number = record.frame,
            .time = record.time,
            .delta = record.delta,
            .fixedSteps = record.fixedSteps,
            .updateDelta = record.updateDelta,
            .alpha = record.alpha,
            .remainder = record.remainder,
            .dropped = record.dropped,
            .adjusted = record.adjusted,
            .costs = {record.fixedCost, record.updateCost, record.lateCost, record.renderCost, std::nullopt},
            .settings = FrameSettings::of(record.settings, std::move(driver)),
            .events = record.events};
}

std::optional<Duration> waitBetween(const Frame& frame, const Frame& next)
{
    if (!frame.cost(Cost::Update) || next.number != frame.number + 1 || next.events.has(FrameEvent::Start)
        || next.events.has(FrameEvent::Reset))
        return std::nullopt;
    Duration left = next.delta;
    for (const Cost phase : {Cost::Fixed, Cost::Update, Cost::Late, Cost::Render})
        left -= frame.cost(phase).value_or(Duration::zero());
    return std::max(left, Duration::zero());
}

} // namespace stepscope
