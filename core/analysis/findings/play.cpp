#include "play.h"

#include "base/median.h"

namespace stepscope {
namespace {

/// A cap is a lower one if this share of the play is quicker by this factor.
constexpr double quickerShare = 0.05;
constexpr double lowerCapFactor = 1.1;
/// The share of a finding's hitches that must have one cause for it to be named.
constexpr double commonCauseShare = 0.6;

/// Hitches this close together are one bad moment, and all but the worst of them count for this much.
constexpr std::chrono::seconds badMoment{1};
constexpr double echoWeight = 0.25;
constexpr double fewestFeltHitches = 3;
constexpr double feltShareOfTime = 0.005;

void blameCommonCause(std::span<OwnedHitch* const> hitches, Finding& finding)
{
    std::map<std::pair<Cause, std::string_view>, std::vector<const Hitch*>> byOrigin;
    double explained = 0;
    for (const Hitch* hitch : hitches) {
        if (hitch->isExplained) {
            ++explained;
            byOrigin[originOf(*hitch)].push_back(hitch);
        }
    }
    const auto commonest =
        std::ranges::max_element(byOrigin, {}, [](const auto& group) { return group.second.size(); });
    if (commonest == byOrigin.end()
        || static_cast<double>(commonest->second.size()) < commonCauseShare * explained)
        return;
    const std::vector<const Hitch*>& group = commonest->second;
    const Hitch& example = **std::ranges::max_element(group, {}, &Hitch::excess);
    finding.blame = example.blame;
    const auto hasSameName = [&](const Hitch* hitch) { return hitch->blame.name() == example.blame.name(); };
    if (std::ranges::count_if(group, hasSameName) * 2 > std::ssize(group))
        finding.name = example.blame.name();
    if (!finding.name.empty())
        finding.series = example.blame.parts.front().series;
    finding.set(Figure::CauseHitches, group.size());
    finding.set(Figure::ExampleMs, toMs(example.delta));
    finding.set(Figure::ExampleAtS, toSeconds(example.time));
}

} // namespace

Play::Play(const Pacing& of, const Blamer& withBlamer, std::span<const Segment> ofSegments,
           std::span<OwnedHitch> allHitches, std::optional<double> statedCap)
    : pacing(of),
      blamer(withBlamer),
      capture(of.capture),
      ranges(playOf(ofSegments)),
      range{ranges.front().begin, ranges.back().end},
      hitches(hitchesIn(allHitches, range)),
      cap(capAt(capture, range.end - 1, statedCap))
{
    std::ranges::copy_if(ofSegments, std::back_inserter(segments),
                         [](const Segment& segment) { return segment.kind == SegmentKind::Play; });
    for (const Segment& segment : segments) {
        frameCount += segment.frames.size();
        seconds += toSeconds(segment.time.length());
        for (const Block& block : pacing.blocksOf(segment.frames))
            blocks.push_back({block});
    }
    const std::vector<double> levels = eachOf(blocks, &Block::level);
    levelMs = medianOf(levels);
    const double quickMs = quantileOf(levels, quickerShare);
    auto segment = segments.begin();
    for (PlayBlock& block : blocks) {
        segment += block.frames.begin >= segment->frames.end ? 1 : 0;
        const double capMs = 1000 / segment->limit.capFps.value_or(1e9);
        block.isHeldLower =
            capMs > lowerCapFactor * quickMs && std::abs(block.level / capMs - 1) < lowerCapFactor - 1;
    }
}

double Play::neverShownPercent() const
{
    constexpr double leastPercent = 5;
    double unshown = 0;
    for (const FrameRange frames : ranges)
        unshown += static_cast<double>(capture.count(FrameTag::Undisplayed, frames));
    return percentOfFrames(unshown) < leastPercent ? 0 : percentOfFrames(unshown);
}

std::vector<Stall> freeStalls(std::span<OwnedHitch> hitches)
{
    constexpr std::size_t mostFramesApart = 3;
    std::vector<Stall> stalls;
    for (std::size_t i = 0; i < hitches.size(); ++i) {
        const OwnedHitch& hitch = hitches[i];
        if (hitch.owner)
            continue;
        if (i == 0 || hitches[i - 1].owner || hitch.index - hitches[i - 1].index > mostFramesApart)
            stalls.push_back({.hitches = hitches.subspan(i, 0),
                              .start = toSeconds(hitch.time - hitch.delta),
                              .worst = &hitch});
        Stall& stall = stalls.back();
        stall.hitches = {stall.hitches.data(), stall.hitches.size() + 1};
        stall.worst = hitch.excess() > stall.worst->excess() ? &hitch : stall.worst;
    }
    return stalls;
}

std::vector<OwnedHitch*> hitchesOf(std::span<const Stall> stalls)
{
    std::vector<OwnedHitch*> hitches;
    for (const Stall& stall : stalls) {
        for (OwnedHitch& hitch : stall.hitches)
            hitches.push_back(&hitch);
    }
    return hitches;
}

std::pair<Cause, std::string_view> originOf(const Hitch& hitch)
{
    const Blame& blame = hitch.blame;
    const bool isTheDrivers = blame.cause == Cause::Shader || blame.cause == Cause::Upload;
    return {blame.cause, isTheDrivers || blame.cause == Cause::Preempted ? std::string_view() : blame.name()};
}

void giveHitches(std::span<OwnedHitch* const> hitches, Finding& finding)
{
    if (hitches.empty())
        return;
    Duration lost{};
    Duration lastTime = hitches.front()->time;
    double worstOfMoment = 0;
    for (OwnedHitch* hitch : hitches) {
        hitch->owner = finding.kind;
        lost += hitch->excess();
        finding.largestExcess = std::max(finding.largestExcess, hitch->excess());
        if (hitch->time - lastTime > badMoment) {
            lastTime = hitch->time;
            worstOfMoment = 0;
        }
        const double feltMs = toMs(hitch->excess()) * weightOfJolt(toMs(hitch->excess()));
        finding.feltMs += echoWeight * feltMs + (1 - echoWeight) * std::max(feltMs - worstOfMoment, 0.0);
        worstOfMoment = std::max(worstOfMoment, feltMs);
        finding.concerns(hitch->frame, {hitch->time - hitch->delta, hitch->time});
    }
    const Hitch& worst = **std::ranges::max_element(hitches, {}, &Hitch::delta);
    finding.cost += lost;
    finding.worstHitch = worst.time;
    finding.set(Figure::Hitches, hitches.size());
    finding.set(Figure::LostMs, toMs(lost));
    finding.set(Figure::WorstMs, toMs(worst.delta));
    finding.set(Figure::WorstAtS, toSeconds(worst.time));
    finding.set(Figure::UsualMs, toMs(worst.usual));
    blameCommonCause(hitches, finding);
}

Severity severityOfHitches(const Finding& finding, double playSeconds)
{
    const bool isFelt = finding.largestExcess >= feltExcess
        || (finding[Figure::Hitches] >= fewestFeltHitches
            && finding[Figure::LostMs] >= 1000 * feltShareOfTime * playSeconds);
    return isFelt ? Severity::Fault : Severity::Note;
}

} // namespace stepscope
