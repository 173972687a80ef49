#include "zone_budget.h"

#include "model/hitch_rule.h"
#include "model/zone_totals.h"

namespace stepscope {

void ZoneBudget::enforce(Capture& capture)
{
    if (capture.zones.size() <= m_mostZones)
        return;
    for (; !m_hitches.empty() && m_hitches.front().first <= capture.startTime(); m_hitches.pop_front())
        m_zonesOfHitches -= m_hitches.front().second;
    // A frame is known to be ordinary only once the frames after it have come.
    const std::size_t end = capture.size() - std::min(capture.size(), hitchNeighbours);
    const std::size_t surplus = capture.zones.size() - m_mostZones + m_mostZones / 16;
    std::size_t freed = 0;
    const Capture before = capture;
    std::vector<TimeSpan> kept;
    std::size_t index = capture.firstAfter(m_doneUntil);
    const auto fold = [&](std::size_t frame, std::span<const ZoneTotal> totals) {
        std::size_t count = 0;
        for (const ZoneTotal& total : totals)
            count += static_cast<std::size_t>(total.calls);
        if (m_zonesOfHitches + count <= m_mostZones / 2 && usualIfHitch(before, frame)) {
            m_zonesOfHitches += count;
            m_hitches.emplace_back(before.time(frame), count);
            kept.push_back(before.span(frame));
        } else {
            freed += count;
            capture.zones.keepTotals(before.time(frame), totals);
        }
    };
    constexpr std::size_t framesAtOnce = 16;
    for (; index < end && freed < surplus; index = std::min(index + framesAtOnce, end))
        forEachZoneTotal(before, {index, std::min(index + framesAtOnce, end)}, fold);
    if (index == 0 || before.time(index - 1) <= m_doneUntil)
        return;
    capture.zones.remove({.from = m_doneUntil, .to = before.time(index - 1)}, kept);
    m_doneUntil = before.time(index - 1);
}

} // namespace stepscope
