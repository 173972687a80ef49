#include "kinds.h"

namespace stepscope {

void findFrameGeneration(Play& play, Findings& findings)
{
    constexpr double leastMarkedPercent = 10;
    const std::int64_t marked = play.capture.count(FrameTag::Generated, play.range);
    const bool bunches = play.pacing.display == DisplayRole::InsteadOfPresents;
    if (!bunches && play.percentOfFrames(static_cast<double>(marked)) < leastMarkedPercent)
        return;
    Finding finding{.kind = FindingKind::FrameGeneration, .severity = Severity::Note};
    finding.concerns(play.capture, play.range);
    if (bunches) {
        finding.traits.insert(Trait::PresentsBunch);
        finding.set(Figure::UsualMs, play.levelMs);
    }
    if (marked > 0)
        finding.set(Figure::Frames, marked);
    findings.push_back(std::move(finding));
}

} // namespace stepscope
