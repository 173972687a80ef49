#pragma once

#include "table.h"

namespace stepscope {

/// Tells whether a last row with no line ending was cut off, or only saved that way.
class TornRowTest {
public:
    TornRowTest() = default;
    /// Learns how whole rows end.
    explicit TornRowTest(std::span<const std::vector<std::string>> wholeRows);

    /// Some tools fill their last columns on the first row only, so the width to match is that of
    /// the row before.
    [[nodiscard]] bool isTorn(const Row& row, std::size_t widthBefore) const;

private:
    // All are zero unless the rows are many, and of one width. The others describe the last cell.
    std::size_t m_width = 0;
    std::size_t m_fixedDecimals = 0;
    std::size_t m_leastDigits = 0;
    std::size_t m_leastBeforeMark = 0;
};

} // namespace stepscope
