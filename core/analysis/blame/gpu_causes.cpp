#include "base/median.h"
#include "contrast.h"

namespace stepscope {
namespace {

/// The GPU works behind the CPU, so a slow frame on it may hold up a present this much later.
constexpr std::size_t gpuLagFrames = 2;

// Shares of the excess.
constexpr double causingShare = 0.5;
constexpr double partialShare = 0.25;
/// The GPU is not blamed for a frame unless it worked for this share of it.
constexpr double leastGpuFill = 0.6;
/// Growth that makes a frame miss a refresh, which costs a whole one.
constexpr double refreshMissGrowth = 1.25;

/// A whole number of frame generation's bunches.
constexpr std::size_t bunchedPresents = 12;

/// What is left of the GPU's excess in an earlier frame, once the frames since have paid for some of it.
bool gpuHeldUp(const Contrast& contrast, const Contrast::Cost& gpu, std::size_t framesBack)
{
    double share = gpu.share;
    for (std::size_t back = 1; back <= framesBack && !contrast.hitch->isOnDisplay; ++back) {
        const double earlierMs = toMs(contrast.capture.delta(contrast.hitch->index - back));
        share -= std::max((earlierMs - contrast.usualMs) / contrast.excessMs(), 0.0);
    }
    return share >= causingShare && gpu.value >= leastGpuFill * contrast.slowMs;
}

std::size_t framesToLookBack(const Contrast& contrast)
{
    return contrast.hitch != nullptr ? std::min(contrast.hitch->index, gpuLagFrames) : 0;
}

} // namespace

bool blameGpuTime(Contrast& contrast)
{
    for (std::size_t back = 0; back <= framesToLookBack(contrast); ++back) {
        Contrast::Cost gpu = contrast.cost(series::gpuBusy, back);
        // The hook may have no time for the usual frames, in which the GPU took no longer than they did.
        if (std::isnan(gpu.usual) && contrast.hitch != nullptr)
            gpu.share = contrast.costOf(gpu.value, contrast.usualMs).share;
        const bool missedRefresh = contrast.hitch != nullptr && contrast.hitch->isOnDisplay
            && gpu.value > contrast.usualMs && gpu.value > refreshMissGrowth * gpu.usual;
        if (gpuHeldUp(contrast, gpu, back))
            return contrast.settle(Cause::Gpu, Clue::Kind::GpuBusy, gpu);
        if (missedRefresh)
            return contrast.infer(Cause::Gpu, Clue::Kind::GpuBusy, gpu);
    }
    return false;
}

bool blameEarlierGpuTime(Contrast& contrast)
{
    for (std::size_t back = 1; back <= framesToLookBack(contrast); ++back) {
        if (const Contrast::Cost gpu = contrast.cost(series::gpuBusy, back); gpuHeldUp(contrast, gpu, back))
            return contrast.infer(Cause::Gpu, Clue::Kind::GpuBusy, gpu);
    }
    return false;
}

bool isGpuSteady(const Contrast& contrast)
{
    if (10 * valuesAt(contrast.capture, series::gpuBusy, contrast.slow).size() < 9 * contrast.slow.size())
        return false;
    for (std::size_t back = 0; back <= framesToLookBack(contrast); ++back) {
        const Contrast::Cost gpu = contrast.cost(series::gpuBusy, back);
        // Work that only just outgrows a refresh loses a whole one.
        if (!gpu.isKnown() || gpu.share >= partialShare || gpu.value >= idleGpuByTime * contrast.usualMs)
            return false;
    }
    return true;
}

bool blameBesideGpuTime(Contrast& contrast)
{
    const Contrast::Cost gpu = contrast.cost(series::gpuBusy);
    const Contrast::Cost cpu = contrast.cost(series::cpuBusy);
    if (!gpu.isKnown() || gpu.usual == 0)
        return false;
    if (gpu.value >= leastGpuFill * contrast.slowMs && gpu.share >= partialShare)
        return contrast.settle(Cause::Unknown, Clue::Kind::GpuBusy, gpu);
    // PresentMon's CPU time is whatever is not inside the present call, so it proves nothing by itself.
    if (!cpu.isKnown() || cpu.share >= causingShare)
        return contrast.infer(Cause::Cpu, Clue::Kind::GpuSteady, gpu);
    contrast.note(Clue::Kind::GpuSteady, gpu);
    if (cpu.share <= partialShare)
        contrast.infer(
            Cause::Display, Clue::Kind::PresentCall,
            {.value = contrast.slowMs - cpu.value, .usual = std::max(contrast.usualMs - cpu.usual, 0.0)});
    return true;
}

bool blameByGpuCompletions(Contrast& contrast)
{
    const Capture& capture = contrast.capture;
    const auto untilDone = capture.series.find(Measures::UntilGpuFinished);
    const auto inPresent = capture.series.find(Measures::PresentCall);
    if (contrast.hitch == nullptr || !untilDone || !inPresent || contrast.usual.empty())
        return false;
    // From a present, or from when the frame before was finished if that is later, the GPU works on it alone.
    const auto gpuAfterPresent = [&](std::size_t index) {
        const double own = capture.value(*untilDone, index);
        const double last = index > 0 ? capture.value(*untilDone, index - 1) : 0;
        return own > 0 && last > 0 ? own - std::max(last - toMs(capture.delta(index)), 0.0) : 0;
    };
    const Contrast::Cost own = contrast.cost(*untilDone);
    const Contrast::Cost last = contrast.cost(*untilDone, 1);
    const Contrast::Cost presenting = contrast.cost(*inPresent, 1);
    if (const bool hasBoth = own.value > 0 && last.value > 0; !hasBoth || !presenting.isKnown())
        return false;
    const double usualMs = medianOf(contrast.usual, gpuAfterPresent);
    double largestShare = 0;
    for (std::size_t back = 0; back <= framesToLookBack(contrast); ++back) {
        const Contrast::Cost gpu = contrast.costOf(gpuAfterPresent(contrast.hitch->index - back), usualMs);
        largestShare = std::max(largestShare, gpu.share);
        if (back > 0 && gpuHeldUp(contrast, gpu, back))
            return contrast.infer(Cause::Gpu, Clue::Kind::GpuAfterPresent, gpu);
    }
    if (largestShare >= partialShare)
        return false;
    if (presenting.share >= causingShare)
        return contrast.infer(Cause::Display, Clue::Kind::PresentCall, presenting);
    // Where presents are paced, a full GPU is at work on later frames, though it has finished this one.
    if (contrast.cost(series::gpuLoad).usual >= 100 * saturatedGpu
        && last.usual < leastGpuFill * contrast.usualMs)
        return false;
    const double idleMs = contrast.slowMs - last.value;
    return idleMs >= causingShare * contrast.excessMs() && presenting.share < partialShare
        && contrast.infer(Cause::Cpu, Clue::Kind::GpuDoneEarlier, {.value = idleMs});
}

bool blameGpuLoad(Contrast& contrast, SeriesId load)
{
    const Contrast::Cost percent = contrast.cost(load);
    if (!percent.isKnown() || percent.value <= 0 || percent.usual <= 0)
        return false;
    if (percent.value >= 100 * saturatedGpu)
        return contrast.infer(Cause::Gpu, Clue::Kind::GpuLoad, percent);
    // Whatever else holds the frames up, the GPU's load falls with the rate.
    if (percent.value <= 100 * idleGpuByLoad && percent.value < percent.usual)
        contrast.note(Clue::Kind::GpuLoad, percent);
    return false;
}

void blameDisplay(Contrast& contrast)
{
    const Capture& capture = contrast.capture;
    const std::size_t end = std::min(contrast.hitch->index + 2, capture.size());
    if (contrast.hitch->isAmongBunches && end > bunchedPresents) {
        // Under frame generation, a slow frame of the game's own is seen only here.
        const double lateMs = toMs(capture.time(end - 1) - capture.time(end - 1 - bunchedPresents))
            - bunchedPresents * contrast.usualMs;
        if (lateMs >= causingShare * contrast.excessMs()) {
            contrast.note(Clue::Kind::LatePresents, {.value = lateMs});
            return;
        }
    }
    // Back to the frame that was shown before it, and those that were queued then.
    const std::size_t shown = capture.firstAfter(contrast.hitch->time - contrast.hitch->delta);
    const MinMax presents = capture.extremes({shown - std::min(shown, gpuLagFrames), end}).delta;
    const double longestMs = presents.empty() ? 0 : toMs(Duration(presents.max));
    if (!contrast.hitch->isAmongBunches && longestMs - contrast.usualMs >= causingShare * contrast.excessMs())
        return;
    contrast.settle(Cause::Display, Clue::Kind::EvenPresents, {.value = longestMs});
}

} // namespace stepscope
