#include "game_profile.h"

#include "base/strings.h"

namespace stepscope {
namespace {

std::optional<std::string> recordedEngine(const Capture& capture, const FrameSettings& settings)
{
    const std::string told = lowered(capture.info.fact("engine"));
    for (const EngineSpec& engine : engines()) {
        const bool isOurs = &engine == engines().data();
        if (isOurs ? settings.isOwnLoop()
                   : told.starts_with(engine.name) || capture.info.format == engine.name)
            return std::string(engine.name);
    }
    return std::nullopt;
}

} // namespace

GameProfile GameProfile::completedFrom(const Capture& capture, FrameRange range) const
{
    GameProfile whole = *this;
    const FrameSettings recorded = range.empty() ? FrameSettings() : capture.settings(range.end - 1);
    if (!whole.engine)
        whole.engine = recordedEngine(capture, recorded);
    if (!whole.settings.fixedTime && recorded.fixedTime)
        whole.settings.fixedTime =
            std::clamp(*recorded.fixedTime, limits::minFixedTime, limits::maxFixedTime);
    if (!whole.settings.fixedTime && engine)
        whole.settings.fixedTime = engineNamed(*whole.engine).defaults.fixedTime;
    // A game that reports its step reports its cap too, if it has one.
    if (!whole.settings.targetFps && (recorded.targetFps || recorded.fixedTime))
        whole.settings.targetFps = recorded.targetFps.value_or(0);
    if (!whole.settings.lowLatency && !range.empty() && capture.value(series::lowLatency, range.end - 1) == 1)
        whole.settings.lowLatency = true;
    if (!whole.stepCost)
        whole.stepCost = recordedStepCost(capture, range);
    return whole;
}

ReplayOptions GameProfile::replayOptions() const
{
    ReplayOptions options{.overrides = settings, .extras = engineSettings};
    options.engine = engine.value_or(options.engine);
    options.overrides.targetFps.reset();
    options.overrides.limiter.reset();
    options.overrides.lowLatency.reset();
    // The nearest step that this engine takes.
    if (auto& step = options.overrides.fixedTime; step && engineNamed(options.engine).takesWholeRates)
        step = periodOf(std::max(std::round(toHertz(*step)), 1.0));
    return options;
}

std::optional<Duration> recordedStepCost(const Capture& capture, FrameRange range)
{
    const double steps = capture.total(series::fixedSteps, range);
    if (steps == 0 || !capture.knows(series::fixedCost))
        return std::nullopt;
    return fromMs(std::min(capture.total(series::fixedCost, range) / steps, toMs(limits::maxDuration)));
}

} // namespace stepscope
