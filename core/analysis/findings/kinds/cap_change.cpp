#include "analysis/segments/caps.h"
#include "kinds.h"

namespace stepscope {
namespace {

/// A hitch this near to a change from one cap to another comes with it.
constexpr std::chrono::milliseconds changeReach{400};
constexpr double otherRate = 1.1;
/// A lower cap that lasts for less is not worth a note.
constexpr std::chrono::seconds shortestLowerCap{2};

} // namespace

void findCapChange(Play& play, Findings& findings)
{
    Finding finding{.kind = FindingKind::CapChange, .severity = Severity::Note};
    std::vector<OwnedHitch*> atChanges;
    const Segment* lowest = nullptr;
    double highestFps = 0;
    int changes = 0;
    for (const Segment* last = nullptr; const Segment& segment : play.segments) {
        const double fps = segment.limit.capFps.value_or(0);
        const Segment* before = std::exchange(last, &segment);
        if (fps == 0)
            continue;
        highestFps = std::max(highestFps, segment.limit.nominalFps);
        lowest =
            lowest == nullptr || fps < (1 - sameLevel) * lowest->limit.capFps.value_or(0) ? &segment : lowest;
        if (before == nullptr || before->frames.end != segment.frames.begin || !before->limit.capFps
            || std::abs(*before->limit.capFps / fps - 1) < sameLevel)
            continue;
        ++changes;
        const FrameRange near =
            play.capture.between(segment.time.from - changeReach, segment.time.from + changeReach);
        const std::span<OwnedHitch> around = hitchesIn(play.hitches, near);
        const auto stall = std::ranges::max_element(around, {}, &Hitch::delta);
        for (OwnedHitch& hitch : around) {
            // The change cannot have caused what came well before its stall.
            if (hitch.index + deepestQueue >= stall->index
                && !std::exchange(hitch.owner, hitch.owner.value_or(finding.kind)))
                atChanges.push_back(&hitch);
        }
    }
    if (lowest == nullptr)
        return;
    const double lowestFps = lowest->limit.capFps.value_or(0);
    const bool hasSeveral = highestFps > otherRate * lowestFps;
    const bool isLowerThanPlay =
        1000 / lowestFps > otherRate * play.levelMs && lowest->time.length() >= shortestLowerCap;
    if (!hasSeveral && !isLowerThanPlay)
        return;
    giveHitches(atChanges, finding);
    if (atChanges.empty())
        finding.concerns(play.capture, lowest->frames);
    finding.blame = {};
    finding.place = hasSeveral ? play.span() : lowest->time;
    finding.limit = lowest->limit;
    finding.setSpan(lowest->time);
    finding.set(Figure::CapFps, lowest->limit.nominalFps);
    finding.set(Figure::OtherFps, hasSeveral ? highestFps : 1000 / play.levelMs);
    if (hasSeveral)
        finding.set(Figure::Count, changes);
    findings.push_back(std::move(finding));
}

} // namespace stepscope
