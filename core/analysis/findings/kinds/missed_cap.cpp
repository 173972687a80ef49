#include "steps.h"

namespace stepscope {
namespace {

constexpr double capTolerance = 0.01;
/// A few stalls are hitches, not the cap's fault, so they and the frames that repay them stay out.
constexpr double rareStallShare = 0.1;
/// The frame's parts explain a missed cap when they fill this share of its budget.
constexpr double filledBudget = 0.9;
constexpr std::size_t framesToBlameCap = 50;

void blameDearestPart(const Stretch& stretch, const Blamer& blamer, Duration budget, Finding& finding)
{
    const FrameParts all = blamer.partsOf(spreadOver({&stretch.range, 1}, framesToBlameCap), Average::Median);
    std::vector<Part> parts = all.finest();
    Duration sum{};
    for (const Part& part : parts)
        sum += part.time;
    if (sum < partOf(budget, filledBudget))
        return;
    finding.blame.parts = {parts.front()};
    finding.name = parts.front().name;
    finding.series = parts.front().series;
}

} // namespace

std::optional<Finding> findMissedCap(const Stretch& stretch, const Blamer& blamer)
{
    if (!stretch.settings.targetFps || stretch.range.size() < fewestFramesToJudge)
        return std::nullopt;
    const Capture& capture = stretch.capture;
    const double target = *stretch.settings.targetFps;
    const Duration period = periodOf(target);
    const auto isOnTarget = [&](double frames, double seconds) {
        return std::abs(frames / target - seconds) <= capTolerance * seconds;
    };
    const auto allFrames = static_cast<double>(stretch.range.size());
    if (isOnTarget(allFrames, capture.seconds(stretch.range)))
        return std::nullopt;

    Finding finding{.kind = FindingKind::MissedCap};
    const auto isStall = [&](Duration delta) { return delta > stretch.medianDelta * 3 / 2; };
    double stalls = 0;
    capture.forEachDelta(stretch.range, [&](Duration delta) { stalls += isStall(delta) ? 1 : 0; });
    double seconds = 0;
    double frames = 0;
    bool afterStall = false;
    for (std::size_t index = stretch.range.begin; index < stretch.range.end; ++index) {
        const Duration delta = capture.delta(index);
        const bool repays = std::exchange(afterStall, isStall(delta));
        if (stalls < rareStallShare * allFrames && (afterStall || repays))
            continue;
        ++frames;
        seconds += toSeconds(delta);
        if (std::chrono::abs(delta - period) > partOf(period, capTolerance))
            finding.concerns(capture, {index, index + 1});
    }
    if (isOnTarget(frames, seconds))
        return std::nullopt;

    const double rate = frames / std::max(seconds, 1e-9);
    finding.set(Figure::CapFps, target);
    finding.set(Figure::Fps, rate);
    finding.cost = fromSeconds(std::abs(seconds - frames / target));
    finding.feltMs = rate < target ? toMs(finding.cost) * weightOfSlowness(1000 / rate) : 0;
    if (rate < target)
        blameDearestPart(stretch, blamer, period, finding);
    if (finding.blame.parts.empty() && stretch.settings.limiter == LimiterKind::Naive)
        finding.traits.insert(Trait::NaiveLimiter);
    return finding;
}

} // namespace stepscope
