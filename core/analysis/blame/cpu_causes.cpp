#include "contrast.h"

namespace stepscope {
namespace {

constexpr double realShaderBuildMs = 1;

// Shares of the excess.
constexpr double driverShare = 0.5;
constexpr double mentionedShare = 0.1;
constexpr double leastStateShare = 0.3;
/// With one rival on its core, a thread waits for as long as it runs. Its own work has not grown then.
constexpr double ownWorkShare = 0.35;
/// Reading much from a quick disk keeps the thread running for most of the time.
constexpr double largeReadShare = 0.15;
constexpr double largeReadKb = 1024;

/// Even a hard disk that seeks for every page moves this much, so less cannot account for a wait.
constexpr double slowestDiskKbPerMs = 1;

constexpr double stateShareOfSamples = 0.6;

bool settleOnCoreWait(Contrast& contrast, const Contrast::Cost& coreWait)
{
    // A sleep that is not seen to end looks longer for it.
    std::erase_if(contrast.blame.parts,
                  [](const Part& part) { return part.kind == Part::Kind::Function && part.isWait(); });
    return contrast.settle(Cause::Preempted, Clue::Kind::CoreWait, coreWait);
}

Contrast::Cost costIn(const Contrast& contrast, ZoneCategory category)
{
    return contrast.costOf(timeIn(category, contrast.slowParts), timeIn(category, contrast.usualParts));
}

Contrast::Cost unsampledTime(const Contrast& contrast)
{
    const FunctionTimes& slow = contrast.slowParts.functions;
    return slow.period > Duration::zero()
        ? contrast.costOf(toMs(slow.unsampled),
                          toMs(std::max(contrast.usualParts.functions.unsampled, Duration::zero())))
        : Contrast::Cost();
}

} // namespace

double timeIn(ZoneCategory category, const FrameParts& parts)
{
    double ms = 0;
    for (const Part& zone : parts.zones)
        ms += zone.category == category ? toMs(zone.time) : 0;
    return ms;
}

bool blameDriverWork(Contrast& contrast, double earlierShadersMs)
{
    using enum Clue::Kind;
    const Contrast::Cost uploads = costIn(contrast, ZoneCategory::Upload);
    const Contrast::Cost shaders = costIn(contrast, ZoneCategory::Shader);
    const bool hasBuilt = shaders.excess() + earlierShadersMs >= realShaderBuildMs
        || (shaders.usual == 0 && shaders.value + earlierShadersMs > 0);
    // A driver often leaves most of a shader's build to the first draw call that needs it, and a threaded one
    // makes the game wait for that in the present.
    const Contrast::Cost draws = hasBuilt ? contrast.cost(series::drawTime) : Contrast::Cost();
    const Contrast::Cost present =
        hasBuilt && isGpuSteady(contrast) ? contrast.cost(series::present) : Contrast::Cost();
    // It also builds shaders of its own, for fixed functions and for each new state.
    const Contrast::Cost stalls = contrast.cost(series::drawStall);
    const double stallShare = std::min(stalls.share, contrast.cost(series::running).share);
    const double shaderShare =
        shaders.share + std::max({draws.share, stallShare, 0.0}) + std::max(present.share, 0.0);
    if (std::max(uploads.share, shaderShare) < driverShare)
        return false;
    if (uploads.share > shaderShare)
        return contrast.settle(Cause::Upload, Uploads, uploads);
    if (!hasBuilt && shaders.share < driverShare)
        return contrast.infer(Cause::Shader, DrawStalls, stalls);
    if (shaders.excess() >= earlierShadersMs)
        contrast.settle(Cause::Shader, ShaderBuilds, shaders);
    else
        contrast.settle(Cause::Shader, EarlierShaderBuilds, {.value = earlierShadersMs});
    if (draws.share >= mentionedShare)
        contrast.note(DrawCalls, draws);
    if (present.share >= mentionedShare)
        contrast.note(PresentCall, present);
    contrast.blame.isInferred = shaders.share < driverShare;
    return true;
}

bool blameThreadState(Contrast& contrast)
{
    using enum Clue::Kind;
    const Contrast::Cost running = contrast.cost(series::running);
    if (!running.isKnown())
        return false;
    // A thread may wait for the GPU by spinning, or through another thread, and a software renderer takes its
    // core.
    const Contrast::Cost waits = costIn(contrast, ZoneCategory::Present);
    if (running.share - waits.share < driverShare && blameGpuTime(contrast))
        return true;
    // A threaded driver spins in any call that returns a value, until the GPU has done an earlier frame.
    if (blameEarlierGpuTime(contrast)) {
        contrast.note(Running, running);
        return true;
    }
    const Contrast::Cost coreWait = contrast.cost(series::coreWait);
    const Contrast::Cost blocked = contrast.cost(series::blocked);
    const Contrast::Cost present = contrast.cost(series::present);
    const Contrast::Cost read = contrast.cost(series::diskRead);
    const Contrast::Cost written = contrast.cost(series::diskWritten);

    // On a busy machine, a thread waits for a core after each of its sleeps, which are then the reason.
    const bool wakesLate = blocked.share >= mentionedShare && coreWait.share > blocked.share;
    const double asleep = blocked.share + (wakesLate ? coreWait.share : 0);
    const double largest = std::max({running.share, coreWait.share, asleep, present.share});
    const Contrast::Cost& moved = read.excess() >= written.excess() ? read : written;
    const bool explainsWait = moved.excess() > 0 && moved.excess() >= slowestDiskKbPerMs * blocked.excess();
    const bool isDisk =
        (explainsWait && (asleep == largest || coreWait.share == largest) && blocked.share > 0)
        || (blocked.share >= largeReadShare && read.excess() >= largeReadKb);
    if (!isDisk && largest < leastStateShare)
        return false;
    if (isDisk || asleep == largest) {
        contrast.settle(Cause::Blocked, Blocked, blocked);
        if (coreWait.share > blocked.share)
            contrast.note(CoreWait, coreWait);
        return !isDisk || contrast.infer(Cause::Disk, &moved == &read ? DiskRead : DiskWritten, moved);
    }
    if (coreWait.share == largest && running.share < ownWorkShare)
        return settleOnCoreWait(contrast, coreWait);
    if (present.share == largest) {
        contrast.settle(Cause::Unknown, PresentCall, present);
        return !isGpuSteady(contrast)
            || contrast.infer(Cause::Display, GpuSteady, contrast.cost(series::gpuBusy));
    }
    contrast.settle(Cause::Cpu, Running, running);
    if (const Contrast::Cost unsampled = unsampledTime(contrast); unsampled.share >= stateShareOfSamples)
        contrast.note(Unsampled, unsampled);
    return true;
}

bool blameSampledState(Contrast& contrast)
{
    const FunctionTimes& slow = contrast.slowParts.functions;
    const std::vector<Part>& parts = contrast.blame.parts;
    if (slow.frames == 0 || (!parts.empty() && parts.front().kind == Part::Kind::Function))
        return false;
    if (const Contrast::Cost coreWait =
            contrast.costOf(toMs(slow.coreWait), toMs(contrast.usualParts.functions.coreWait));
        coreWait.share >= stateShareOfSamples)
        return settleOnCoreWait(contrast, coreWait);
    const Contrast::Cost unsampled = unsampledTime(contrast);
    return unsampled.share >= stateShareOfSamples
        && contrast.settle(Cause::Cpu, Clue::Kind::Unsampled, unsampled);
}

} // namespace stepscope
