#include "sweep.h"

#include "analysis/findings/kinds/kinds.h"
#include "analysis/statistics/distribution.h"
#include "loop/durations.h"

#include <algorithm>
#include <set>

namespace stepscope {
namespace {

SweepPoint measure(const Capture& replayed, const ReplayOptions& options, std::optional<Duration> stepCost)
{
    const FrameRange all = replayed.all();
    const double seconds = std::max(replayed.seconds(all), 1e-9);
    SweepPoint point{.fixedTime = options.overrides.fixedTime.value_or(Duration::zero()),
                     .cap = options.overrides.targetFps.value_or(0),
                     .judder = measureJudder(replayed, all),
                     .droppedMs = replayed.total(series::dropped, all),
                     .stepsPerSecond = replayed.total(series::fixedSteps, all) / seconds};
    if (stepCost)
        point.simulationPercent = 100 * point.stepsPerSecond * toSeconds(*stepCost);
    return point;
}

/// As the engine's code that turns interpolation on leaves them.
ReplayOptions withInterpolation(ReplayOptions options)
{
    for (const EngineSpec::Extra& extra : engineNamed(options.engine).extras) {
        if (extra.spoilsInterpolation)
            options.extras.insert_or_assign(std::string(extra.key), "0");
    }
    return options;
}

std::vector<DisplayChoice> choicesFor(const LatencyModel& latency, const Recommendation& recommendation)
{
    using enum SyncMode;
    const DisplayChoice now = latency.now.choice;
    const std::optional<double> refreshRate = latency.game.display.refreshRate;
    const double gpuFps = latency.gpuFps.value_or(limits::maxTargetFps);
    const bool capsUnderGpu =
        recommendation.cures == FindingKind::QueuedFrames && !recommendation.sync && recommendation.targetFps;
    const double underGpu = capsUnderGpu ? *recommendation.targetFps : capUnderGpu(gpuFps);
    std::vector<DisplayChoice> choices{now, {now.cap, Off}};
    if (gpuFps < (now.cap > 0 ? now.cap : limits::maxTargetFps))
        choices.insert(choices.end(), {{now.cap, Off, true}, {underGpu, Off}});
    if (!refreshRate)
        return choices;
    choices.insert(choices.end(),
                   {{0, Vsync},
                    {0, Vsync, true},
                    {*refreshRate / 2, Vsync, true},
                    {now.cap, Mailbox},
                    {0, Vrr},
                    {std::min(capUnderRefresh(*refreshRate), underGpu), Vrr}});
    if (now.cap > 0 && now.cap < *refreshRate)
        choices.insert(choices.end(), {{now.cap, Vsync}, {now.cap, Vrr}});
    return choices;
}

} // namespace

std::vector<SweepPoint> sweepFor(const Capture& capture, FrameRange range, const GameProfile& game,
                                 const Recommendation& recommendation, const LatencyModel& latency,
                                 const std::stop_token& stop)
{
    ReplayOptions options = game.replayOptions();
    range.begin = range.end - std::min(range.size(), mostSweptFrames);
    const Distribution frames(capture, range);
    if (frames.count() < 2)
        return {};
    const double usualFps = 1000 / frames.percentile(0.5);
    std::set<Duration, std::greater<>> steps;
    for (const double rate : {30, 50, 60, 90, 120, 144, 240})
        steps.insert(periodOf(rate));
    for (const auto& step : {options.overrides.fixedTime, recommendation.fixedTime}) {
        if (step)
            steps.insert(*step);
    }
    // A cap does something only below the frame rate. The two nearest are the ones worth having.
    std::vector<double> caps{0};
    for (const double cap : {240, 144, 120, 90, 60, 30}) {
        if (cap < 0.99 * usualFps && (caps.size() < 3 || cap == 60))
            caps.push_back(cap);
    }
    if (const auto cap = recommendation.targetFps; cap && std::ranges::count(caps, *cap) == 0)
        caps.insert(std::ranges::upper_bound(caps.begin() + 1, caps.end(), *cap, std::greater()), *cap);

    const auto stepCost = game.stepCost ? game.stepCost : recordedStepCost(capture, range);
    std::vector<SweepPoint> points;
    for (const double cap : caps) {
        options.overrides.targetFps = cap > 0 ? std::optional(cap) : std::nullopt;
        for (const Duration step : steps) {
            options.overrides.fixedTime = step;
            SweepPoint point = measure(replay(capture, range, options, stop), options, stepCost);
            if (const ReplayOptions on = withInterpolation(options);
                !game.interpolates && on.extras != options.extras) {
                const Capture replayed = replay(capture, range, on, stop);
                const Judder judder = measureJudder(replayed, replayed.all());
                point.judder.againstDelta.interpolatedMs = judder.againstDelta.interpolatedMs;
                point.judder.againstDisplay.interpolatedMs = judder.againstDisplay.interpolatedMs;
            }
            DisplayChoice choice = recommendation.expected.value_or(latency.now).choice;
            choice.cap = cap > 0 ? cap : latency.now.choice.cap;
            if (const auto shown = latency.run(choice, step, false); shown && latency.waitsForSteps)
                point.inputLatencyMs = shown->inputLatencyMs;
            points.push_back(point);
        }
    }
    return points;
}

std::vector<DisplayPoint> displaySweepFor(const LatencyModel& latency, const Recommendation& recommendation,
                                          const std::stop_token& stop)
{
    if (!latency.givesFigures())
        return {};
    std::vector<DisplayChoice> choices = choicesFor(latency, recommendation);
    // A cap that was read from the frames is a hair off the round one.
    for (DisplayChoice& choice : choices) {
        if (std::abs(choice.cap - latency.now.choice.cap) < 0.05)
            choice.cap = latency.now.choice.cap;
    }
    if (recommendation.expected)
        choices.push_back(recommendation.expected->choice);
    std::ranges::sort(choices, {}, [](const DisplayChoice& choice) {
        return std::tuple(choice.sync, choice.cap > 0, -choice.cap, choice.lowLatency);
    });
    choices.erase(std::ranges::unique(choices).begin(), choices.end());
    std::vector<DisplayPoint> points;
    for (const DisplayChoice& choice : choices) {
        throwIfStopped(stop);
        if (const auto point = choice == latency.now.choice
                ? latency.now
                : latency.run(choice, std::nullopt, latency.game.interpolates))
            points.push_back(*point);
    }
    return points;
}

} // namespace stepscope
