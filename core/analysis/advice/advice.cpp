#include "advice.h"

#include "analysis/findings/finding_list.h"
#include "analysis/findings/kinds/bound.h"
#include "analysis/findings/kinds/kinds.h"
#include "analysis/statistics/average_rate.h"
#include "model/hitch_rule.h"
#include "step_advice.h"
#include "summary.h"

namespace stepscope {
namespace {

/// Explains as many of the worst as can be done quickly.
std::vector<OwnedHitch> explainedHitches(const Capture& capture, FrameRange range,
                                         const std::stop_token& stop)
{
    std::vector<OwnedHitch> hitches;
    {
        std::vector<Hitch> found = findHitches(capture, range, stop);
        hitches.reserve(found.size());
        for (Hitch& hitch : found)
            hitches.push_back({std::move(hitch)});
    }
    std::vector<Hitch*> worst;
    worst.reserve(hitches.size());
    for (OwnedHitch& owned : hitches)
        worst.push_back(&owned.hitch);
    constexpr std::size_t mostZonesToRead = 20'000'000;
    const std::size_t zonesAroundOne = (hitchNeighbours + 5) * capture.zones.size() / capture.size() + 1;
    const std::size_t count =
        std::min(std::clamp<std::size_t>(mostZonesToRead / zonesAroundOne, 50, Advice::mostHitchesListed),
                 worst.size());
    std::ranges::nth_element(worst, worst.begin() + static_cast<std::ptrdiff_t>(count), {},
                             [](const Hitch* hitch) { return std::pair(-hitch->excess(), hitch->index); });
    for (Hitch* hitch : std::span(worst).first(count)) {
        throwIfStopped(stop);
        explain(capture, *hitch);
    }
    return hitches;
}

/// A hitch that the user asked for is part of the pattern, and no change of settings.
std::size_t endOfSettings(const Capture& capture, FrameRange range)
{
    for (std::size_t change = capture.nextChange({range.begin + 1, range.end}); change < range.end;
         change = capture.nextChange({change + 1, range.end})) {
        if (!capture.tags(change).has(FrameTag::Hitch)
            || capture.settings(change) != capture.settings(range.begin))
            return change;
    }
    return range.end;
}

Findings findPatterns(Pacing& pacing, const std::stop_token& stop)
{
    Findings findings;
    if (!pacing.capture.info.sampled) {
        for (const auto find : {findFrameGeneration, findCoarseTimer, findUnevenCadence, findVsyncHalving,
                                findBursts, findDisplayStutter, findPeriodicHitches, findWarmUp}) {
            throwIfStopped(stop);
            find(pacing, findings);
        }
    }
    findSlowdowns(pacing, findings);
    return findings;
}

/// Returns what limits the longest stretch, and how its frames lie.
Overview judgePacing(const Capture& capture, FrameRange range, const GameProfile& stated, Advice& advice,
                     const std::stop_token& stop)
{
    std::vector<OwnedHitch> hitches = explainedHitches(capture, range, stop);
    const DisplayRole display = displayRoleOf(capture, capture.all());
    Overview overview = Overview::of(capture, range, hitches);
    const auto hitchFrom = [&](std::size_t index) {
        return std::ranges::lower_bound(hitches, index, {},
                                        [](const OwnedHitch& owned) { return owned.hitch.index; });
    };
    std::size_t longest = 0;
    for (FrameRange stretch{range.begin, range.begin}; stretch.end < range.end;) {
        stretch = {stretch.end, endOfSettings(capture, {stretch.end, range.end})};
        if (stretch.size() < (capture.info.sampled ? fewestFramesToJudge / 3 : fewestFramesToJudge))
            continue;
        Pacing pacing(capture, stretch, display, {hitchFrom(stretch.begin), hitchFrom(stretch.end)});
        if (pacing.blocks.empty())
            continue;
        const auto cap =
            stated.settings.targetFps ? stated.settings.targetFps : capture.settings(stretch.begin).targetFps;
        pacing.cap = cap > 0 ? cap : std::nullopt;
        Findings found = findPatterns(pacing, stop);
        if (stretch.size() > std::exchange(longest, std::max(longest, stretch.size()))) {
            // On a grid or in a pattern, a timer sets the frame times, whatever the load is.
            const bool isPaced = hasKind(found, FindingKind::CoarseTimer)
                || hasKind(found, FindingKind::VsyncHalving) || hasKind(found, FindingKind::UnevenCadence);
            overview.describe(pacing, isPaced ? Limit() : findLimit(pacing));
        }
        for (Finding& finding : found)
            mergeFinding(std::move(finding), advice.findings);
    }
    if (overview.limit.finding)
        advice.findings.push_back(*overview.limit.finding);
    findStrayHitches(capture, range, hitches, advice.findings);

    advice.hitchCount = hitches.size();
    std::erase_if(hitches, [](const OwnedHitch& owned) { return owned.hitch.evidence.empty(); });
    hitches.shrink_to_fit();
    advice.hitches = std::move(hitches);
    return overview;
}

} // namespace

std::vector<Hitch> Advice::longestHitches(std::size_t most) const
{
    std::vector<const Hitch*> ranked(hitches.size());
    std::ranges::transform(hitches, ranked.begin(), [](const OwnedHitch& owned) { return &owned.hitch; });
    std::ranges::stable_sort(ranked, std::greater(), &Hitch::delta);
    std::vector<Hitch> longest(std::min(ranked.size(), most));
    for (std::size_t i = 0; i < longest.size(); ++i)
        longest[i] = *ranked[i];
    return longest;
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
    Advice advice{.game = options.game.completedFrom(capture, range), .warnings = capture.info.allWarnings()};
    if (range.empty()) {
        advice.summary = Core::tr("There are no frames to judge.");
        return advice;
    }
    if (capture.info.sampled && !averageRateOfSamples(capture, range)) {
        advice.summary =
            Core::tr("The log holds only each period's longest frame, of up to {}, so it does not "
                     "tell the frame rate. Log the frame rate too, or record every frame.",
                     formatMs(toMs(Duration(capture.extremes(range).delta.max))));
        return advice;
    }
    if (!capture.info.sampled)
        judgeLoop(capture, range, options.game, advice, stop);
    const Overview overview = judgePacing(capture, range, options.game, advice, stop);
    rankFindings(advice.findings);
    advice.recommendation = recommend(advice.game, advice.findings, overview.sustainedFps);
    advice.summary = summarize(overview, advice.findings, advice.recommendation);

    if (options.withSweep && !capture.info.sampled && advice.game.settings.fixedTime)
        advice.sweep = sweepFor(capture, range, advice.game, advice.recommendation, stop);
    return advice;
}

} // namespace stepscope
