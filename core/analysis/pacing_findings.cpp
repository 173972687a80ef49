#include "capture/median.h"
#include "capture/text/numbers.h"
#include "capture/text/prose.h"
#include "findings.h"
#include "hitches.h"
#include "loop/durations.h"

#include <algorithm>

namespace stepscope {
namespace {

struct Rhythm {
    Duration period{};
    std::vector<Hitch> members;
};

/// The period at which most of these hitches follow one another, if there is one.
std::optional<Rhythm> rhythmOf(const std::vector<Hitch>& hitches, Duration usualFrame)
{
    constexpr std::size_t fewestHitches = 4;
    if (hitches.size() < fewestHitches)
        return std::nullopt;
    std::vector<Duration> gaps;
    for (std::size_t i = 1; i < hitches.size(); ++i)
        gaps.push_back(hitches[i].time - hitches[i - 1].time);
    const Duration typical = medianOf(gaps);
    // Closer than this is an uneven cadence, not a recurring event.
    if (typical < 8 * usualFrame)
        return std::nullopt;

    const Duration tolerance = std::max(typical / 20, usualFrame * 5 / 4);
    Rhythm rhythm;
    Duration total{};
    std::int64_t regular = 0;
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        if (std::chrono::abs(gaps[i] - typical) > tolerance)
            continue;
        if (rhythm.members.empty() || rhythm.members.back().frame != hitches[i].frame)
            rhythm.members.push_back(hitches[i]);
        rhythm.members.push_back(hitches[i + 1]);
        total += gaps[i];
        ++regular;
    }
    // A stray hitch spoils two gaps, so some must be allowed.
    if (regular + 1 < static_cast<std::int64_t>(fewestHitches) || regular * 5 < std::ssize(gaps) * 3)
        return std::nullopt;
    rhythm.period = total / regular;
    return rhythm;
}

} // namespace

std::optional<Finding> findMissedCap(const Stretch& stretch)
{
    if (!stretch.settings.targetFps || stretch.range.size() < fewestFramesToJudge)
        return std::nullopt;
    const double target = *stretch.settings.targetFps;
    const Duration period = periodOf(target);

    const auto isOnTarget = [&](double frames, double seconds) {
        return std::abs(frames / target - seconds) <= 0.01 * seconds;
    };
    if (isOnTarget(static_cast<double>(stretch.range.size()),
                   stretch.capture.total(FrameChunk::Field::Delta, stretch.range) / 1e9))
        return std::nullopt;

    // A few stalls are hitches, not the cap's fault, so they and the frames that repay them stay out.
    Finding finding{.kind = FindingKind::MissedCap};
    const auto isStall = [&](Duration delta) { return delta > stretch.medianDelta * 3 / 2; };
    std::size_t stalls = 0;
    stretch.capture.forEachValue(FrameChunk::Field::Delta, stretch.range,
                                 [&](std::int64_t delta) { stalls += isStall(Duration(delta)) ? 1U : 0U; });
    const bool stallsAreRare = stalls * 10 < stretch.range.size();
    double seconds = 0;
    double frames = 0;
    double busySeconds = 0;
    bool afterStall = false;
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        const bool repays = std::exchange(afterStall, isStall(frame.delta));
        if (stallsAreRare && (afterStall || repays))
            return;
        ++frames;
        seconds += toSeconds(frame.delta);
        for (const Cost phase : {Cost::Fixed, Cost::Update, Cost::Late, Cost::Render})
            busySeconds += toSeconds(frame.cost(phase).value_or(Duration::zero()));
        if (std::chrono::abs(frame.delta - period) > period / 100)
            finding.concerns(frame.number, frame.time);
    });
    if (isOnTarget(frames, seconds))
        return std::nullopt;

    const double rate = frames / std::max(seconds, 1e-9);
    finding.evidence = Prose::tr("The cap is {} FPS, but frames came at {} FPS ({:+.1f} %).",
                                 formatNumber(target), formatNumber(rate), 100 * (rate / target - 1));
    if (busySeconds / frames > 0.9 * toSeconds(period)) {
        finding.remedy =
            Prose::tr("A frame's own work takes {} of a {} budget. Cut the work, or lower the cap.",
                      formatDuration(fromSeconds(busySeconds / frames)), formatDuration(period));
    } else if (stretch.settings.limiter == LimiterKind::Naive) {
        finding.remedy =
            Prose::tr("The naive limiter counts from when a frame fired, and so loses every wait for a "
                      "tick. Use absolute deadlines: the exact limiter.");
    } else if (rate > target) {
        finding.remedy =
            Prose::tr("The limiter's period is too short, as when it is cut to whole milliseconds. Keep "
                      "absolute deadlines in nanoseconds.");
    } else {
        finding.remedy =
            Prose::tr("Check that the machine and the display can reach the cap. If they can, keep "
                      "absolute deadlines, so that lateness is repaid.");
    }
    return finding;
}

std::optional<Finding> findPeriodicHitch(const Stretch& stretch)
{
    // Small hitches of other kinds can hide a rhythm, so try again with only the larger ones.
    std::vector<Hitch> hitches = findHitches(stretch.capture, stretch.range);
    std::optional<Rhythm> rhythm;
    while (!hitches.empty() && !(rhythm = rhythmOf(hitches, stretch.medianDelta))) {
        const Duration least = std::ranges::min(hitches, {}, &Hitch::delta).delta;
        std::erase_if(hitches, [&](const Hitch& hitch) { return hitch.delta <= least * 5 / 4; });
    }
    if (!rhythm)
        return std::nullopt;

    Finding finding{.kind = FindingKind::PeriodicHitch, .period = rhythm->period};
    std::vector<Duration> lengths;
    for (const Hitch& hitch : rhythm->members) {
        finding.concerns(hitch.frame, hitch.time);
        lengths.push_back(hitch.delta);
    }
    finding.evidence = Prose::tr("{} hitches of about {} come every {}, where a usual frame takes {}.",
                                 finding.frameCount, formatDuration(medianOf(lengths)),
                                 formatDuration(rhythm->period), formatDuration(stretch.medianDelta));
    finding.remedy = Prose::tr("Look for work on a {} timer, such as garbage collection, an autosave, "
                               "streaming or a hardware monitor, and spread it over frames or move it to "
                               "another thread.",
                               formatDuration(rhythm->period));
    return finding;
}

} // namespace stepscope
