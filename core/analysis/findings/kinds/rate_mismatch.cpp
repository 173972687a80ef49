#include "base/median.h"
#include "kinds.h"

#include <numeric>

namespace stepscope {
namespace {

/// How far the game's rate may be from the display's. Further off, the frames are uneven all the time.
constexpr double mostMismatch = 0.1;
/// Shares: of the period, by which a gap between two beats may differ; and of the gaps, that must keep to it.
constexpr double gapSlack = 0.25;
constexpr double leastRegularGaps = 0.7;
constexpr double longestFeltPeriodS = 30;

/// A frame that stayed on the display for more or fewer refreshes than the others.
struct Slip {
    std::size_t index = 0;
    /// By how many refreshes it puts the game ahead of the display.
    int gain = 0;
};

bool hasFixedRefresh(const Play& play)
{
    return play.display.refreshRate && play.display.sync != SyncMode::Vrr
        && play.display.sync != SyncMode::Off;
}

/// Only those among even presents, if `needsEvenPresents`: the others may as well be the game's own hitches.
std::vector<Slip> slipsOf(const Play& play, double refreshMs, int refreshes, bool needsEvenPresents)
{
    const Capture& capture = play.capture;
    const bool hasDisplayTimes = play.pacing.display == DisplayRole::BesidePresents;
    const double usualMs = refreshes * refreshMs;
    std::vector<Slip> slips;
    for (const Block& block : play.blocks) {
        const ValueRange shown = capture.range(series::displayed, block.frames);
        if (hasDisplayTimes && shown.min > usualMs - refreshMs / 2 && shown.max < usualMs + refreshMs / 2
            && capture.count(FrameTag::Undisplayed,
                             {std::max<std::size_t>(block.frames.begin, 1) - 1, block.frames.end})
                == 0)
            continue;
        for (std::size_t index = block.frames.begin; index < block.frames.end; ++index) {
            const double ms =
                hasDisplayTimes ? capture.value(series::displayed, index) : play.pacing.time(index);
            // A frame that was never shown counts with the next, whose interval takes its place.
            const bool followsDrop =
                hasDisplayTimes && index > 0 && capture.tags(index - 1).has(FrameTag::Undisplayed);
            const double gain = (followsDrop ? 2 : 1) * refreshes - std::round(ms / refreshMs);
            const bool isPlausible = ms > 0 && gain >= -1 && gain <= refreshes;
            if ((gain == 0 && !followsDrop) || !isPlausible)
                continue;
            const FrameRange near{std::max(index, play.range.begin + deepestQueue) - deepestQueue,
                                  std::min(index + deepestQueue + 1, play.range.end)};
            const auto [least, most] = std::ranges::minmax(play.pacing.times(near));
            if ((!needsEvenPresents || (hasDisplayTimes && least > usualMs - refreshMs / 2))
                && most < usualMs + (needsEvenPresents ? 0.5 : 1.5) * refreshMs)
                slips.push_back({index, static_cast<int>(gain)});
        }
    }
    return slips;
}

/// Noise makes frames slip to and fro around each beat, so a beat is where the game first gets further off.
std::vector<std::size_t> beatsOf(std::span<const Slip> slips, int direction)
{
    std::vector<std::size_t> beats;
    for (int net = 0; const Slip& slip : slips) {
        net += direction * slip.gain;
        if (net > 0) {
            beats.push_back(slip.index);
            net = 0;
        }
    }
    return beats;
}

/// In seconds. Empty if the beats keep none.
std::optional<double> periodAmong(const Play& play, std::span<const std::size_t> beats)
{
    std::vector<double> gaps;
    for (std::size_t i = 1; i < beats.size(); ++i)
        gaps.push_back(toSeconds(play.capture.time(beats[i]) - play.capture.time(beats[i - 1])));
    const double usual = medianOf(gaps);
    const auto all = static_cast<double>(gaps.size());
    std::erase_if(gaps, [&](double gap) { return std::abs(gap - usual) > gapSlack * usual; });
    const auto regular = static_cast<double>(gaps.size());
    const double total = std::reduce(gaps.begin(), gaps.end());
    if (gaps.size() < 2 || regular < leastRegularGaps * all || 3 * total < play.seconds)
        return std::nullopt;
    return total / regular;
}

/// Where frames slip at all times, something else is at work, and a beat among them is chance.
bool gatherAtBeats(const Play& play, std::span<const Slip> slips, std::span<const std::size_t> beats,
                   double periodS)
{
    const Duration reach = fromSeconds(0.3 * periodS);
    const auto isAtBeat = [&](const Slip& slip) {
        const auto after = std::ranges::upper_bound(beats, slip.index);
        return after != beats.begin()
            && play.capture.time(slip.index) - play.capture.time(*(after - 1)) < reach;
    };
    return static_cast<double>(std::ranges::count_if(slips, isAtBeat))
        >= leastRegularGaps * static_cast<double>(slips.size());
}

} // namespace

void findRateMismatch(Play& play, Findings& findings)
{
    // A game that is only too slow for the display cannot be matched to it.
    const bool isCapped = std::ranges::any_of(
        play.segments, [](const Segment& segment) { return segment.limit.capFps.has_value(); });
    if (!hasFixedRefresh(play) || play.pacing.display == DisplayRole::InsteadOfPresents
        || (!isCapped && !play.cap))
        return;
    const double refreshRate = *play.display.refreshRate;
    const double refreshMs = 1000 / refreshRate;
    const double refreshes = std::round(play.levelMs / refreshMs);
    if (refreshes < 1 || refreshes > 8 || std::abs(refreshes * refreshMs / play.levelMs - 1) > mostMismatch)
        return;
    // A known cap tells what the beat must be, and so can vouch for presents that slip with the display.
    const double capBeatHz = refreshes * play.cap.value_or(0) - refreshRate;
    for (const bool isByCap : {true, false}) {
        if (isByCap && !(std::abs(capBeatHz) <= mostMismatch * refreshRate))
            continue;
        const std::vector<Slip> slips = slipsOf(play, refreshMs, static_cast<int>(refreshes), !isByCap);
        const int net =
            std::transform_reduce(slips.begin(), slips.end(), 0, std::plus(), std::mem_fn(&Slip::gain));
        const int direction = net < 0 ? -1 : 1;
        const std::vector<std::size_t> beats = beatsOf(slips, direction);
        const auto period = periodAmong(play, beats);
        if (!period || !gatherAtBeats(play, slips, beats, *period))
            continue;
        // The game's own rate must account for the beat.
        const double beatHz = isByCap ? capBeatHz : refreshes * 1000 / play.levelMs - refreshRate;
        if ((!isByCap && !isCapped)
            || std::abs(*period * beatHz * direction - 1) > (isByCap ? gapSlack / 2 : 0.5))
            continue;

        Finding finding{.kind = FindingKind::RateMismatch,
                        .severity = *period <= longestFeltPeriodS ? Severity::Fault : Severity::Note};
        finding.set(Figure::RefreshHz, refreshRate);
        finding.set(Figure::Fps, isByCap ? *play.cap : (refreshRate + direction / *period) / refreshes);
        finding.set(Figure::CapFps, refreshRate / refreshes);
        finding.set(Figure::PeriodS, *period);
        finding.set(Figure::Count, beats.size());
        finding.feltMs = static_cast<double>(beats.size()) * refreshMs * weightOfJolt(refreshMs);
        for (const std::size_t index : beats)
            finding.concerns(play.capture, {index, index + 1});
        for (const Slip& slip : slips) {
            for (OwnedHitch& hitch : hitchesIn(play.hitches, {slip.index, slip.index + 1}))
                hitch.owner = hitch.owner.value_or(finding.kind);
        }
        findings.push_back(std::move(finding));
        return;
    }
}

void suspectCapBehindBeat(Play& play, Findings& findings)
{
    for (Finding& finding : findings) {
        if (finding.kind != FindingKind::PeriodicHitch || play.cap || !hasFixedRefresh(play)
            || finding.blame.cause != Cause::Unknown || !finding.blame.parts.empty()
            || finding.has(Trait::SkipsBeats) || finding.has(Figure::FromS))
            continue;
        const double refreshRate = *play.display.refreshRate;
        const auto refreshesIn = [&](Figure figure) {
            return std::round(finding[figure] * refreshRate / 1000);
        };
        if (refreshesIn(Figure::UsualMs) == 1 && refreshesIn(Figure::TypicalMs) == 2) {
            finding.set(Figure::RefreshHz, refreshRate);
            finding.set(Figure::CapFps, refreshRate - 1 / finding[Figure::PeriodS]);
        }
    }
}

} // namespace stepscope
