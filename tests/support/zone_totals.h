#pragma once

#include "model/zone_totals.h"

namespace stepscope::test {

/// By name: the calls, the total time and the self time.
using Totals = std::map<std::string, std::tuple<std::int64_t, Duration, Duration>>;

[[nodiscard]] inline std::vector<Totals> totalsOf(const Capture& capture)
{
    std::vector<Totals> frames;
    forEachZoneTotal(capture, capture.all(), [&](std::size_t, std::span<const ZoneTotal> totals) {
        Totals& frame = frames.emplace_back();
        for (const ZoneTotal& total : totals)
            frame[capture.zones.name(total.name)] = {total.calls, total.total, total.self};
    });
    return frames;
}

} // namespace stepscope::test
