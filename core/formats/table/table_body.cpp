#include "table_body.h"

#include "base/translate.h"

#include <utility>

namespace stepscope {
namespace {

bool hasNumber(const Row& row)
{
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (parseNumber(row.text(i)))
            return true;
    }
    return false;
}

} // namespace

TableBody::TableBody(const TableLayout& layout, bool sampleIsWhole, FrameSink& sink)
    : m_sink(sink),
      m_rows(layout.format.open(layout.head, sink)),
      m_firstKey(layout.head.header.keys().empty() ? "" : layout.head.header.keys().front()),
      m_widths(layout.format.mixesRows ? std::nullopt : std::optional(RowWidths(layout.head))),
      m_mayBeLong(layout.format.growsColumns),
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
            readRow(lines.line(i), row);
        } catch (const Error& error) {
            const std::string cause = Core::tr("line {}: {}", lines.line(i).number, error.what());
            if (!m_sink.isEndless())
                throw Error(cause);
            if (!std::exchange(m_hasLeftOutRows, true))
                m_sink.warn(Core::tr("Rows past a limit are left out. The first was {}.", cause));
        }
    }
}

void TableBody::readRow(const Line& line, const Row& row)
{
    const bool isFirstAndLong = std::exchange(m_mayBeLong, false) && m_widths && m_widths->isTooLong(row);
    // A row with no number in it, such as a comment, is the reader's to judge.
    const bool fits =
        !m_widths || m_widths->fit(row) || isFirstAndLong || m_rows->isFooter(row) || !hasNumber(row);
    const std::size_t kept = fits
        ? row.size()
        : std::min(std::max(m_widths->cellsInPlace(row), m_rows->cellsInPlace(row)), row.size());
    if (!fits && m_rows->cellsInPlace(row) != RowReader::allCells && !std::exchange(m_hasMisfits, true))
        m_sink.warn(
            Core::tr("Some rows have too many or too few cells, so their values may be in the wrong columns. "
                     "Only what is certain was read from them. The first such row is line {}.",
                     line.number));
    // A reader is given even a row with no cells left, so that it does not time a frame across the hole.
    if (m_rows->read(row.first(kept)) == RowOutcome::Unusable)
        reportUnusable(line, row);
}

void TableBody::reportUnusable(const Line& line, const Row& row)
{
    const bool repeatsHeader =
        !m_firstKey.empty() && !isDigit(m_firstKey.front()) && columnKey(row.text(0)) == m_firstKey;
    if (!repeatsHeader)
        m_sink.skip([&] { return Core::tr("line {}", line.number); }, line.text);
}

} // namespace stepscope
