#include "limit.h"

#include "analysis/blame/contrast.h"
#include "base/median.h"
#include "base/strings.h"
#include "model/hitch_rule.h"

namespace stepscope {
namespace {

constexpr std::size_t framesToJudgeLoad = 400;
constexpr std::size_t framesToReadParts = 40;
/// A tool that cannot read a figure writes zeros.
constexpr double leastRealShare = 0.005;
/// The GPU is surely the limit only if its load is high at this quantile too.
constexpr double slackQuantile = 0.2;
/// The game's own work limits the rate when it fills this share of the frame, and a wait when it fills this.
constexpr double fillingWork = 0.85;
constexpr double fillingWait = 0.6;
/// Below this share of the frame outside the present call, an idle GPU does not point to the CPU.
constexpr double leastTimeOutsidePresent = 0.7;
/// Frames that usually lie nearer to their median than this are paced by a timer, and not by work.
constexpr double leastWorkNoise = 0.012;
/// The GPU limits the rate if, at this share of presents, it is still at work on the frame before.
constexpr double backloggedShare = 0.7;
constexpr double backlogSlack = 0.97;
/// Passing a frame to the GPU and back may take this share of it, or this long.
constexpr double handOverShare = 0.03;
constexpr double handOverMs = 0.1;

/// The mean of a series, as a share of the mean frame.
double shareOfFrame(const Pacing& pacing, SeriesId id, std::span<const std::size_t> frames)
{
    double sum = 0;
    double whole = 0;
    for (const std::size_t frame : frames) {
        if (const double ms = pacing.capture.valueExplaining(id, frame); !std::isnan(ms)) {
            sum += ms;
            whole += pacing.time(frame);
        }
    }
    return whole > 0 ? sum / whole : missingValue;
}

double backlogShareOf(const Capture& capture, std::span<const std::size_t> frames)
{
    const auto untilDone = capture.series.find(Measures::UntilGpuFinished);
    if (!untilDone || frames.empty())
        return 0;
    const auto isBacklogged = [&](std::size_t frame) {
        return frame > 0 && capture.value(*untilDone, frame - 1) >= backlogSlack * toMs(capture.delta(frame));
    };
    return static_cast<double>(std::ranges::count_if(frames, isBacklogged))
        / static_cast<double>(frames.size());
}

Limit limitByParts(const Pacing& pacing, const Blamer& blamer, std::span<const FrameRange> ranges)
{
    const std::vector<std::size_t> frames = ordinaryFramesOf(pacing, ranges, framesToReadParts);
    const FrameParts all = blamer.partsOf(frames);
    const std::vector<Part> parts = all.threadStates.empty() ? all.finest() : all.threadStates;
    double frameMs = 0;
    for (const std::size_t frame : frames)
        frameMs += toMs(pacing.capture.delta(frame)) / static_cast<double>(frames.size());
    if (parts.empty() || frameMs == 0)
        return {};
    // Threads work side by side, so their times do not add up.
    const bool areThreads = std::ranges::any_of(parts, [](const Part& part) {
        return part.kind == Part::Kind::Column && lowered(part.name).find("thread") != std::string::npos;
    });
    double work = 0;
    double waiting = 0;
    for (const Part& part : parts) {
        // The loop's Render phase holds the swap.
        const bool mayWait = part.isWait() || part.kind == Part::Kind::Gpu
            || (part.name == knownSeries[indexOf(series::renderCost)].label
                && pacing.capture.knows(series::renderCost));
        if (!mayWait)
            work = areThreads ? std::max(work, toMs(part.total) / frameMs) : work + toMs(part.time) / frameMs;
        waiting += part.category == ZoneCategory::Wait ? toMs(part.time) / frameMs : 0;
    }
    // A zone or a column may hide a wait. Only the hook sees whether the thread ran.
    const bool isInferred = all.threadStates.empty() && !pacing.capture.knows(series::updateCost);
    if (work >= fillingWork)
        return {.kind = Limit::Kind::Cpu,
                .basis = Limit::Basis::OwnWork,
                .share = std::min(work, 1.0),
                .isInferred = isInferred};
    if (waiting >= fillingWait)
        return {.kind = Limit::Kind::Wait, .basis = Limit::Basis::Waiting, .share = std::min(waiting, 1.0)};
    return {};
}

} // namespace

std::vector<std::size_t> ordinaryFramesOf(const Pacing& pacing, std::span<const FrameRange> ranges,
                                          std::size_t most)
{
    std::vector<std::size_t> frames = spreadOver(ranges, 2 * most);
    std::erase_if(frames, [&](std::size_t frame) { return !countsAsUsual(pacing.capture, frame); });
    std::ranges::stable_sort(frames, {}, [&](std::size_t frame) { return pacing.time(frame); });
    const auto quarter = std::ssize(frames) / 4;
    return {frames.begin() + quarter, frames.end() - quarter};
}

bool isGpuTimeBiased(const Capture& capture, std::span<const std::size_t> frames)
{
    return capture.info.recordedBy() == RecordedBy::Hook
        && 2 * valuesAt(capture, series::gpuBusy, frames).size() < frames.size();
}

Limit gpuShareOf(const Pacing& pacing, const Blamer& blamer, std::span<const FrameRange> ranges)
{
    const std::vector<std::size_t> frames = ordinaryFramesOf(pacing, ranges, framesToJudgeLoad);
    if (const double busy = shareOfFrame(pacing, series::gpuBusy, frames);
        busy > leastRealShare && !isGpuTimeBiased(pacing.capture, frames))
        return {.basis = Limit::Basis::GpuTime, .share = std::min(busy, 1.0)};
    const auto id = blamer.gpuLoad();
    if (!id)
        return {};
    const std::vector<double> percents = valuesAt(pacing.capture, *id, spreadOver(ranges, framesToJudgeLoad));
    const double load = medianOf(percents) / 100;
    if (load <= leastRealShare)
        return {};
    return {.basis = Limit::Basis::GpuLoad,
            .share = std::min(load, 1.0),
            .isInferred = quantileOf(percents, slackQuantile) / 100 < saturatedGpu};
}

bool takesTurnsWithGpu(const Pacing& pacing, std::span<const FrameRange> ranges)
{
    const std::vector<std::size_t> frames = ordinaryFramesOf(pacing, ranges, framesToJudgeLoad);
    const double gpu = shareOfFrame(pacing, series::gpuBusy, frames);
    const double slack = std::max(handOverShare, handOverMs / pacing.medianMs(ranges));
    return std::abs(shareOfFrame(pacing, series::present, frames) - gpu) < slack
        && std::abs(shareOfFrame(pacing, series::running, frames) + gpu - 1) < slack;
}

Limit loadLimitOf(const Pacing& pacing, const Blamer& blamer, std::span<const FrameRange> ranges)
{
    const Capture& capture = pacing.capture;
    const std::vector<std::size_t> frames = spreadOver(ranges, framesToJudgeLoad);
    if (frames.size() < (capture.info.sampled ? fewestSamplesToJudge : fewestFramesToJudge))
        return {};
    Limit gpu = gpuShareOf(pacing, blamer, ranges);
    if (gpu.share >= saturatedGpu) {
        gpu.kind = Limit::Kind::Gpu;
        // GPU time can read too high in this mode.
        if (gpu.basis == Limit::Basis::GpuTime)
            gpu.isInferred =
                lowered(capture.info.fact("present_mode")).find("legacy flip") != std::string::npos;
        return gpu;
    }
    if (const Limit own = limitByParts(pacing, blamer, ranges); own.kind != Limit::Kind::Unknown)
        return own;
    if (gpu.basis == Limit::Basis::None) {
        const double backlog = backlogShareOf(capture, frames);
        return backlog >= backloggedShare ? Limit{.kind = Limit::Kind::Gpu,
                                                  .basis = Limit::Basis::GpuCompletions,
                                                  .share = backlog,
                                                  .isInferred = true}
                                          : Limit();
    }
    const double usualMs = pacing.medianMs(ranges);
    const double unevenness =
        medianOf(frames, [&](std::size_t frame) { return std::abs(pacing.time(frame) / usualMs - 1); });
    const auto inPresent = capture.series.find(Measures::PresentCall);
    const bool waitsInPresent = shareOfFrame(pacing, series::cpuBusy, frames) < leastTimeOutsidePresent
        || shareOfFrame(pacing, series::present, frames) > 1 - leastTimeOutsidePresent
        || (inPresent && shareOfFrame(pacing, *inPresent, frames) > 1 - leastTimeOutsidePresent);
    if (gpu.share <= (gpu.basis == Limit::Basis::GpuTime ? idleGpuByTime : idleGpuByLoad) && !waitsInPresent
        && unevenness >= leastWorkNoise) {
        gpu.kind = Limit::Kind::Cpu;
        gpu.isInferred = true;
    }
    return gpu;
}

} // namespace stepscope
