#include "base/median.h"
#include "kinds.h"

#include <numeric>

namespace stepscope {
namespace {

constexpr std::size_t longestCadence = 12;
constexpr std::size_t cadencePartFrames = 96;
constexpr std::size_t fewestRepeats = 5;
/// Neighbours must differ by this share of the mean, and frames one pattern apart by this share of that.
constexpr float leastUnevenness = 0.06F;
constexpr float patternLikeness = 0.45F;
constexpr double leastSwing = 1.3;
constexpr double leastSwingMs = 1;
constexpr double feltSwingMs = 4;
/// The share of the frames that must have it, or the lesser share if it is in several parts.
constexpr double widespreadPercent = 20;
constexpr double leastCadencePercent = 2;
constexpr std::size_t severalParts = 5;
/// A hitch belongs to the pattern while it is within this factor of its long frames.
constexpr double longFrameSlack = 1.25;
/// Under this share of a capture's hitches, the pattern is a stretch of some wider fault.
constexpr double leastShareOfHitches = 0.5;

/// A pattern that repeats every `frames` frames.
struct Cadence {
    std::size_t frames = 0;
    double shortMs = 0;
    double longMs = 0;
};

/// The mean difference between frames this far apart. No one difference counts for more than `mostMs`.
float differenceAt(std::span<const float> times, std::size_t lag, float mostMs)
{
    float sum = 0;
    for (std::size_t i = lag; i < times.size(); ++i)
        sum += std::min(std::abs(times[i] - times[i - lag]), mostMs);
    return sum / static_cast<float>(times.size() - lag);
}

std::optional<Cadence> cadenceOf(std::span<const float> times)
{
    const float mean = std::reduce(times.begin(), times.end()) / static_cast<float>(times.size());
    const float neighbours = differenceAt(times, 1, mean);
    if (neighbours < leastUnevenness * mean)
        return std::nullopt;
    // Noise differs as much at every distance. A pattern comes back to itself.
    Cadence cadence;
    float least = patternLikeness * neighbours;
    for (std::size_t lag = 2; lag <= std::min(longestCadence, times.size() / fewestRepeats); ++lag) {
        if (const float difference = differenceAt(times, lag, mean); difference < least) {
            cadence.frames = lag;
            least = 0.5F * difference; // a multiple of the pattern fits as well as it does
        }
    }
    if (cadence.frames == 0)
        return std::nullopt;
    std::vector<float> shortest;
    std::vector<float> longest;
    for (std::size_t i = 0; i + cadence.frames <= times.size(); i += cadence.frames) {
        const auto [low, high] = std::ranges::minmax(times.subspan(i, cadence.frames));
        shortest.push_back(low);
        longest.push_back(high);
    }
    cadence.shortMs = medianOf(std::move(shortest));
    cadence.longMs = medianOf(std::move(longest));
    const bool isSeen =
        cadence.longMs >= leastSwing * cadence.shortMs && cadence.longMs - cadence.shortMs >= leastSwingMs;
    return isSeen ? std::optional(cadence) : std::nullopt;
}

} // namespace

void findUnevenCadence(Play& play, Findings& findings)
{
    struct Piece : Cadence {
        FrameRange range;
    };
    std::vector<Piece> parts;
    std::size_t frames = 0;
    std::size_t hitchesInside = 0;
    for (const FrameRange range : play.ranges) {
        for (FrameRange part{range.begin, range.begin}; part.end < range.end;) {
            part = {part.end,
                    part.end + 2 * cadencePartFrames > range.end ? range.end : part.end + cadencePartFrames};
            if (const auto cadence =
                    part.size() >= fewestFramesToJudge ? cadenceOf(play.pacing.times(part)) : std::nullopt) {
                parts.push_back({*cadence, part});
                frames += part.size();
                hitchesInside += hitchesIn(play.hitches, part).size();
            }
        }
    }
    const double percent = play.percentOfFrames(static_cast<double>(frames));
    const bool isOfWiderFault = hitchesInside > 0
        && static_cast<double>(hitchesInside)
            < leastShareOfHitches * static_cast<double>(play.hitches.size());
    const double shortMs = medianOf(parts, &Cadence::shortMs);
    const double longMs = medianOf(parts, &Cadence::longMs);
    const double swingMs = longMs - shortMs;
    if (percent < widespreadPercent
        && (parts.size() < severalParts || percent < leastCadencePercent || isOfWiderFault
            || swingMs < feltSwingMs))
        return;

    Finding finding{.kind = FindingKind::UnevenCadence};
    double costMs = 0;
    for (const Piece& part : parts) {
        const std::span<const float> times = play.pacing.times(part.range);
        const auto tamed = [&](double ms) { return std::min(ms, part.longMs); };
        const double mean = std::transform_reduce(times.begin(), times.end(), 0.0, std::plus(), tamed)
            / static_cast<double>(times.size());
        for (const double ms : times)
            costMs += std::max(tamed(ms) - mean, 0.0);
        finding.concerns(play.capture, part.range);
        // The pattern may run on into the parts beside this one, or be hidden there by another fault.
        const FrameRange wider{part.range.begin - std::min(part.range.begin, 2 * cadencePartFrames),
                               part.range.end + 2 * cadencePartFrames};
        for (OwnedHitch& hitch : hitchesIn(play.hitches, wider)) {
            if (!hitch.owner && toMs(hitch.delta) < longFrameSlack * part.longMs)
                hitch.owner = finding.kind;
        }
    }
    // Whether its long frames count as hitches varies from block to block, so the levels must have them all.
    for (Block& block : play.blocks) {
        const std::span<const float> times = play.pacing.times(block.frames);
        double sum = std::reduce(times.begin(), times.end(), 0.0, [](double a, double b) { return a + b; });
        for (const OwnedHitch& hitch : hitchesIn(play.hitches, block.frames))
            sum -= hitch.owner == finding.kind || hitch.isOnDisplay ? 0 : toMs(hitch.excess());
        block.level = std::max(sum / static_cast<double>(times.size()), 1e-6);
    }
    const FrameRange first = parts.front().range;
    finding.place = play.pacing.span({first.begin, first.begin + first.size() / 2});
    finding.set(Figure::SharePct, percent);
    finding.set(Figure::PeriodFrames, medianOf(parts, &Cadence::frames));
    finding.set(Figure::ShortMs, shortMs);
    finding.set(Figure::LongMs, longMs);
    finding.severity = swingMs >= feltSwingMs ? Severity::Fault : Severity::Note;
    finding.cost = fromMs(costMs);
    finding.feltMs = costMs * weightOfJolt(swingMs);
    findings.push_back(std::move(finding));
}

} // namespace stepscope
