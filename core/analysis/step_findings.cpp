#include "capture/text/numbers.h"
#include "capture/text/prose.h"
#include "findings.h"
#include "loop/durations.h"

#include <algorithm>

namespace stepscope {
namespace {

/// How the steps stand to the ordinary frames of a stretch.
struct Rates {
    double frames = 0;
    double fps = 0;
    /// How far the frame rate of a part of the stretch lies from `fps`, on average.
    double wander = 0;
    double stepHertz = 0; // in real time

    [[nodiscard]] double stepsPerFrame() const { return stepHertz / fps; }
};

Rates ordinaryRate(const Stretch& stretch, FrameRange range)
{
    Rates rates;
    double seconds = 0;
    stretch.capture.forEachValue(FrameChunk::Field::Delta, range, [&](std::int64_t delta) {
        if (stretch.isOrdinary(Duration(delta))) {
            ++rates.frames;
            seconds += toSeconds(Duration(delta));
        }
    });
    rates.fps = seconds > 0 ? rates.frames / seconds : 0;
    return rates;
}

std::optional<Rates> ratesOf(const Stretch& stretch)
{
    Rates rates = ordinaryRate(stretch, stretch.range);
    const double scale = stretch.settings.timeScale.value_or(1);
    if (rates.frames < fewestFramesToJudge || !stretch.settings.fixedTime || scale == 0)
        return std::nullopt;
    rates.stepHertz = toHertz(*stretch.settings.fixedTime) * scale;

    constexpr std::size_t parts = 8;
    const auto edge = [&](std::size_t part) {
        return stretch.range.begin + stretch.range.size() * part / parts;
    };
    for (std::size_t i = 0; i < parts; ++i) {
        const Rates part = ordinaryRate(stretch, {edge(i), edge(i + 1)});
        rates.wander += std::abs(part.fps - rates.fps) * part.frames / rates.frames;
    }
    return rates;
}

double percentOf(const Finding& finding, double frames)
{
    return 100 * static_cast<double>(finding.frameCount) / frames;
}

/// The ordinary frames that break a pattern of `steps` steps in every `frames` frames. One of the two is 1.
Finding offPatternFrames(const Stretch& stretch, std::int64_t steps, std::int64_t frames)
{
    Finding finding{.kind = FindingKind::Beat};
    std::optional<std::int64_t> sinceStep; // empty until a step has run, and after a hitch
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        // A frame that threw time away lacks its step for that reason, which has a finding of its own.
        if (!stretch.isOrdinary(frame.delta) || !frame.fixedSteps || frame.dropped > Duration::zero()) {
            sinceStep.reset();
            return;
        }
        const bool isOff = frames == 1 ? *frame.fixedSteps != steps
                                       : sinceStep && *frame.fixedSteps > 0 && *sinceStep + 1 != frames;
        if (isOff)
            finding.concerns(frame.number, frame.time);
        if (*frame.fixedSteps > 0)
            sinceStep = 0;
        else if (sinceStep)
            ++*sinceStep;
    });
    return finding;
}

} // namespace

std::optional<double> Stretch::simulationLoad() const
{
    if (!stepCost || !settings.fixedTime)
        return std::nullopt;
    return fractionOf(*stepCost, *settings.fixedTime) * settings.timeScale.value_or(1);
}

std::optional<Finding> findBeat(const Stretch& stretch)
{
    const auto rates = ratesOf(stretch);
    // With many steps in a frame, or many frames in a step, one more or fewer cannot be seen.
    constexpr double widestRatio = 4.5;
    if (!rates || rates->stepsPerFrame() > widestRatio || rates->stepsPerFrame() < 1 / widestRatio)
        return std::nullopt;
    const bool stepsEveryFrame = rates->stepsPerFrame() > 2.0 / 3;
    const double steps = stepsEveryFrame ? std::round(rates->stepsPerFrame()) : 1;
    const double frames = stepsEveryFrame ? 1 : std::round(1 / rates->stepsPerFrame());
    Finding finding = offPatternFrames(stretch, std::llround(steps), std::llround(frames));

    const double slipsPerSecond = std::abs(rates->stepHertz * frames - rates->fps * steps);
    const double expectedSlips = slipsPerSecond * rates->frames / rates->fps;
    const auto offPattern = static_cast<double>(finding.frameCount);
    constexpr double fewestSlips = 3;
    const bool drifts =
        expectedSlips >= fewestSlips && offPattern >= std::max(fewestSlips, expectedSlips / 3);
    const bool flickers = offPattern >= 2 * fewestSlips && percentOf(finding, rates->frames) >= 2;
    if (!drifts && !flickers)
        return std::nullopt;

    finding.evidence =
        Prose::tr("At {} FPS with a {} Hz step, {} ({:.1f} %) break the pattern of {} every {}.",
                  formatNumber(rates->fps), formatNumber(rates->stepHertz),
                  Prose::counted(finding.frameCount, Noun::Frame), percentOf(finding, rates->frames),
                  Prose::counted(std::llround(steps), Noun::Step),
                  frames == 1 ? Prose::tr("frame") : Prose::counted(std::llround(frames), Noun::Frame));
    const auto addEvidence = [&](const std::string& sentence) { finding.evidence += ' ' + sentence; };
    const bool hasPeriod = expectedSlips >= 1 && rates->wander * steps < slipsPerSecond / 2;
    if (hasPeriod) {
        finding.period = fromSeconds(1 / slipsPerSecond);
        addEvidence(
            Prose::tr("The two rates slip against each other every {}.", formatDuration(*finding.period)));
    }
    if (stretch.isUneven || rates->wander > rates->fps / 50) {
        addEvidence(stretch.isUneven ? Prose::tr("The frame times are uneven, so no step can match them.")
                                     : Prose::tr("The frame rate wanders, so no step can match it."));
        finding.remedy = Prose::tr("Interpolate what you draw, or cap the frame rate where the game can hold "
                                   "it, and step at that rate.");
    } else if (offPattern > 2 * expectedSlips + fewestSlips) {
        addEvidence(Prose::tr("Timing noise tips the count back and forth."));
        finding.remedy = Prose::tr("Interpolate what you draw. Steady stepping, or Godot's jitter fix, also "
                                   "holds the count through noise.");
    } else {
        // A measured rate is a little off the round one that was meant, but 59.94 is not 60.
        const double cap = stretch.settings.targetFps.value_or(0);
        const double matching = (std::abs(rates->fps - cap) < cap / 100 ? cap : rates->fps) * steps / frames;
        const bool isRound = std::abs(matching - std::round(matching)) < matching / 2000;
        finding.remedy = Prose::tr(
            "Interpolate what you draw, or make the step and the frame rate match: a {} Hz step here.",
            formatNumber(isRound ? std::round(matching) : matching));
    }
    return finding;
}

