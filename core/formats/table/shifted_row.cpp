#include "shifted_row.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stepscope {
namespace {

/// At least 1. Adding 1 to each keeps a small number close to zero.
double sizeRatio(double a, double b)
{
    return (std::max(std::abs(a), std::abs(b)) + 1) / (std::min(std::abs(a), std::abs(b)) + 1);
}

bool isRagged(const TableHead& head)
{
    std::size_t widthChanges = 0;
    for (std::size_t i = 1; i < head.firstRows.size(); ++i)
        widthChanges += head.firstRows[i].size() != head.firstRows[i - 1].size() ? 1U : 0U;
    constexpr std::size_t fewChanges = 4; // two damaged places
    return widthChanges > fewChanges;
}

} // namespace

bool ShiftedRowTest::Cell::couldFollow(const Cell& above) const
{
    return number && above.number ? sizeRatio(*number, *above.number) <= 2 : number == above.number;
}

bool ShiftedRowTest::Cell::isFarFrom(const Cell& above) const
{
    if (number && above.number)
        return sizeRatio(*number, *above.number) >= 10;
    return !above.isEmpty && number != above.number;
}

ShiftedRowTest::ShiftedRowTest(const TableFormat& format, const TableHead& head)
    : m_format(format), m_headerWidth(head.header.keys().size()), m_isRagged(isRagged(head))
{}

void ShiftedRowTest::keepRowAbove()
{
    if (const auto row = std::exchange(m_unparsedAbove, std::nullopt))
        m_above = cellsOf(*row);
}

std::vector<ShiftedRowTest::Cell> ShiftedRowTest::cellsOf(const Row& row)
{
    std::vector<Cell> cells(row.size());
    for (std::size_t i = 0; i < row.size(); ++i)
        cells[i] = {.number = parseNumber(row.text(i)), .isEmpty = row.text(i).empty()};
    return cells;
}

std::optional<std::size_t> ShiftedRowTest::cellsInPlaceOfOddRow(const Row& row)
{
    if (m_format.mixesRows)
        return std::nullopt;
    const bool isPastHeader = row.size() > m_headerWidth;
    if ((row.size() < m_steadyWidth && !m_isRagged) || (isPastHeader && !m_format.growsColumns)) {
        keepRowAbove();
        if (const auto place = m_above.empty() ? std::nullopt : placeOfShift(cellsOf(row)))
            return place;
    }
    const bool followsOddRow = !m_unparsedAbove && m_above.empty();
    m_unparsedAbove.reset();
    m_above.clear();
    if (std::exchange(m_oddWidth, row.size()) == row.size() && followsOddRow && !isPastHeader) {
        m_steadyWidth = row.size();
        m_unparsedAbove = row;
    }
    return std::nullopt;
}

/// The place from which lining up the ends gains most. Of equal places, the earliest is the safest.
std::optional<std::size_t> ShiftedRowTest::placeOfShift(const std::vector<Cell>& cells) const
{
    const std::size_t width = std::min(cells.size(), m_above.size());
    const auto endCells = std::span(cells).last(width);
    const auto endAbove = std::span(m_above).last(width);

    std::optional<std::size_t> place;
    int gain = 0;
    int bestGain = 1;
    bool hasClearCell = false;
    for (std::size_t i = width; i-- > 0;) {
        const bool fitsFromEnd = endCells[i].couldFollow(endAbove[i]);
        gain += int(fitsFromEnd) - int(cells[i].couldFollow(m_above[i]));
        // A zero fits too many columns to prove anything.
        hasClearCell = hasClearCell
            || (fitsFromEnd && endCells[i].number.value_or(0) != 0 && cells[i].isFarFrom(m_above[i]));
        if (hasClearCell && gain >= bestGain) {
            bestGain = gain;
            place = i;
        }
    }
    return place;
}

} // namespace stepscope
