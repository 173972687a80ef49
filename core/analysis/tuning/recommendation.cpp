#include "recommendation.h"

#include "analysis/findings/kinds/steps.h"

namespace stepscope {
namespace {

// The fastest first.
constexpr std::array shippedStepRates{240.0, 120.0, 90.0, 60.0, 50.0, 30.0, 20.0, 15.0, 10.0};
constexpr std::array shippedCaps{240.0, 144.0, 120.0, 90.0, 60.0, 30.0};

/// Giving up a third of the frames is no cure.
constexpr double leastShareOfRate = 0.67;

void cureSpiral(const GameProfile& game, Recommendation& advised)
{
    if (!game.stepCost || !game.settings.fixedTime)
        return;
    const auto loadAt = [&](double hertz) { return hertz * toSeconds(*game.stepCost); };
    if (loadAt(toHertz(*game.settings.fixedTime)) < worryingLoad)
        return;
    advised.cures = FindingKind::Spiral;
    const auto rate =
        std::ranges::find_if(shippedStepRates, [&](double hertz) { return loadAt(hertz) <= safeLoad; });
    if (rate != shippedStepRates.end()) {
        advised.fixedTime = periodOf(*rate);
        advised.interpolate = !game.interpolates;
    }
}

void lowerCap(const GameProfile& game, FindingKind bound, double sustainedFps, Recommendation& advised)
{
    const auto cap = std::ranges::find_if(shippedCaps, [&](double fps) { return fps <= sustainedFps; });
    if (cap == shippedCaps.end() || *cap >= game.settings.targetFps.value_or(0)
        || *cap < leastShareOfRate * sustainedFps)
        return;
    advised.targetFps = *cap;
    advised.cures = bound;
}

} // namespace

std::string Recommendation::codeFor(const EngineSpec& engine) const
{
    if (engine.code == nullptr)
        return {};
    return engine.code({.targetFps = targetFps, .fixedTime = fixedTime},
                       interpolate ? Interpolation::TurnOn : Interpolation::Unchanged);
}

Recommendation recommend(const GameProfile& game, std::span<const Finding> findings, double sustainedFps)
{
    const auto firstFault = [&](std::initializer_list<FindingKind> kinds) -> std::optional<FindingKind> {
        for (const Finding& finding : findings) {
            if (finding.severity == Severity::Fault && std::ranges::count(kinds, finding.kind) > 0)
                return finding.kind;
        }
        return std::nullopt;
    };
    Recommendation advised;
    if (firstFault({FindingKind::Spiral})) {
        cureSpiral(game, advised);
        if (advised.cures)
            return advised;
    }
    if (const auto bound = firstFault({FindingKind::GpuBound, FindingKind::CpuBound}))
        lowerCap(game, *bound, sustainedFps, advised);
    if (const auto judder = firstFault({FindingKind::Beat, FindingKind::IdleFrames})) {
        advised.interpolate = true;
        advised.cures = advised.cures.value_or(*judder);
    }
    return advised;
}

} // namespace stepscope