std::optional<Finding> findIdleFrames(const Stretch& stretch)
{
    const auto rates = ratesOf(stretch);
    if (!rates)
        return std::nullopt;
    Finding finding{.kind = FindingKind::IdleFrames};
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        if (frame.fixedSteps == 0)
            finding.concerns(frame.number, frame.time);
    });
    // At matching rates, frames with no step are half of a beat, and are reported as that.
    const double percent = percentOf(finding, static_cast<double>(stretch.range.size()));
    if (percent < (rates->stepsPerFrame() < 0.95 ? 10 : 60))
        return std::nullopt;
    finding.evidence = Prose::tr("{} ({:.1f} %) ran no step at {} FPS with a {} Hz step, so whatever "
                                 "FixedUpdate moves stood still in them.",
                                 Prose::counted(finding.frameCount, Noun::Frame), percent,
                                 formatNumber(rates->fps), formatNumber(rates->stepHertz));
    finding.remedy = Prose::tr(
        "Interpolate what you draw, step as fast as you draw, or cap the frame rate at the step's rate.");
    return finding;
}

std::optional<Finding> findSpiral(const Stretch& stretch)
{
    constexpr double worryingLoad = 0.75;
    const auto load = stretch.simulationLoad();
    if (!load || *load < worryingLoad || !stretch.stepCost || !stretch.settings.fixedTime)
        return std::nullopt;
    Finding finding{.kind = FindingKind::Spiral};
    const std::int64_t mostSteps = stretch.capture.extremes(stretch.range).steps.max;
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        if (frame.fixedSteps.value_or(0) * 2 > mostSteps)
            finding.concerns(frame.number, frame.time);
    });
    finding.evidence = Prose::tr("A {} step costs {}, so keeping up takes {:.0f} % of real time.",
                                 formatDuration(*stretch.settings.fixedTime),
                                 formatDuration(*stretch.stepCost), 100 * *load);
    finding.evidence += ' ';
    finding.evidence += *load >= 1
        ? Prose::tr("Each frame owes more steps than the last: up to {} here.", mostSteps)
        : Prose::tr("Only {:.0f} % of headroom is left before a spiral of death.", 100 * (1 - *load));
    finding.remedy = Prose::tr(
        "Make the step cheaper, or lengthen it to {} to leave half of the time free. Max steps or max delta "
        "bounds a spiral, but slows the game.",
        formatDuration(fromSeconds(std::min(2 * *load * toSeconds(*stretch.settings.fixedTime), 1e6))));
    return finding;
}

std::optional<Finding> findDroppedTime(const Stretch& stretch)
{
    Finding finding{.kind = FindingKind::DroppedTime};
    double seconds = 0;
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        if (frame.dropped > Duration::zero() && !frame.events.has(FrameEvent::CutShort)) {
            seconds += toSeconds(frame.dropped.value_or(Duration::zero()));
            finding.concerns(frame.number, frame.time);
        }
    });
    if (seconds < 0.001)
        return std::nullopt;
    finding.evidence = Prose::tr("{} of game time was thrown away in {}, so the game fell behind the clock.",
                                 formatDuration(fromSeconds(std::min(seconds, 1e9))),
                                 Prose::counted(finding.frameCount, Noun::Frame));
    finding.remedy = percentOf(finding, static_cast<double>(stretch.range.size())) > 10
        ? Prose::tr("This is constant, so the game runs in slow motion. Lengthen the step or cut its cost, "
                    "and keep the remainder between frames.")
        : Prose::tr(
              "Mend the long frames, and reset the clock after loading. If the game must keep to the clock, "
              "raise max delta or max steps.");
    return finding;
}

} // namespace stepscope
