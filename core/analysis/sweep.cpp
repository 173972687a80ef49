#include "sweep.h"

#include "distribution.h"
#include "loop/durations.h"

#include <algorithm>
#include <set>

namespace stepscope {
namespace {

using Field = FrameChunk::Field;

SweepPoint measure(const Capture& replayed, const ReplayOptions& options, std::optional<Duration> stepCost)
{
    const FrameRange all = replayed.all();
    const double seconds = std::max(replayed.total(Field::Delta, all) / 1e9, 1e-9);
    SweepPoint point{.fixedTime = options.overrides.fixedTime.value_or(Duration::zero()),
                     .cap = options.overrides.targetFps.value_or(0),
                     .judder = measureJudder(replayed, all),
                     .droppedMs = replayed.total(Field::Dropped, all) / 1e6,
                     .stepsPerSecond = replayed.total(Field::FixedSteps, all) / seconds,
                     .fps = static_cast<double>(all.size()) / seconds};
    if (stepCost)
        point.simulationPercent = 100 * point.stepsPerSecond * toSeconds(*stepCost);
    return point;
}

} // namespace

std::optional<Duration> recordedStepCost(const Capture& capture, FrameRange range)
{
    const double steps = capture.total(Field::FixedSteps, range);
    if (steps == 0 || !capture.knows(Field::FixedCost))
        return std::nullopt;
    return fromMs(std::min(capture.total(Field::FixedCost, range) / 1e6 / steps, toMs(limits::maxDuration)));
}

std::vector<SweepPoint> sweep(const Capture& capture, FrameRange range, const ReplayOptions& base,
                              const std::stop_token& stop)
{
    range.begin = range.end - std::min(range.size(), mostSweptFrames);
    const Distribution frames(capture, range);
    if (frames.count() < 2)
        return {};
    const double usualFps = 1000 / frames.percentile(0.5);
    std::set<double> rates{30, 50, 60, 90, 120, 144, 240};
    if (usualFps >= 10 && usualFps <= 240)
        rates.insert(std::round(usualFps));
    // A cap does something only below the frame rate. The two nearest are the ones worth having.
    std::vector<double> caps{0};
    for (const double cap : {240, 144, 120, 90, 60, 30}) {
        if (cap < 0.99 * usualFps && (caps.size() < 3 || cap == 60))
            caps.push_back(cap);
    }

    const auto stepCost = base.fixedLoad ? base.fixedLoad : recordedStepCost(capture, range);
    std::vector<SweepPoint> points;
    ReplayOptions options{.engine = base.engine, .overrides = base.overrides, .extras = base.extras};
    options.overrides.limiter.reset();
    for (const double cap : caps) {
        options.overrides.targetFps = cap > 0 ? std::optional(cap) : std::nullopt;
        for (const double rate : rates) {
            options.overrides.fixedTime = periodOf(rate);
            points.push_back(measure(replay(capture, range, options, stop), options, stepCost));
        }
    }
    return points;
}

const SweepPoint* recommended(std::span<const SweepPoint> points)
{
    // Halving the frame rate cures any judder, and is no advice.
    const auto isAffordable = [&](const SweepPoint& point) {
        // A faster step always judders less, so one whose cost is unknown may not far outrun the frames.
        const bool isCheap = point.simulationPercent
            ? *point.simulationPercent <= 50
            : point.fixedTime >= periodOf(std::max(60.0, 1.25 * point.fps));
        return isCheap && point.fps >= points.front().fps * 2 / 3;
    };
    const auto judderOf = [](const SweepPoint& point) {
        return point.judder.againstDelta.uninterpolatedMs.value_or(1e9);
    };
    double leastJudder = 1e9;
    for (const SweepPoint& point : points)
        leastJudder = isAffordable(point) ? std::min(leastJudder, judderOf(point)) : leastJudder;

    // The points run from no cap to the lowest, so the first that will do gives up the fewest frames.
    constexpr double unseenMs = 1;
    const auto found = std::ranges::find_if(points, [&](const SweepPoint& point) {
        return isAffordable(point) && judderOf(point) <= leastJudder + unseenMs;
    });
    return found == points.end() ? nullptr : &*found;
}

} // namespace stepscope
