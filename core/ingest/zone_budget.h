#pragma once

#include "model/capture.h"

#include <deque>

namespace stepscope {

/// Holds a growing capture's zones to a number of bytes. The oldest ordinary frames lose theirs, while
/// every frame's totals stay, and so do the hitches' zones until those alone fill half of the budget.
class ZoneBudget {
public:
    explicit ZoneBudget(std::size_t bytes) : m_mostZones(bytes / sizeof(Zone)) {}

    /// It costs nothing until the budget is passed.
    void enforce(Capture& capture);

private:
    std::size_t m_mostZones;
    /// When each hitch that keeps its zones ended, and how many zones it has.
    std::deque<std::pair<Duration, std::size_t>> m_hitches;
    std::size_t m_zonesOfHitches = 0;
    Duration m_doneUntil = allTime.from;
};

} // namespace stepscope
