#include "slow_blame.h"

#include "analysis/blame/throttling.h"
#include "base/median.h"
#include "model/hitch_rule.h"

namespace stepscope {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t fewestFramesCompared = 20;
constexpr std::size_t mostFramesCompared = 2000;
/// A series moves with the slowness if it is this much higher there, in all but the odd frames of each side.
constexpr double leastSeriesRise = 1.15;
constexpr double oddShare = 0.15;

// Shares of the most video memory that is ever in use.
constexpr double fullShare = 0.985;
constexpr double nearlyFullShare = 0.93;
/// Sensors are polled slowly, so the two moments may be this far apart.
constexpr Duration memorySlack = 5s;

std::optional<Clue> risingSeries(const Capture& capture, SeriesId id, std::span<const std::size_t> slow,
                                 std::span<const std::size_t> quick)
{
    const std::vector<double> high = valuesAt(capture, id, slow);
    const std::vector<double> low = valuesAt(capture, id, quick);
    if (high.empty() || low.empty() || quantileOf(high, oddShare) <= quantileOf(low, 1 - oddShare)
        || medianOf(high) < leastSeriesRise * medianOf(low))
        return std::nullopt;
    // A clock or a count of frames rises with time, whatever the frames do.
    const ValueRange all = capture.range(id, capture.all());
    const bool onlyRises = capture.series[id].role == SeriesRole::Counter && capture.value(id, 0) == all.min
        && capture.value(id, 1) > all.min && capture.value(id, capture.size() - 1) == all.max
        && capture.value(id, capture.size() - 2) < all.max;
    return onlyRises
        ? std::nullopt
        : std::optional(Clue{Clue::Kind::OddSeries, medianOf(high), medianOf(low), capture.series[id]});
}

/// Their mean is that of the rate which is quoted, but for the hitches.
std::vector<std::size_t> calmFramesOf(const Play& play, std::span<const FrameRange> ranges, std::size_t count)
{
    std::vector<std::size_t> frames = spreadOver(ranges, count);
    std::erase_if(frames, [&](std::size_t frame) {
        return !countsAsUsual(play.capture, frame) || !hitchesIn(play.hitches, {frame, frame + 1}).empty();
    });
    return frames;
}

} // namespace

void blameSlowFrames(const Play& play, std::span<const FrameRange> slow, std::span<const FrameRange> quick,
                     Finding& finding)
{
    const std::size_t count = play.blamer.affordableFrames(fewestFramesCompared, mostFramesCompared);
    const std::vector<std::size_t> slowFrames = calmFramesOf(play, slow, count);
    const std::vector<std::size_t> quickFrames = calmFramesOf(play, quick, count);
    finding.blame = play.blamer.blame(slowFrames, quickFrames);
    if (!finding.blame.parts.empty()) {
        finding.name = finding.blame.name();
        finding.series = finding.blame.parts.front().series;
    }
    std::optional<Clue> moving = throttlingClue(play.blamer, slowFrames, quickFrames);
    for (const SeriesId id : play.blamer.suspects())
        moving = moving ? moving : risingSeries(play.capture, id, slowFrames, quickFrames);
    if (!moving && finding.kind == FindingKind::Drift)
        moving = risingSeries(play.capture, series::memory, slowFrames, quickFrames);
    if (moving && moving->series) {
        finding.series = finding.series.empty() ? moving->series->key : finding.series;
        finding.blame.clues.push_back(*moving);
    }
}

std::optional<double> memoryFilledAt(const Play& play, FrameRange slow)
{
    const Capture& capture = play.capture;
    const ValueRange all = capture.range(series::videoMemory, play.range);
    const Duration start = capture.span(slow.begin).from;
    const auto mostBy = [&](Duration time) {
        return capture.range(series::videoMemory,
                             {play.range.begin, std::max(capture.firstAfter(time), play.range.begin)});
    };
    // A jump at that moment is a new scene's, and no memory that fills up.
    const ValueRange longBefore = mostBy(start - 2 * memorySlack);
    const ValueRange justBefore = mostBy(start - memorySlack / 5);
    const bool fills = !longBefore.empty() && longBefore.max < fullShare * all.max
        && justBefore.min < nearlyFullShare * all.max && justBefore.max > longBefore.max
        && justBefore.max >= nearlyFullShare * all.max
        && mostBy(start + memorySlack).max >= fullShare * all.max
        && capture.range(series::videoMemory, slow).min >= nearlyFullShare * all.max;
    return fills ? std::optional(all.max) : std::nullopt;
}

} // namespace stepscope
