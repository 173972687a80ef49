#include "steps.h"

namespace stepscope {

std::optional<Finding> findDroppedTime(const Stretch& stretch)
{
    constexpr double leastMs = 1;
    constexpr double constantPercent = 10;
    if (stretch.capture.total(series::dropped, stretch.range) < leastMs)
        return std::nullopt;
    Finding finding{.kind = FindingKind::DroppedTime};
    double seconds = 0;
    stretch.capture.forEach(stretch.range, [&](const Frame& frame) {
        if (frame.get(series::dropped) > Duration::zero() && !frame.events.has(FrameEvent::CutShort)) {
            seconds += toSeconds(frame.get(series::dropped).value_or(Duration::zero()));
            finding.concerns(frame.number, {frame.time - frame.delta, frame.time});
        }
    });
    if (1000 * seconds < leastMs)
        return std::nullopt;
    finding.set(Figure::LostMs, 1000 * seconds);
    finding.set(Figure::Frames, finding.frameCount);
    finding.cost = fromSeconds(std::min(seconds, stretch.capture.seconds(stretch.range)));
    if (percentOf(finding, static_cast<double>(stretch.range.size())) > constantPercent) {
        finding.traits.insert(Trait::Constant);
        finding.feltMs = toMs(finding.cost);
    }
    return finding;
}

} // namespace stepscope
