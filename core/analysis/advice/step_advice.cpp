#include "step_advice.h"

#include "analysis/findings/finding_list.h"
#include "analysis/findings/kinds/steps.h"
#include "analysis/statistics/distribution.h"

#include <map>

namespace stepscope {
namespace {

/// Frames are uneven if the slowest fifth is this much slower than the quickest fifth.
constexpr double unevenSpread = 1.45;

template <typename Visitor>
void forEachStretch(const Capture& capture, FrameRange range, const std::stop_token& stop, Visitor visit)
{
    for (std::size_t begin = range.begin; begin < range.end;) {
        throwIfStopped(stop);
        const std::size_t end = capture.nextChange({begin + 1, range.end});
        const Distribution frames(capture, {begin, end}, stop);
        if (frames.count() > 0 && !capture.frame(begin).events.has(FrameEvent::Pause))
            visit(Stretch{.capture = capture,
                          .range = {begin, end},
                          .settings = capture.settings(begin),
                          .medianDelta = fromMs(frames.percentile(0.5)),
                          .isUneven = frames.percentile(0.8) > unevenSpread * frames.percentile(0.2)});
        begin = end;
    }
}

void keep(std::optional<Finding> finding, Findings& findings)
{
    if (finding)
        mergeFinding(std::move(*finding), findings);
}

Findings judgeSteps(const Capture& stepped, FrameRange range, std::optional<Duration> stepCost,
                    const std::stop_token& stop, Advice& advice)
{
    Findings findings;
    forEachStretch(stepped, range, stop, [&](Stretch stretch) {
        // Over a few steps, one that the system held up would pass for the cost of all.
        constexpr double fewestStepsToCost = 10;
        stretch.stepCost = stepCost;
        if (!stepCost && stepped.total(series::fixedSteps, stretch.range) >= fewestStepsToCost)
            stretch.stepCost = recordedStepCost(stepped, stretch.range);
        if (const auto load = stretch.simulationLoad())
            advice.headroomPercent = std::min(100 * (1 - *load), advice.headroomPercent.value_or(100));
        keep(findSpiral(stretch), findings);
        keep(findDroppedTime(stretch), findings);
        if (const auto rates = advice.game.interpolates ? std::nullopt : Rates::of(stretch)) {
            keep(findBeat(stretch, *rates), findings);
            keep(findIdleFrames(stretch, *rates), findings);
        }
    });
    return findings;
}

/// A replay numbers its own rows and leaves generated frames out, so point its findings back at the
/// capture's.
void renumber(Findings& findings, const Capture& capture, FrameRange range)
{
    std::map<std::int64_t, std::int64_t> numberOfRow;
    for (const Finding& finding : findings) {
        for (const std::int64_t row : finding.frames)
            numberOfRow[row] = row;
    }
    std::int64_t row = 0;
    auto next = numberOfRow.begin();
    capture.forEach(range, [&](const Frame& frame) {
        if (!frame.tags.has(FrameTag::Generated) && next != numberOfRow.end() && ++row == next->first)
            (next++)->second = frame.number;
    });
    for (Finding& finding : findings) {
        for (std::int64_t& frame : finding.frames)
            frame = numberOfRow[frame];
        const Duration start = capture.span(range.begin).from;
        finding.place = {finding.place.from + start, finding.place.to + start};
    }
}

/// Naming the engine of a game that reported its own steps, or the step that it has, changes nothing.
bool describesAnotherLoop(const GameProfile& stated, const FrameSettings& recorded)
{
    SettingOverrides others = stated.replayOptions().overrides;
    if (others.fixedTime && recorded.fixedTime
        && std::abs(fractionOf(*others.fixedTime, *recorded.fixedTime) - 1) < 1e-5)
        others.fixedTime.reset();
    const bool isOtherEngine = stated.engine && *stated.engine != ReplayOptions().engine
        && (recorded.isOwnLoop() || recorded.driver == "replay");
    return isOtherEngine || others != SettingOverrides{} || !stated.engineSettings.empty();
}

} // namespace

void judgeLoop(const Blamer& blamer, FrameRange range, const GameProfile& stated, Advice& advice,
               const std::stop_token& stop)
{
    const Capture& capture = blamer.capture();
    const bool hasSteps = capture.knows(series::fixedSteps);
    Findings found;
    if (advice.judgesSteps && hasSteps && !describesAnotherLoop(stated, capture.settings(range.end - 1))) {
        found = judgeSteps(capture, range, stated.stepCost, stop, advice);
    } else if (advice.judgesSteps && advice.game.settings.fixedTime) {
        const Capture replayed = replay(capture, range, advice.game.replayOptions(), stop);
        found = judgeSteps(replayed, replayed.all(), advice.game.stepCost, stop, advice);
        renumber(found, capture, range);
    }
    for (Finding& finding : found)
        mergeFinding(std::move(finding), advice.findings);

    if (!(stated.settings.targetFps > 0) && !hasSteps && !advice.game.settings.targetFps)
        return;
    forEachStretch(capture, range, stop, [&](Stretch stretch) {
        if (const auto cap = stated.settings.targetFps)
            stretch.settings.targetFps = *cap > 0 ? cap : std::nullopt;
        if (const auto limiter = stated.settings.limiter)
            stretch.settings.limiter = limiter;
        keep(findMissedCap(stretch, blamer), advice.findings);
    });
}

} // namespace stepscope
