#include "analysis/segments/interruptions.h"
#include "kinds.h"

namespace stepscope {

void findFreezes(Play& play, Findings& findings)
{
    if (!play.capture.info.sampled)
        return;
    Finding finding{.kind = FindingKind::Freeze};
    TimeSpan longest;
    int count = 0;
    double quickestMs = std::numeric_limits<double>::max();
    auto block = play.blocks.begin();
    for (const FrameRange range : play.ranges) {
        for (const FrameRange rows : standstillsIn(play.pacing, range, play.levelMs)) {
            const TimeSpan span = play.pacing.span(rows);
            ++count;
            finding.cost += span.length();
            finding.concerns(play.capture, rows);
            longest = span.length() > longest.length() ? span : longest;
            quickestMs = std::min<double>(quickestMs, std::ranges::min(play.pacing.times(rows)));
            for (; block != play.blocks.end() && block->frames.begin < rows.end; ++block)
                block->isErratic = block->frames.end > rows.begin;
        }
    }
    if (count == 0)
        return;
    finding.feltMs = toMs(finding.cost) * weightOfJolt(toMs(longest.length()));
    finding.place = {longest.from - 2 * longest.length(), longest.to + 2 * longest.length()};
    finding.setSpan(longest);
    finding.set(Figure::Count, count);
    finding.set(Figure::LengthS, toSeconds(finding.cost));
    finding.set(Figure::Fps, std::ceil(1000 / quickestMs));
    findings.push_back(std::move(finding));
}

} // namespace stepscope
