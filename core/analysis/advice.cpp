#include "advice.h"

#include "capture/errors.h"
#include "capture/text/prose.h"
#include "distribution.h"
#include "findings.h"
#include "hitches.h"
#include "loop/durations.h"

#include <algorithm>
#include <array>
#include <map>

namespace stepscope {
namespace {

template <typename Visitor>
void forEachStretch(const Capture& capture, FrameRange range, const std::stop_token& stop, Visitor visit)
{
    for (std::size_t begin = range.begin; begin < range.end;) {
        throwIfStopped(stop);
        const std::size_t end = capture.nextChange({begin + 1, range.end});
        const Distribution frames(capture, {begin, end}, FrameChunk::Field::Delta, stop);
        if (frames.count() > 0 && !capture.frame(begin).events.has(FrameEvent::Pause))
            visit(Stretch{.capture = capture,
                          .range = {begin, end},
                          .settings = capture.settings(begin),
                          .medianDelta = fromMs(frames.percentile(0.5)),
                          .isUneven = frames.percentile(0.8) > 1.45 * frames.percentile(0.2)});
        begin = end;
    }
}

/// Of each kind, keeps the finding that concerns the most frames.
void keep(std::optional<Finding> finding, std::vector<Finding>& findings)
{
    if (!finding)
        return;
    const auto same = std::ranges::find(findings, finding->kind, &Finding::kind);
    if (same == findings.end())
        findings.push_back(std::move(*finding));
    else if (finding->frameCount > same->frameCount)
        *same = std::move(*finding);
}

void judgeSteps(const Capture& stepped, FrameRange range, const AdviceOptions& options,
                std::optional<Duration> stepCost, const std::stop_token& stop, Advice& advice)
{
    forEachStretch(stepped, range, stop, [&](Stretch stretch) {
        // Over a few steps, one that the system held up would pass for the cost of all.
        constexpr double fewestStepsToCost = 10;
        stretch.stepCost = stepCost;
        if (!stepCost && stepped.total(FrameChunk::Field::FixedSteps, stretch.range) >= fewestStepsToCost)
            stretch.stepCost = recordedStepCost(stepped, stretch.range);
        if (const auto load = stretch.simulationLoad())
            advice.headroomPercent = std::min(100 * (1 - *load), advice.headroomPercent.value_or(100));
        keep(findSpiral(stretch), advice.findings);
        keep(findDroppedTime(stretch), advice.findings);
        if (!options.interpolated) {
            keep(findBeat(stretch), advice.findings);
            keep(findIdleFrames(stretch), advice.findings);
        }
    });
}

/// A replay numbers its own rows and leaves generated frames out, so point its findings back at the
/// capture's.
void renumber(Advice& advice, const Capture& capture, FrameRange range)
{
    std::map<std::int64_t, std::int64_t> numberOfRow;
    for (const Finding& finding : advice.findings) {
        for (const std::int64_t row : finding.frames)
            numberOfRow[row] = row;
    }
    std::int64_t row = 0;
    auto next = numberOfRow.begin();
    capture.forEach(range, [&](const Frame& frame) {
        if (!frame.tags.has(FrameTag::Generated) && next != numberOfRow.end() && ++row == next->first)
            (next++)->second = frame.number;
    });
    for (Finding& finding : advice.findings) {
        for (std::int64_t& frame : finding.frames)
            frame = numberOfRow[frame];
        finding.time += capture.time(range.begin) - capture.delta(range.begin);
    }
}

/// Hitches at random are no fault of the loop's, but "no findings" must not pass for "smooth".
void mentionHitches(const Capture& capture, FrameRange range, const std::stop_token& stop, Advice& advice)
{
    const WorstHitches hitches = worstHitches(capture, range, 1, stop);
    if (hitches.total == 0)
        return;
    const Hitch& worst = hitches.listed.front();
    advice.warnings.push_back(
        Prose::tr("It does have {} with no steady period. The longest is frame {}, at {:.1f} ms.",
                  Prose::counted(static_cast<std::int64_t>(hitches.total), Noun::Hitch), worst.frame,
                  toMs(worst.delta)));
}

} // namespace

std::string_view nameOf(FindingKind kind)
{
    // In the enum's order.
    constexpr std::array<std::string_view, 6> keys{"missed_cap", "beat",         "idle_frames",
                                                   "spiral",     "dropped_time", "periodic_hitch"};
    return keys.at(static_cast<std::size_t>(kind));
}

std::string titleOf(FindingKind kind)
{
    switch (kind) {
    case FindingKind::MissedCap: return Prose::tr("The cap misses its target");
    case FindingKind::Beat: return Prose::tr("The frame rate and the step beat");
    case FindingKind::IdleFrames: return Prose::tr("Many frames run no step");
    case FindingKind::Spiral: return Prose::tr("Spiral of death");
    case FindingKind::DroppedTime: return Prose::tr("Game time is dropped");
    case FindingKind::PeriodicHitch: return Prose::tr("Hitches come at a steady period");
    }
    return {};
}

void Finding::concerns(std::int64_t frame, Duration frameTime)
{
    if (frameCount++ == 0)
        time = frameTime;
    if (frames.size() < mostFramesListed)
        frames.push_back(frame);
}

Advice advise(const Capture& capture, FrameRange range, const AdviceOptions& options,
              const std::stop_token& stop)
{
    if (capture.info.sampled)
        throw Error(
            Prose::tr("this log is sampled: it holds some frames and not the others, so no pattern in it can "
                      "be trusted"));
    Advice advice{.warnings = capture.info.warnings};
    if (range.empty())
        return advice;

    // The cap and the step's cost describe the game, so the frame times stay as recorded.
    ReplayOptions loop{
        .engine = options.loop.engine, .overrides = options.loop.overrides, .extras = options.loop.extras};
    loop.overrides.targetFps.reset();
    loop.overrides.limiter.reset();
    const bool hasSteps = capture.knows(FrameChunk::Field::FixedSteps);
    const bool isOtherLoop = options.namesEngine
        && (loop.engine != ReplayOptions().engine || !capture.settings(range.begin).isOwnLoop());
    const bool replays = isOtherLoop
        || (hasSteps ? loop.overrides != SettingOverrides{} : loop.overrides.fixedTime.has_value());
    if (replays) {
        const Capture replayed = replay(capture, range, loop, stop);
        judgeSteps(replayed, replayed.all(), options,
                   options.loop.fixedLoad ? options.loop.fixedLoad : recordedStepCost(capture, range), stop,
                   advice);
        renumber(advice, capture, range);
    } else if (hasSteps) {
        judgeSteps(capture, range, options, options.loop.fixedLoad, stop, advice);
    } else {
        advice.warnings.emplace_back(
            Prose::tr("The capture has no fixed steps, so only its pacing was judged. Name "
                      "the game's engine or step for more."));
    }

    forEachStretch(capture, range, stop, [&](Stretch stretch) {
        if (const auto cap = options.loop.overrides.targetFps)
            stretch.settings.targetFps = *cap > 0 ? cap : std::nullopt;
        if (const auto limiter = options.loop.overrides.limiter)
            stretch.settings.limiter = limiter;
        keep(findMissedCap(stretch), advice.findings);
        keep(findPeriodicHitch(stretch), advice.findings);
    });
    std::ranges::sort(advice.findings, {}, &Finding::kind);
    if (advice.findings.empty())
        mentionHitches(capture, range, stop, advice);

    if (options.withSweep && (replays || hasSteps))
        advice.sweep = sweep(capture, range, options.loop, stop);
    return advice;
}

} // namespace stepscope
