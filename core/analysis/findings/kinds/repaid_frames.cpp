#include "kinds.h"

namespace stepscope {
namespace {

/// The next frame repays a long one if it is short by this share of the excess.
constexpr double repaidShare = 0.7;
constexpr std::size_t fewestRepaid = 3;

template <typename Predicate>
std::vector<OwnedHitch*> freeHitchesWhere(const Play& play, Predicate holds)
{
    std::vector<OwnedHitch*> found;
    for (OwnedHitch& hitch : play.hitches) {
        if (!hitch.owner && !hitch.isOnDisplay && hitch.excess() < alwaysFeltExcess && holds(hitch))
            found.push_back(&hitch);
    }
    return found;
}

} // namespace

void findAbsorbedFrames(Play& play, Findings& findings)
{
    if (play.pacing.display != DisplayRole::BesidePresents)
        return;
    const std::vector<OwnedHitch*> absorbed = freeHitchesWhere(
        play, [&](const Hitch& hitch) { return evenDisplayAround(play.capture, hitch.index).has_value(); });
    if (absorbed.empty())
        return;
    Finding finding{
        .kind = FindingKind::RepaidFrames, .severity = Severity::Note, .traits = {Trait::Absorbed}};
    giveHitches(absorbed, finding);
    finding.cost = {};
    finding.feltMs = 0;
    findings.push_back(std::move(finding));
}

void findRepaidFrames(Play& play, Findings& findings)
{
    // Where a part is to blame, that is the better finding.
    const std::vector<OwnedHitch*> repaid = freeHitchesWhere(play, [&](const Hitch& hitch) {
        return hitch.blame.parts.empty() && hitch.index + 1 < play.range.end
            && hitch.usual - play.capture.delta(hitch.index + 1) >= partOf(hitch.excess(), repaidShare);
    });
    if (repaid.size() < fewestRepaid)
        return;
    Finding finding{.kind = FindingKind::RepaidFrames};
    giveHitches(repaid, finding);
    const Hitch& worst = **std::ranges::max_element(repaid, {}, &Hitch::delta);
    finding.set(Figure::ShortMs, toMs(play.capture.delta(worst.index + 1)));
    finding.severity = severityOfHitches(finding, play.seconds);
    findings.push_back(std::move(finding));
}

} // namespace stepscope
