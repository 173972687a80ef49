#include "base/median.h"
#include "kinds.h"

namespace stepscope {
namespace {

constexpr std::size_t fewestWarmUpStalls = 4;
constexpr std::chrono::seconds shortestCaptureForWarmUp{3};
/// As shares of the play's length: where a warm-up must be over, and the least that it is taken to last.
constexpr double latestWarmUpEnd = 0.5;
constexpr double shortestWarmUp = 0.0005;
constexpr double leastWarmUpDensity = 4;
/// The logarithm of how much likelier the hitches must be with a warm-up than without.
constexpr double leastWarmUpSurprise = 7;
/// The last hitches of a warm-up follow within this share of its length so far.
constexpr double warmUpTail = 1;

/// How many of these moments, each a share of the play's length, bunch at its start past any chance.
std::size_t countBunchedEarly(std::span<const double> moments)
{
    const auto count = static_cast<double>(moments.size());
    std::size_t best = 0;
    double mostSurprise = leastWarmUpSurprise;
    for (std::size_t taken = fewestWarmUpStalls;
         taken <= moments.size() && moments[taken - 1] < latestWarmUpEnd; ++taken) {
        const auto early = static_cast<double>(taken);
        const double share = std::max(moments[taken - 1], shortestWarmUp);
        const double rest = count - early;
        const double surprise = early * std::log(early / (count * share))
            + (rest > 0 ? rest * std::log(rest / (count * (1 - share))) : 0);
        // A bunch that comes after a long calm is no warm-up.
        if (early / share >= leastWarmUpDensity * rest / (1 - share) && moments.front() <= share / 2
            && surprise > mostSurprise) {
            mostSurprise = surprise;
            best = taken;
        }
    }
    // Where nothing else follows, its stragglers are its own.
    std::size_t end = best;
    while (end > 0 && end < moments.size()
           && moments[end] < std::min((1 + warmUpTail) * moments[end - 1], latestWarmUpEnd))
        ++end;
    return end == moments.size() ? end : best;
}

} // namespace

void findWarmUp(Play& play, Findings& findings)
{
    const TimeSpan whole = play.span();
    const bool isAtStart =
        play.capture.info.evicted == 0 && whole.from - play.capture.startTime() <= whole.length() / 5;
    if (!isAtStart || whole.length() < shortestCaptureForWarmUp)
        return;
    const std::vector<Stall> stalls = freeStalls(play.hitches);
    const std::size_t early = countBunchedEarly(eachOf(stalls, [&](const Stall& stall) {
        return (stall.start - toSeconds(whole.from)) / toSeconds(whole.length());
    }));
    if (early == 0)
        return;

    Finding finding{.kind = FindingKind::WarmUp};
    const std::vector<OwnedHitch*> hitches = hitchesOf(std::span(stalls).first(early));
    giveHitches(hitches, finding);
    const Duration end = hitches.back()->time;
    finding.setSpan({whole.from, end});
    const Duration typical = medianOf(hitches, &Hitch::delta);
    finding.set(Figure::TypicalMs, toMs(typical));
    finding.set(Figure::OtherHitches, std::ranges::count_if(play.hitches, [&](const Hitch& later) {
                    return later.time > end && later.delta >= typical;
                }));
    finding.severity = severityOfHitches(finding, toSeconds(end - whole.from));
    finding.place = {whole.from, std::min(whole.to, end + (end - whole.from))};
    findings.push_back(std::move(finding));
}

} // namespace stepscope
