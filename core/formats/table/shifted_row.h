#pragma once

#include "table.h"

namespace stepscope {

/// Tells a row that lost or gained cells in its middle from one that only ends early or late. The cells
/// after such a place look like those above them when the two rows are lined up by their ends.
class ShiftedRowTest {
public:
    ShiftedRowTest(const TableFormat& format, const TableHead& head);

    /// How many of the first cells are in their columns, if the others clearly are not. Give it every row.
    [[nodiscard]] std::optional<std::size_t> cellsInPlace(const Row& row)
    {
        if (row.size() != m_steadyWidth)
            return cellsInPlaceOfOddRow(row);
        m_unparsedAbove = row;
        return std::nullopt;
    }
    /// Call before the text of the rows that it was given goes.
    void keepRowAbove();

private:
    struct Cell {
        std::optional<double> number;
        bool isEmpty = true;

        [[nodiscard]] bool couldFollow(const Cell& above) const;
        [[nodiscard]] bool isFarFrom(const Cell& above) const;
    };

    static std::vector<Cell> cellsOf(const Row& row);
    std::optional<std::size_t> cellsInPlaceOfOddRow(const Row& row);
    [[nodiscard]] std::optional<std::size_t> placeOfShift(const std::vector<Cell>& cells) const;

    TableFormat m_format;
    std::size_t m_headerWidth;
    /// Where many rows end early, a short one is no sign of damage.
    bool m_isRagged;
    /// The width that two rows in turn last had. Some tools fill their last columns on the first row only.
    std::optional<std::size_t> m_steadyWidth;
    std::optional<std::size_t> m_oddWidth;
    /// The last row of that width. It is parsed only when needed.
    std::optional<Row> m_unparsedAbove;
    std::vector<Cell> m_above;
};

} // namespace stepscope
