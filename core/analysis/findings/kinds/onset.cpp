#include "base/median.h"
#include "kinds.h"

namespace stepscope {
namespace {

constexpr std::size_t fewestOnsetStalls = 10;
/// Both the calm and the hitches must last this long, and for this share of the play.
constexpr double leastOnsetSeconds = 8;
constexpr double leastOnsetShare = 0.12;
constexpr double leastRateRise = 10;
/// The logarithm of how much likelier the hitches must be with an onset than without.
constexpr double leastOnsetSurprise = 10;
/// They never stop if no gap, nor the time after the last, is longer than so many mean gaps.
constexpr double longestPause = 8;

} // namespace

void findOnset(Play& play, Findings& findings)
{
    const std::vector<Stall> stalls = freeStalls(play.hitches);
    const double from = toSeconds(play.span().from);
    const double to = toSeconds(play.span().to);
    const double least = std::max(leastOnsetSeconds, leastOnsetShare * (to - from));
    const auto count = static_cast<double>(stalls.size());
    std::optional<std::size_t> first;
    double mostSurprise = leastOnsetSurprise;
    for (std::size_t i = 0; i + fewestOnsetStalls <= stalls.size(); ++i) {
        const double calm = stalls[i].start - from;
        const double rough = to - stalls[i].start;
        const auto early = static_cast<double>(i);
        const double late = count - early;
        if (calm < least || rough < least || late / rough < leastRateRise * std::max(early, 1.0) / calm)
            continue;
        const double surprise = late * std::log(late / rough) + (i > 0 ? early * std::log(early / calm) : 0)
            - count * std::log(count / (to - from));
        if (surprise > mostSurprise) {
            mostSurprise = surprise;
            first = i;
        }
    }
    if (!first)
        return;
    const std::span<const Stall> late = std::span(stalls).subspan(*first);
    const double meanGap = (to - late.front().start) / static_cast<double>(late.size());
    for (std::size_t i = 0; i < late.size(); ++i) {
        const double next = i + 1 < late.size() ? late[i + 1].start : to;
        if (next - late[i].start > std::min(longestPause * meanGap, (to - late.front().start) / 3))
            return;
    }

    Finding finding{.kind = FindingKind::Onset};
    giveHitches(hitchesOf(late), finding);
    finding.setSpan({fromSeconds(late.front().start), play.span().to});
    finding.set(Figure::TypicalMs,
                toMs(medianOf(late, [](const Stall& stall) { return stall.worst->delta; })));
    finding.set(Figure::OtherHitches, late.front().hitches.data() - play.hitches.data());
    finding.severity = severityOfHitches(finding, to - late.front().start);
    finding.place = play.span();
    findings.push_back(std::move(finding));
}

} // namespace stepscope
