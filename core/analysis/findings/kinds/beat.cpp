#include "steps.h"

namespace stepscope {
namespace {

/// With many steps in a frame, or many frames in a step, one more or fewer cannot be seen.
constexpr double widestRatio = 4.5;
constexpr double fewestSlips = 3;
constexpr double leastFlickerPercent = 2;
constexpr double wanderingShare = 0.02;

/// The ordinary frames that break a pattern of `steps` steps in every `frames` frames. One of the two is 1.
Finding offPatternFrames(const Stretch& stretch, std::int64_t steps, std::int64_t frames)
{
    Finding finding{.kind = FindingKind::Beat};
    OrdinaryFrames ordinary(stretch);
    std::optional<std::int64_t> sinceStep; // empty until a step has run, and after a hitch
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        // A frame that threw time away lacks its step for that reason, which has a finding of its own.
        if (!ordinary.takes(frame.delta) || !frame.get(series::fixedSteps)
            || frame.get(series::dropped) > Duration::zero()) {
            sinceStep.reset();
            return;
        }
        const bool isOff = frames == 1
            ? *frame.get(series::fixedSteps) != steps
            : sinceStep && *frame.get(series::fixedSteps) > 0 && *sinceStep + 1 != frames;
        if (isOff)
            finding.concerns(frame.number, {frame.time - frame.delta, frame.time});
        if (*frame.get(series::fixedSteps) > 0)
            sinceStep = 0;
        else if (sinceStep)
            ++*sinceStep;
    });
    return finding;
}

} // namespace

std::optional<Finding> findBeat(const Stretch& stretch, const Rates& rates)
{
    if (rates.stepsPerFrame() > widestRatio || rates.stepsPerFrame() < 1 / widestRatio)
        return std::nullopt;
    const bool stepsEveryFrame = rates.stepsPerFrame() > 2.0 / 3;
    const double steps = stepsEveryFrame ? std::round(rates.stepsPerFrame()) : 1;
    const double frames = stepsEveryFrame ? 1 : std::round(1 / rates.stepsPerFrame());
    Finding finding = offPatternFrames(stretch, std::llround(steps), std::llround(frames));

    const double slipsPerSecond = std::abs(rates.stepHertz * frames - rates.fps * steps);
    const double expectedSlips = slipsPerSecond * rates.frames / rates.fps;
    const auto offPattern = static_cast<double>(finding.frameCount);
    const bool drifts =
        expectedSlips >= fewestSlips && offPattern >= std::max(fewestSlips, expectedSlips / 3);
    const bool flickers =
        offPattern >= 2 * fewestSlips && percentOf(finding, rates.frames) >= leastFlickerPercent;
    if (!drifts && !flickers)
        return std::nullopt;

    finding.set(Figure::Fps, rates.fps);
    finding.set(Figure::StepHz, rates.stepHertz);
    finding.set(Figure::Frames, finding.frameCount);
    finding.set(Figure::SharePct, percentOf(finding, static_cast<double>(stretch.range.size())));
    finding.set(Figure::Steps, steps);
    finding.set(Figure::PeriodFrames, frames);
    if (expectedSlips >= 1 && rates.wander * steps < slipsPerSecond / 2)
        finding.set(Figure::PeriodS, 1 / slipsPerSecond);
    if (stretch.isUneven)
        finding.traits.insert(Trait::UnevenFrames);
    else if (rates.wander > wanderingShare * rates.fps)
        finding.traits.insert(Trait::WanderingRate);
    else if (offPattern > 2 * expectedSlips + fewestSlips)
        finding.traits.insert(Trait::TimingNoise);
    return finding;
}

} // namespace stepscope
