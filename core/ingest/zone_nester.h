#pragma once

#include "model/zones.h"

namespace stepscope {

/// Of two zones with the same span, says which one holds the other.
enum class ZoneOrder : std::uint8_t {
    /// They are listed as they ended, so the later does.
    InnerFirst,
    OuterFirst,
};

/// Puts them in order of beginning, each before those inside it.
void sortOuterFirst(std::vector<Zone>& zones, ZoneOrder order);

/// Stores zones that come without a depth. One that lies within another is its child, and two that only
/// overlap both stay whole. The result does not depend on their order, or on how they are cut into batches.
class ZoneNester {
public:
    /// Returns how many could not be stored.
    [[nodiscard]] std::int64_t add(Zones& zones, ZoneTrackId track, std::vector<Zone> batch, ZoneOrder order);

private:
    static constexpr std::int64_t mostCredit = 32'000'000;

    /// How many stored zones may be nested again, because one that began earlier has come. Each new zone
    /// earns a few, which keeps the time linear.
    std::int64_t m_credit = mostCredit;
};

} // namespace stepscope
