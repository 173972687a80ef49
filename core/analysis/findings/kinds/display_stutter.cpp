#include "base/median.h"
#include "kinds.h"
#include "model/hitch_rule.h"

#include <numeric>

namespace stepscope {
namespace {

constexpr double leastJudderMs = 2;
/// The share of its block's mean by which an interval is uneven.
constexpr double unevenShare = 0.25;
/// A block judders if this share of its intervals are uneven, and so many times as many as of its presents.
constexpr double judderingShare = 1.0 / 16;
constexpr double moreThanPresents = 3;
constexpr double judderingPercent = 20;
/// A missed refresh that is too short to be a hitch, among presents that are no longer than this.
constexpr double briefMissFactor = 1.7;
constexpr double evenPresentFactor = 1.3;
/// The GPU is why frames are late if its load is this high at them, and lower elsewhere.
constexpr double fullLoadPercent = 97;
constexpr std::size_t framesToCompareLoad = 200;
/// The share of blocks in which judder and composing must come and go together.
constexpr double togetherShare = 0.9;

/// The blocks in which presents are even, and the display is not.
struct UnevenDisplay {
    std::vector<FrameRange> stretches;
    std::size_t frames = 0;
    /// Also those of the blocks that have only a little of it.
    std::size_t framesTouched = 0;
    double costMs = 0;
    std::vector<double> shortMs;
    std::vector<double> longMs;
};

UnevenDisplay unevenDisplayOf(const Play& play)
{
    UnevenDisplay judder;
    std::vector<double> shown;
    for (const Block& block : play.blocks) {
        const ValueRange span = play.capture.range(series::displayed, block.frames);
        if (span.empty() || span.max - span.min < std::max(leastJudderMs, unevenShare * span.max))
            continue;
        shown.clear();
        play.capture.forEachValue(series::displayed, block.frames, [&](double ms) { shown.push_back(ms); });
        const auto count = static_cast<double>(shown.size());
        const double mean = std::reduce(shown.begin(), shown.end()) / count;
        const auto offShown = static_cast<double>(std::ranges::count_if(
            shown, [&](double ms) { return std::abs(ms - mean) > unevenShare * mean; }));
        const auto offPresented =
            static_cast<double>(std::ranges::count_if(play.pacing.times(block.frames), [&](double ms) {
                return std::abs(ms - block.level) > unevenShare * block.level;
            }));
        judder.framesTouched += offShown > offPresented ? block.frames.size() : 0;
        if (offShown < judderingShare * count || offShown < moreThanPresents * (offPresented + 1))
            continue;
        judder.stretches.push_back(block.frames);
        judder.frames += block.frames.size();
        for (const double ms : shown)
            judder.costMs += std::clamp(ms - mean, 0.0, mean);
        judder.shortMs.push_back(span.min);
        judder.longMs.push_back(span.max);
    }
    return judder;
}

/// At a high refresh rate, a missed refresh is too short to count as a hitch. Lists those among even
/// presents.
std::vector<OwnedHitch> briefMisses(const Play& play)
{
    const Capture& capture = play.capture;
    std::vector<OwnedHitch> misses;
    for (const Block& block : play.blocks) {
        const double leastMs = briefMissFactor * block.level;
        if (standsOut(fromMs(leastMs), fromMs(block.level))
            || !(capture.range(series::displayed, block.frames).max >= leastMs)
            || std::ranges::max(play.pacing.times(block.frames)) > evenPresentFactor * block.level)
            continue;
        std::vector<double> shown;
        capture.forEachValue(series::displayed, block.frames, [&](double ms) { shown.push_back(ms); });
        const Duration usual = fromMs(std::max(medianOf(std::move(shown)), block.level));
        for (std::size_t i = block.frames.begin; i < block.frames.end; ++i) {
            const Duration interval =
                Frame::valueAs<Duration>(capture.value(series::displayed, i)).value_or(Duration::zero());
            if (interval >= partOf(usual, briefMissFactor) && !standsOut(interval, usual))
                misses.push_back({{.index = i,
                                   .frame = capture.number(i),
                                   .time = capture.time(i),
                                   .delta = interval,
                                   .usual = usual,
                                   .isOnDisplay = true}});
        }
    }
    return misses;
}

/// Names the composed mode that the judder has, and notes whether the two come and go together.
void noteComposing(const Play& play, const UnevenDisplay& judder, Finding& finding)
{
    const auto isComposed = [&](FrameRange frames) {
        return play.capture.value(series::composed, frames.begin + frames.size() / 2) == 1;
    };
    const auto both = static_cast<double>(std::ranges::count_if(judder.stretches, isComposed));
    const auto composed = static_cast<double>(std::ranges::count_if(play.blocks, isComposed, &Block::frames));
    const std::string modes = ", " + std::string(play.capture.info.fact("present_mode"));
    const std::size_t at = modes.find(", Composed");
    if (both < togetherShare * static_cast<double>(judder.stretches.size()) || at == std::string::npos)
        return;
    finding.name = modes.substr(at + 2, modes.find(',', at + 2) - at - 2);
    finding.series = play.capture.series[series::composed].key;
    if (both >= togetherShare * composed
        && composed < togetherShare * static_cast<double>(play.blocks.size()))
        finding.traits.insert(Trait::WhileComposed);
}

void noteUnshown(const Play& play, Finding& finding)
{
    finding.traits.insert(Trait::AfterUnshown);
    const double percent = play.neverShownPercent();
    if (percent == 0)
        return;
    finding.set(Figure::NeverShownPct, percent);
    finding.set(Figure::Fps, static_cast<double>(play.frameCount) * (1 - percent / 100) / play.seconds);
}

void noteLongestGap(const Play& play, Finding& finding)
{
    const auto longestIn = [&](const Block& block) {
        return play.capture.range(series::displayed, block.frames).max;
    };
    const Block& block = *std::ranges::max_element(play.blocks, {}, longestIn);
    const double longestMs = longestIn(block);
    std::size_t index = block.frames.begin;
    while (index + 1 < block.frames.end && play.capture.value(series::displayed, index) != longestMs)
        ++index;
    finding.set(Figure::GapMs, longestMs);
    finding.set(Figure::GapAtS, toSeconds(play.capture.time(index)));
}

void blameFullGpu(const Play& play, std::span<OwnedHitch* const> late, Finding& finding)
{
    const auto load = play.blamer.gpuLoad();
    if (!load || late.size() < fewestSamplesToJudge)
        return;
    const double there = averageOf(play.capture, *load, eachOf(late, &Hitch::index), Average::Median);
    const double usual =
        averageOf(play.capture, *load, spreadOver(play.ranges, framesToCompareLoad), Average::Median);
    if (there >= fullLoadPercent && usual < fullLoadPercent - 1)
        finding.blame = {
            .cause = Cause::Gpu, .isInferred = true, .clues = {{Clue::Kind::GpuLoad, there, usual}}};
}

} // namespace

void findDisplayStutter(Play& play, Findings& findings)
{
    if (play.pacing.display == DisplayRole::Ignored)
        return;
    // A mismatch of the rates accounts for single refreshes.
    const bool hasPresents =
        play.pacing.display == DisplayRole::BesidePresents && !hasKind(findings, FindingKind::RateMismatch);
    const UnevenDisplay judder = hasPresents ? unevenDisplayOf(play) : UnevenDisplay();
    const bool judders = play.percentOfFrames(static_cast<double>(judder.frames)) >= judderingPercent;
    std::vector<OwnedHitch> brief = judders || !hasPresents ? std::vector<OwnedHitch>() : briefMisses(play);
    std::vector<OwnedHitch*> late;
    for (const std::span<OwnedHitch> hitches : {play.hitches, std::span(brief)}) {
        for (OwnedHitch& hitch : hitches) {
            if (!hitch.owner && hitch.isOnDisplay && hitch.blame.cause != Cause::Gpu
                && !hitch.blame.has(Clue::Kind::LatePresents))
                late.push_back(&hitch);
        }
    }
    if (!judders && late.empty())
        return;
    std::ranges::sort(late, {}, &Hitch::index);

    Finding finding{.kind = FindingKind::DisplayStutter};
    giveHitches(late, finding);
    finding.blame = {};
    const auto followsUnshown = [&](const Hitch* hitch) {
        return hitch->index > 0 && play.capture.tags(hitch->index - 1).has(FrameTag::Undisplayed);
    };
    if (2 * std::ranges::count_if(late, followsUnshown) > std::ssize(late))
        noteUnshown(play, finding);
    noteLongestGap(play, finding);
    blameFullGpu(play, late, finding);
    if (!judders) {
        finding.severity = severityOfHitches(finding, play.seconds);
    } else {
        finding.frames.clear();
        finding.frameCount = 0;
        for (const FrameRange frames : judder.stretches)
            finding.concerns(play.capture, frames);
        finding.place = play.pacing.span(judder.stretches.front());
        finding.set(Figure::SharePct, play.percentOfFrames(static_cast<double>(judder.framesTouched)));
        finding.set(Figure::ShortMs, medianOf(judder.shortMs));
        finding.set(Figure::LongMs, medianOf(judder.longMs));
        finding.cost = std::max(finding.cost, fromMs(judder.costMs));
        finding.feltMs = std::max(
            finding.feltMs, judder.costMs * weightOfJolt(finding[Figure::LongMs] - finding[Figure::ShortMs]));
        noteComposing(play, judder, finding);
    }
    findings.push_back(std::move(finding));
}

} // namespace stepscope
