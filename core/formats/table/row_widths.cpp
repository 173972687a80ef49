#include "row_widths.h"

#include "series_columns.h"

#include <map>

namespace stepscope {

RowWidths::RowWidths(const TableHead& head)
    : m_header(head.header.keys().size()), m_usual(m_header), m_delimiter(head.delimiter)
{
    std::map<std::size_t, std::size_t> rowsOfWidth;
    std::size_t changes = 0;
    for (std::size_t i = 0; i < head.rowWidths.size(); ++i) {
        if (const std::size_t rows = ++rowsOfWidth[head.rowWidths[i]]; rows >= rowsOfWidth[m_usual])
            m_usual = head.rowWidths[i];
        changes += i > 0 && head.rowWidths[i] != head.rowWidths[i - 1] ? 1U : 0U;
    }
    constexpr std::size_t fewChanges = 4; // two damaged places
    m_header = head.isCutShort ? m_usual : m_header;
    m_least = changes > fewChanges && !head.isCutShort ? 0 : std::min(m_header, m_usual);
    for (std::size_t i = std::max(m_header, m_usual); i-- > 0;)
        m_beforeText = head.holdsText(i) ? i : m_beforeText;
    for (std::size_t i = 0; i < m_usual; ++i)
        m_holdsNumbers.push_back(!head.holdsText(i) && !head.cellsIn(i).empty());
}

std::size_t RowWidths::cellsInPlace(const Row& row) const
{
    // A column that was empty in the first rows may have text in this one.
    std::size_t count = 0;
    while (isTooLong(row) && count < m_beforeText && !isWord(row.text(count)))
        ++count;
    return count;
}

std::optional<JoinedRow> RowWidths::rejoined(const Row& row) const
{
    if (!isTooLong(row) || m_usual < m_header)
        return std::nullopt;
    const std::size_t surplus = row.size() - m_usual;
    std::size_t misplaced = 1;
    while (misplaced < m_usual && !(m_holdsNumbers[misplaced] && isWord(row.text(misplaced))))
        ++misplaced;
    if (misplaced == m_usual || m_holdsNumbers[misplaced - 1] || !isWord(row.text(misplaced - 1 + surplus)))
        return std::nullopt;
    for (std::size_t i = misplaced; i < m_usual; ++i) {
        if (m_holdsNumbers[i] && isWord(row.text(i + surplus)))
            return std::nullopt;
    }
    return JoinedRow(row, misplaced - 1, surplus, m_delimiter);
}

} // namespace stepscope
