#include "advice.h"

#include "analysis/findings/kinds/kinds.h"
#include "analysis/findings/kinds/seen_display.h"
#include "analysis/hitches/average_rate.h"
#include "base/median.h"
#include "model/hitch_rule.h"
#include "step_advice.h"

#include <numeric>

namespace stepscope {
namespace {

constexpr std::size_t fewestHitchesExplained = 50;
constexpr std::size_t framesForSustainedRate = 20'000;
constexpr double sustainedShare = 0.9;

/// Explains as many of the worst as can be done quickly, those of play first.
void explainWorst(const Blamer& blamer, std::span<OwnedHitch> hitches, const std::stop_token& stop)
{
    constexpr std::size_t framesForOne = hitchNeighbours + 2;
    const std::size_t count = std::min(blamer.affordableFrames(fewestHitchesExplained * framesForOne,
                                                               Advice::mostHitchesListed * framesForOne)
                                           / framesForOne,
                                       hitches.size());
    std::vector<OwnedHitch*> worst(hitches.size());
    std::iota(worst.begin(), worst.end(), hitches.data());
    std::ranges::nth_element(worst, worst.begin() + static_cast<std::ptrdiff_t>(count), {},
                             [](const OwnedHitch* hitch) {
                                 return std::tuple(!isInPlay(*hitch), -hitch->excess(), hitch->index);
                             });
    for (Hitch* hitch : std::span(worst).first(count)) {
        throwIfStopped(stop);
        blamer.explain(*hitch);
    }
}

Findings findPatterns(Play& play, const std::stop_token& stop)
{
    Findings findings;
    const auto run = [&](std::initializer_list<void (*)(Play&, Findings&)> finders) {
        for (const auto find : finders) {
            throwIfStopped(stop);
            find(play, findings);
        }
    };
    if (play.capture.info.sampled)
        run({findCapChange, findFreezes, findSlowdowns});
    else
        run({findFrameGeneration, findCapChange, findAbsorbedFrames, findRateMismatch, findCoarseTimer,
             findUnevenCadence, findVsyncHalving, findDisplayStutter, findAnimationError, findOnset,
             findPeriodicHitches, suspectCapBehindBeat, findBursts, findWarmUp, findRepaidFrames,
             findSlowdowns, findQueuedFrames});
    return findings;
}

void judgeEachSetting(const Play& whole, const GameProfile& stated, Advice& advice,
                      const std::stop_token& stop)
{
    const std::size_t fewest = whole.capture.info.sampled ? fewestSamplesToJudge : fewestFramesToJudge;
    std::optional<Play> newest;
    for (auto first = whole.segments.begin(); first != whole.segments.end();) {
        const std::size_t end = endOfSettings(whole.capture, {first->frames.begin, whole.range.end});
        const auto last = std::find_if(first + 1, whole.segments.end(),
                                       [end](const Segment& segment) { return segment.frames.begin >= end; });
        const std::span<const Segment> segments(std::exchange(first, last), last);
        Play play = segments.size() == whole.segments.size()
            ? whole
            : Play(whole.pacing, whole.blamer, segments, whole.hitches, stated.settings.targetFps);
        if (play.frameCount < fewest || end - play.range.begin < fewest)
            continue;
        play.display = stated.display.completedFrom(seenDisplayOf(play));
        for (Finding& finding : findPatterns(play, stop))
            mergeFinding(std::move(finding), advice.findings);
        newest.emplace(std::move(play));
    }
    if (newest) {
        advice.game.display = newest->display;
        advice.latency = LatencyModel::of(*newest, advice.game, advice.judgesSteps);
    }
}

void leaveStepsToScene(Findings& findings)
{
    for (Finding& finding : findings) {
        if (finding.kind == FindingKind::Beat || finding.kind == FindingKind::IdleFrames) {
            finding.severity = Severity::Note;
            finding.traits.insert(Trait::InScene);
        }
    }
}

void judgePlay(Play& play, const AdviceOptions& options, Advice& advice, const std::stop_token& stop)
{
    for (const FrameRange range : play.capture.info.sampled ? std::vector<FrameRange>() : play.ranges)
        judgeLoop(play.blamer, range, options.game, advice, stop);
    if (options.showsScene)
        leaveStepsToScene(advice.findings);
    judgeEachSetting(play, options.game, advice, stop);
    findStrayHitches(play, advice.findings);

    // On a grid, a timer or the display sets the frame times, whatever the load is.
    Limit limit = limitOf(play);
    if (limit.isInferred && limit.kind == Limit::Kind::Cpu
        && (hasKind(advice.findings, FindingKind::CoarseTimer)
            || hasKind(advice.findings, FindingKind::VsyncHalving)))
        limit = {};
    findBounds(play, limit, advice.findings);
    findMachineNotes(play, advice.findings);
    advice.usualFrame = usualFrameOf(play, limit);
    advice.verdict = verdictOn(play, limit, advice.findings);
}

double sustainedFpsOf(const Play& play)
{
    const auto timeOf = [&](std::size_t index) { return play.pacing.time(index); };
    return 1000 / quantileOf(eachOf(spreadOver(play.ranges, framesForSustainedRate), timeOf), sustainedShare);
}

} // namespace

bool isInPlay(const OwnedHitch& hitch)
{
    return hitch.owner != FindingKind::RecordingStart && hitch.owner != FindingKind::Loading
        && hitch.owner != FindingKind::Idling;
}

std::vector<OwnedHitch> Advice::longestHitches(std::size_t most) const
{
    std::vector<const OwnedHitch*> ranked(hitches.size());
    std::iota(ranked.begin(), ranked.end(), hitches.data());
    std::ranges::stable_sort(ranked, std::greater(), [](const OwnedHitch* hitch) {
        return std::pair(isInPlay(*hitch), hitch->delta);
    });
    ranked.resize(std::min(ranked.size(), most));
    return eachOf(ranked, [](const OwnedHitch* hitch) { return *hitch; });
}

const SweepPoint* Advice::recommendedPoint() const
{
    const auto step =
        recommendation.fixedTime ? recommendation.fixedTime : game.replayOptions().overrides.fixedTime;
    // The game's own cap is in the frame times already.
    const auto found = std::ranges::find_if(sweep, [&](const SweepPoint& point) {
        return point.fixedTime == step && point.cap == recommendation.targetFps.value_or(0);
    });
    return found == sweep.end() ? nullptr : &*found;
}

Advice advise(const Capture& capture, FrameRange range, const AdviceOptions& options,
              const std::stop_token& stop)
{
    Advice advice{.recordedBy = capture.info.recordedBy(),
                  .isSampled = capture.info.sampled,
                  .isModelled = capture.described(series::latency).isModelled,
                  .hasIdleFrames = capture.count(FrameTag::Idle, range) > 0,
                  .game = options.game.completedFrom(capture, range),
                  .warnings = capture.info.allWarnings()};
    if (range.empty())
        return advice;
    if (capture.info.sampled && !averageRateOfSamples(capture, range)) {
        advice.longestSample = Duration(capture.extremes(range).delta.max);
        return advice;
    }
    advice.judgesSteps = !capture.info.sampled && advice.game.settings.fixedTime
        && capture.info.fact("fixed_update") != "none";

    const Pacing pacing(capture, range, stop);
    const Blamer blamer(capture);
    advice.hasSamples = !capture.samples.empty();
    advice.whyNoGpuTime = capture.info.fact("gpu_time");
    advice.hasCosts = advice.hasSamples || !capture.zones.empty()
        || std::ranges::any_of(capture.seriesWithValues(),
                               [&](SeriesId id) { return capture.series[id].role == SeriesRole::Cost; });
    advice.segments = findSegments(pacing, blamer, options.game.settings.targetFps, stop);
    std::vector<OwnedHitch> hitches =
        eachOf(pacing.hitches, [](const Hitch& hitch) { return OwnedHitch{hitch}; });
    findInterruptionNotes(pacing, advice.segments, hitches, advice.findings);
    explainWorst(blamer, hitches, stop);

    double sustainedFps = 0;
    if (!playOf(advice.segments).empty()) {
        Play play(pacing, blamer, advice.segments, hitches, options.game.settings.targetFps);
        judgePlay(play, options, advice, stop);
        sustainedFps = sustainedFpsOf(play);
    }
    rankFindings(advice.findings);
    advice.recommendation = recommend(advice.game, advice.findings, sustainedFps);
    advice.recommendation.expected = expectedOf(advice.recommendation, advice.latency);
    advice.hitchCount = hitches.size();
    std::ranges::copy_if(hitches, std::back_inserter(advice.hitches), &Hitch::isExplained);

    if (options.withSweep && advice.judgesSteps)
        advice.sweep = sweepFor(capture, range, advice.game, advice.recommendation, advice.latency, stop);
    if (options.withSweep)
        advice.displaySweep = displaySweepFor(advice.latency, advice.recommendation, stop);
    return advice;
}

} // namespace stepscope
