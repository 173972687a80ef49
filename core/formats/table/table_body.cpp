#include "table_body.h"

#include "base/translate.h"

#include <utility>

namespace stepscope {

TableBody::TableBody(const TableLayout& layout, bool sampleIsWhole, FrameSink& sink)
    : m_sink(sink),
      m_rows(layout.format.open(layout.head, sink)),
      m_firstKey(layout.head.header.keys().empty() ? "" : layout.head.header.keys().front()),
      m_shiftedRows(layout.format, layout.head),
      m_lastWidth(layout.head.header.keys().size())
{
    const std::span sample(layout.head.firstRows);
    m_tornRows = TornRowTest(sampleIsWhole || sample.empty() ? sample : sample.first(sample.size() - 1));
}

void TableBody::read(const SplitLines& lines)
{
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Row row(lines.cells(i));
        if (!lines.line(i).ended && !m_rows->isFooter(row) && m_tornRows.isTorn(row, m_lastWidth)) {
            m_sink.warn(
                Core::tr("The last row (line {}) is cut off, and was left out.", lines.line(i).number));
            break;
        }
        m_lastWidth = row.size();
        try {
            if (m_rows->read(withoutShiftedCells(lines.line(i), row)) == RowOutcome::Unusable)
                reportUnusable(lines.line(i), row);
        } catch (const Error& error) {
            const std::string cause = Core::tr("line {}: {}", lines.line(i).number, error.what());
            if (m_sink.pastLimit() == PastLimit::Refuse)
                throw Error(cause);
            if (!std::exchange(m_hasLeftOutRows, true))
                m_sink.warn(Core::tr("Rows past a limit are left out. The first was {}.", cause));
        }
    }
    m_shiftedRows.keepRowAbove();
}

Row TableBody::withoutShiftedCells(const Line& line, const Row& row)
{
    const auto inPlace = m_shiftedRows.cellsInPlace(row);
    if (!inPlace || m_rows->isFooter(row))
        return row;
    if (!std::exchange(m_hasShiftedRows, true))
        m_sink.warn(Core::tr("Where a row has lost or gained cells, the values after them are in the wrong "
                             "columns, and were left out. The first such row is line {}.",
                             line.number));
    return row.first(*inPlace);
}

void TableBody::reportUnusable(const Line& line, const Row& row)
{
    const bool repeatsHeader =
        !m_firstKey.empty() && !isDigit(m_firstKey.front()) && columnKey(row.text(0)) == m_firstKey;
    if (!repeatsHeader)
        m_sink.skip([&] { return Core::tr("line {}", line.number); }, line.text);
}

} // namespace stepscope
