#include "base/median.h"
#include "kinds.h"
#include "rhythm.h"
#include "sparse_beat.h"

#include <functional>

namespace stepscope {
namespace {

constexpr int mostPeriods = 8;
constexpr std::size_t fewestBeats = 4;
/// One part's stalls have a common source already.
constexpr std::size_t fewestNamedBeats = 3;
/// A few gaps that differ by more than this share are no beat to the eye.
constexpr double looseTolerance = 0.15;
constexpr std::size_t fewestLooseBeats = 6;
/// Several families are tried, which raises the bar for a rhythm's evidence.
constexpr double luckOfFamilies = 5;
constexpr double luckOfNamedFamilies = 3;
/// A period in frames must beat the one in time by this much evidence.
constexpr double framesOverTime = 2;
/// Closer than this is an uneven cadence, and no recurring event.
constexpr double shortestPeriodFrames = 8;
constexpr double timingSlackFrames = 1.5;
/// Stalls are of one size while they are within this factor of it.
constexpr double sameSize = 0.75;
constexpr std::array sizeQuantiles{0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 1.0};
/// A small hitch that keeps a beat is felt from this size.
constexpr double feltBeatMs = 8;
/// A player notices a steady beat more than the same hitches at random.
constexpr double weightOfBeat = 3;
/// A period in frames is one in time as well while the gaps are within this factor of each other.
constexpr double steadyGaps = 1.15;

/// Stalls that may have one source, among others that would hide its rhythm.
struct StallFamily {
    std::function<bool(const Stall&)> has;
    /// A larger stall than this may have one of the family's inside it.
    Duration leastExcess{};
    bool isNamed = false;
};

std::vector<StallFamily> familiesOf(std::span<const Stall> stalls)
{
    std::map<std::string_view, std::vector<Duration>> sizesByName;
    for (const Stall& stall : stalls) {
        if (!stall.worst->blame.name().empty())
            sizesByName[stall.worst->blame.name()].push_back(stall.worst->excess());
    }
    std::vector<StallFamily> families;
    for (const auto& [name, named] : sizesByName) {
        if (named.size() >= fewestNamedBeats)
            families.push_back(
                {[wanted = name](const Stall& stall) { return stall.worst->blame.name() == wanted; },
                 medianOf(named), true});
    }
    std::vector<Duration> sizes = eachOf(stalls, [](const Stall& stall) { return stall.worst->excess(); });
    std::ranges::sort(sizes);
    families.push_back({[](const Stall&) { return true; }, sizes.front()});
    Duration last{};
    for (const double quantile : sizeQuantiles) {
        const Duration size =
            sizes[static_cast<std::size_t>(quantile * static_cast<double>(sizes.size() - 1))];
        if (size * 10 < last * 11)
            continue;
        last = size;
        const Duration least = partOf(size, sameSize);
        const Duration most = partOf(size, 1 / sameSize);
        families.push_back({[least, most](const Stall& stall) {
                                return stall.worst->excess() > least && stall.worst->excess() < most;
                            },
                            size});
        if (sizes.front() < least && sizes.back() > most)
            families.push_back({[least](const Stall& stall) { return stall.worst->excess() > least; }, size});
    }
    return families;
}

/// A timer counts seconds, and a counter in the game's code counts frames. Some timers' work is seldom a
/// hitch.
enum class Beats : std::uint8_t { InTime, InFrames, Sometimes };

struct PeriodicStalls {
    std::vector<Stall> stalls;
    Rhythm rhythm;
    Beats beats{};
};

std::optional<PeriodicStalls> rhythmOf(const Play& play, std::span<const Stall> stalls,
                                       const StallFamily& family, Beats beats)
{
    const double frame = play.levelMs / 1000;
    const auto momentOf = [&](const Hitch& hitch) {
        return beats == Beats::InTime ? toSeconds(hitch.time - hitch.delta)
                                      : static_cast<double>(hitch.index) * frame;
    };
    std::vector<Stall> members;
    std::ranges::copy_if(stalls, std::back_inserter(members), family.has);
    if (members.size() < fewestNamedBeats)
        return std::nullopt;
    std::vector<double> covers;
    for (const OwnedHitch& hitch : play.hitches) {
        if (hitch.owner != FindingKind::UnevenCadence
            && hitch.excess() > partOf(family.leastExcess, sameSize))
            covers.push_back(momentOf(hitch));
    }
    std::ranges::sort(covers);
    // The echo of a stall, or a lesser hitch just before it, says nothing of when it came.
    std::vector<double> moments = eachOf(members, [&](const Stall& stall) { return momentOf(*stall.worst); });
    std::ranges::sort(moments);
    RhythmSearch search{.moments = moments, .covers = covers, .shortestPeriod = shortestPeriodFrames * frame};
    if (beats == Beats::InTime) {
        search.from = toSeconds(play.span().from);
        search.to = toSeconds(play.span().to);
        const Duration slowest =
            std::ranges::max(eachOf(members, [](const Stall& stall) { return stall.worst->usual; }));
        search.resolution = timingSlackFrames * std::max(frame, toSeconds(slowest));
    } else {
        search.from = static_cast<double>(play.range.begin) * frame;
        search.to = static_cast<double>(play.range.end) * frame;
        search.resolution = frame / 2;
        search.isExact = true;
    }
    auto rhythm = findRhythm(search);
    if (!rhythm || rhythm->members.size() < (family.isNamed ? fewestNamedBeats : fewestBeats))
        return std::nullopt;
    if (rhythm->tolerance > looseTolerance && rhythm->members.size() < fewestLooseBeats)
        return std::nullopt;
    rhythm->evidence -= (family.isNamed ? luckOfNamedFamilies : luckOfFamilies)
        + (beats == Beats::InFrames ? framesOverTime : 0);
    return PeriodicStalls{eachOf(rhythm->members, [&](std::size_t member) { return members[member]; }),
                          *rhythm, beats};
}

std::optional<PeriodicStalls> strongestRhythm(const Play& play)
{
    const std::vector<Stall> stalls = freeStalls(play.hitches);
    if (stalls.size() < fewestNamedBeats)
        return std::nullopt;
    std::optional<PeriodicStalls> best;
    for (const StallFamily& family : familiesOf(stalls)) {
        for (const Beats beats : {Beats::InTime, Beats::InFrames}) {
            if (auto found = rhythmOf(play, stalls, family, beats);
                found && found->rhythm.evidence > (best ? best->rhythm.evidence : 0))
                best = std::move(found);
        }
    }
    if (best)
        return best;
    const auto beat = findSparseBeat(eachOf(stalls, &Stall::start), play.levelMs / 1000);
    if (!beat)
        return std::nullopt;
    return PeriodicStalls{eachOf(beat->members, [&](std::size_t member) { return stalls[member]; }),
                          {.period = beat->period},
                          Beats::Sometimes};
}

} // namespace

void findPeriodicHitches(Play& play, Findings& findings)
{
    for (int round = 0; round < mostPeriods; ++round) {
        const auto found = strongestRhythm(play);
        if (!found)
            return;
        const std::vector<Stall>& stalls = found->stalls;
        Finding finding{.kind = FindingKind::PeriodicHitch};
        giveHitches(hitchesOf(stalls), finding);
        double period = found->rhythm.period;
        if (found->beats == Beats::InFrames) {
            const double frames = std::round(period / (play.levelMs / 1000));
            std::vector<double> gaps;
            for (std::size_t i = 1; i < stalls.size(); ++i) {
                gaps.push_back((stalls[i].start - stalls[i - 1].start) * frames
                               / static_cast<double>(stalls[i].worst->index - stalls[i - 1].worst->index));
            }
            if (quantileOf(gaps, 0.9) > steadyGaps * quantileOf(gaps, 0.1))
                finding.traits.insert(Trait::WanderingRate);
            period = medianOf(std::move(gaps));
            finding.set(Figure::PeriodFrames, frames);
        }
        if (found->beats == Beats::Sometimes)
            finding.traits.insert(Trait::SkipsBeats);
        else
            finding.feltMs *= weightOfBeat;
        finding.set(Figure::PeriodS, period);
        finding.set(Figure::Count, stalls.size());
        finding.set(Figure::TypicalMs,
                    toMs(medianOf(stalls, [](const Stall& stall) { return stall.worst->delta; })));
        if (const TimeSpan span{fromSeconds(stalls.front().start), stalls.back().worst->time};
            2 * (span.length() + fromSeconds(period)) < play.span().length())
            finding.setSpan(span);
        const bool isFelt =
            toMs(medianOf(stalls, [](const Stall& stall) { return stall.worst->excess(); })) >= feltBeatMs;
        finding.severity = isFelt ? Severity::Fault : severityOfHitches(finding, play.seconds);
        findings.push_back(std::move(finding));
    }
}

} // namespace stepscope
