#include "verdict.h"

#include "analysis/segments/caps.h"
#include "analysis/segments/limit.h"

namespace stepscope {
namespace {

/// One cap holds the play if it holds this share of the time, and nothing runs clearly faster.
constexpr double heldShare = 0.8;
/// Any other limit is the play's from this share.
constexpr double prevailingShare = 0.6;

constexpr std::size_t fewestFramesForParts = 10;
constexpr std::size_t mostFramesForParts = 200;
constexpr std::size_t mostUsualParts = 10;
constexpr double leastPartShare = 0.01;
/// A game has far more functions than zones.
constexpr double leastFunctionShare = 0.002;

/// Play is rough from this much felt time in each second, or with one stop this long.
constexpr double roughMsPerSecond = 25;
constexpr std::chrono::milliseconds roughStop{250};

double secondsWhere(const Play& play, const auto& holds)
{
    double seconds = 0;
    for (const Segment& segment : play.segments)
        seconds += holds(segment) ? toSeconds(segment.time.length()) : 0;
    return seconds;
}

bool isAtCap(const Segment& segment, double cap)
{
    return std::abs(segment.limit.capFps.value_or(0) / cap - 1) < 2 * sameLevel;
}

double secondsAtCap(const Play& play, double cap)
{
    return secondsWhere(play, [cap](const Segment& segment) { return isAtCap(segment, cap); });
}

Limit longestCapOf(const Play& play)
{
    return std::ranges::max_element(play.segments, {},
                                    [](const Segment& segment) {
                                        return std::pair(segment.limit.capFps.has_value(),
                                                         segment.time.length());
                                    })
        ->limit;
}

Limit capLimitOf(const Play& play)
{
    Limit limit = longestCapOf(play);
    const double cap = limit.capFps.value_or(0);
    const bool hasOther = std::ranges::any_of(play.segments, [&](const Segment& segment) {
        return !isAtCap(segment, cap) && (segment.limit.capFps || segment.averageFps > cap);
    });
    const double fps = play.pacing.averageFps(play.ranges);
    limit.capFps = !hasOther && secondsAtCap(play, cap) >= heldShare * play.seconds
        ? std::optional(std::max(limit.nominalFps, fps))
        : std::nullopt;
    return limit;
}

Smoothness smoothnessOf(const Play& play, const PlayVerdict& verdict, std::span<const Finding> findings)
{
    double feltMs = 0;
    bool isFelt = false;
    for (const Finding& finding : findings) {
        // A rate that is only off its cap, or near a spiral, may be even all the same.
        const bool isOfRate = finding.kind == FindingKind::MissedCap || finding.kind == FindingKind::GpuBound
            || finding.kind == FindingKind::CpuBound || finding.kind == FindingKind::QueuedFrames
            || (finding.kind == FindingKind::Spiral && finding[Figure::SharePct] < 100);
        if (finding.severity == Severity::Fault && !isOfRate) {
            isFelt = true;
            feltMs += finding.feltMs;
        }
    }
    Duration worst{};
    for (const Segment& segment : play.segments) {
        isFelt = isFelt || (segment.limit.capFps && segment.averageFps < (1 - sameLevel) * lowestSmoothFps);
        for (const Hitch& hitch : hitchesIn(play.hitches, segment.frames))
            worst = std::max(worst, hitch.excess());
    }
    if (verdict.averageFps < lowestSmoothFps || worst >= roughStop
        || (isFelt && feltMs >= roughMsPerSecond * play.seconds))
        return Smoothness::Rough;
    // On a ramp, a hitch may stand far above the usual frame and little above its neighbours.
    if (isFelt || worst >= alwaysFeltExcess
        || (verdict.hitches > 0
            && toMs(verdict.longestHitch - alwaysFeltExcess) >= play.pacing.medianMs(play.ranges)))
        return Smoothness::Noticeable;
    return verdict.isJudged && !play.capture.info.sampled ? Smoothness::Smooth : Smoothness::Unknown;
}

} // namespace

Limit limitOf(const Play& play)
{
    const auto isCapped = [](const Segment& segment) { return segment.limit.kind == Limit::Kind::Cap; };
    if (secondsWhere(play, isCapped) >= prevailingShare * play.seconds
        && std::ranges::any_of(play.segments, isCapped))
        return capLimitOf(play);
    for (const Limit::Kind kind : {Limit::Kind::Gpu, Limit::Kind::Cpu, Limit::Kind::Wait}) {
        std::vector<FrameRange> ranges;
        const double seconds = secondsWhere(play, [&](const Segment& segment) {
            if (segment.limit.kind == kind)
                ranges.push_back(segment.frames);
            return segment.limit.kind == kind;
        });
        if (!ranges.empty() && seconds >= prevailingShare * play.seconds)
            return loadLimitOf(play.pacing, play.blamer, ranges);
    }
    return gpuShareOf(play.pacing, play.blamer, play.ranges);
}

UsualFrame usualFrameOf(const Play& play, const Limit& limit)
{
    const std::vector<std::size_t> frames = ordinaryFramesOf(
        play.pacing, play.ranges, play.blamer.affordableFrames(fewestFramesForParts, mostFramesForParts));
    UsualFrame usual{.time = fromMs(play.pacing.medianMs(play.ranges)),
                     .parts = play.blamer.partsOf(frames).finest()};
    if (const auto gpu =
            Frame::valueAs<Duration>(averageOf(play.capture, series::gpuBusy, frames, Average::Median));
        gpu > Duration::zero() && !isGpuTimeBiased(play.capture, frames))
        usual.gpuTime = gpu;
    std::erase_if(usual.parts, [&](const Part& part) {
        return part.time
            < partOf(usual.time, part.kind == Part::Kind::Function ? leastFunctionShare : leastPartShare)
            || (limit.kind == Limit::Kind::Cap && part.isWait()
                && part.series != play.capture.series[series::coreWait].key);
    });
    usual.parts.resize(std::min(usual.parts.size(), mostUsualParts));
    // The frame waits for a GPU that limits it.
    if (usual.gpuTime && limit.kind == Limit::Kind::Gpu) {
        const std::string& key = play.capture.series[series::gpuBusy].key;
        usual.parts.push_back({.kind = Part::Kind::Gpu,
                               .name = key,
                               .series = key,
                               .time = *usual.gpuTime,
                               .total = *usual.gpuTime});
        std::ranges::stable_sort(usual.parts, std::greater(), &Part::time);
    }
    return usual;
}

PlayVerdict verdictOn(const Play& play, const Limit& limit, std::span<const Finding> findings)
{
    const Capture& capture = play.capture;
    PlayVerdict verdict{.limit = limit,
                        .averageFps = play.pacing.averageFps(play.ranges),
                        .frames = play.frameCount,
                        .isJudged = play.frameCount
                            >= (capture.info.sampled ? fewestSamplesToJudge : fewestFramesToJudge)};
    for (const FrameRange range : play.ranges) {
        for (const Hitch& hitch : hitchesIn(play.hitches, range)) {
            ++verdict.hitches;
            if (hitch.blame.has(Clue::Kind::EvenDisplay) && hitch.excess() < alwaysFeltExcess)
                continue;
            ++verdict.seenHitches;
            verdict.gaps += hitch.isOnDisplay ? 1U : 0U;
            verdict.longestHitch = std::max(verdict.longestHitch, hitch.delta);
        }
    }
    if (limit.kind == Limit::Kind::Cap && !limit.capFps) {
        const Limit longest = longestCapOf(play);
        const double cap = longest.capFps.value_or(0);
        if (cap >= verdict.averageFps && secondsAtCap(play, cap) >= prevailingShare * play.seconds)
            verdict.partialCapFps = std::max(longest.nominalFps, verdict.averageFps);
    }
    if (const auto low = capture.series.find(Measures::OnePercentLow); low && capture.info.sampled) {
        if (const double fps =
                averageOf(capture, *low, spreadOver(play.ranges, mostFramesForParts), Average::Median);
            fps > 0)
            verdict.onePercentLowFps = fps;
        verdict.lowestOnePercentLowFps = std::ranges::min(
            eachOf(play.ranges, [&](FrameRange range) { return capture.range(*low, range).min; }));
    }
    verdict.neverShownPercent = play.neverShownPercent();
    verdict.smoothness = smoothnessOf(play, verdict, findings);
    return verdict;
}

} // namespace stepscope
