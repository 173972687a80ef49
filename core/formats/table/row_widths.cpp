#include "row_widths.h"

#include <map>

namespace stepscope {

RowWidths::RowWidths(const TableHead& head) : m_header(head.header.keys().size()), m_usual(m_header)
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
}

} // namespace stepscope
