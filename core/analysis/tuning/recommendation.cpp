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

void matchRefresh(const GameProfile& game, const Finding& mismatch, Recommendation& advised)
{
    advised.targetFps = mismatch[Figure::CapFps];
    advised.sync = SyncMode::Vsync;
    advised.lowLatency = game.runsOurLoop() && game.settings.lowLatency != true;
    advised.cures = mismatch.kind;
}

void emptyQueue(const GameProfile& game, const Finding& queue, Recommendation& advised)
{
    const DisplayOptions& display = game.display;
    const bool isBehindGpu = queue.has(Trait::BehindGpu);
    if (isBehindGpu && queue.severity != Severity::Fault
        && 2 * queue[Figure::WaitMs] < queue[Figure::UsualMs])
        return;
    if (!isBehindGpu)
        advised.sync = display.sync.value_or(SyncMode::Vsync);
    else if (display.sync == SyncMode::Mailbox && display.refreshRate
             && display.refreshRate < queue[Figure::CapFps])
        advised.sync = SyncMode::Vsync; // the display takes no more frames than that anyway
    // At a fixed refresh rate, a cap under it would stutter. Behind the GPU, a cap works in any engine, and
    // our own low latency costs fewer frames.
    if (advised.sync ? advised.sync == SyncMode::Vrr : !game.runsOurLoop())
        advised.targetFps = advised.targetFps.value_or(queue[Figure::CapFps]);
    else if (game.settings.lowLatency != true)
        advised.lowLatency = true;
    if (advised.targetFps || advised.lowLatency)
        advised.cures = advised.cures.value_or(queue.kind);
    else
        advised.sync.reset();
}

} // namespace

GameChanges Recommendation::changesTo(const GameProfile& game) const
{
    return {.settings = {.targetFps = targetFps,
                         .fixedTime = fixedTime,
                         .lowLatency = lowLatency ? std::optional(true) : std::nullopt},
            .interpolation = interpolate ? Interpolation::TurnOn : Interpolation::Unchanged,
            .sync = sync,
            .refreshRate = game.display.refreshRate};
}

std::string Recommendation::codeFor(const EngineSpec& engine, const GameProfile& game) const
{
    return engine.code == nullptr ? std::string() : engine.code(changesTo(game));
}

std::optional<DisplayPoint> expectedOf(const Recommendation& advised, const LatencyModel& model)
{
    const DisplayChoice now = model.now.choice;
    const DisplayChoice choice{.cap = advised.targetFps.value_or(now.cap),
                               .sync = advised.sync.value_or(now.sync),
                               .lowLatency = advised.lowLatency || now.lowLatency};
    const bool interpolates = advised.interpolate || model.game.interpolates;
    if (!advised.changesAnything() || !model.givesFigures())
        return std::nullopt;
    if (choice != now || advised.fixedTime)
        return model.run(choice, advised.fixedTime, interpolates);
    DisplayPoint point = model.now;
    if (advised.interpolate && model.waitsForSteps)
        point.inputLatencyMs += toMs(*model.game.settings.fixedTime) / 2;
    return point;
}

Recommendation recommend(const GameProfile& game, std::span<const Finding> findings, double sustainedFps)
{
    const auto firstFault = [&](std::initializer_list<FindingKind> kinds) -> std::optional<FindingKind> {
        for (const Finding& finding : findings) {
            if ((finding.severity == Severity::Fault || finding.has(Trait::InScene))
                && std::ranges::count(kinds, finding.kind) > 0)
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
    const auto mismatch = std::ranges::find(findings, FindingKind::RateMismatch, &Finding::kind);
    const auto queue = std::ranges::find(findings, FindingKind::QueuedFrames, &Finding::kind);
    if (mismatch != findings.end() && !advised.cures && game.display.refreshRate)
        matchRefresh(game, *mismatch, advised);
    else if (queue != findings.end() && (queue->has(Trait::BehindGpu) || game.display.refreshRate))
        emptyQueue(game, *queue, advised);
    advised.keepsSync = advised.sync == game.display.sync;
    if (const auto judder = firstFault({FindingKind::Beat, FindingKind::IdleFrames})) {
        advised.interpolate = true;
        advised.cures = advised.cures.value_or(*judder);
    }
    return advised;
}

} // namespace stepscope
