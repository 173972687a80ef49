#include "table_body.h"

#include "base/translate.h"

namespace stepscope {

TableBody::TableBody(const TableLayout& layout, bool sampleIsWhole, FrameSink& sink)
    : m_sink(sink),
      m_rows(layout.format.open(layout.head, sink)),
      m_header(layout.head.header),
      m_delimiter(layout.head.delimiter),
      m_widths(layout.format.mixesRows ? std::nullopt : std::optional(RowWidths(layout.head))),
      m_mayBeLong(layout.format.growsColumns),
      m_lastWidth(layout.head.header.keys().size())
{
    const std::span sample(layout.head.firstRows);
    m_tornRows = TornRowTest(sampleIsWhole || sample.empty() ? sample : sample.first(sample.size() - 1));
    sink.warn(layout.head.warning);
}

std::size_t TableBody::read(const SplitLines& lines, std::size_t first)
{
    for (std::size_t i = first; i < lines.size(); ++i) {
        const Row row(lines.cells(i));
        if (m_heading && row.hasNumber()) {
            if (headsAnotherTable(m_heading->text, lines.line(i).text, m_header, m_delimiter,
                                  m_isHeadingSetOff))
                return i;
            skipHeading();
        }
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
    return lines.size();
}

void TableBody::finish()
{
    skipHeading();
    m_rows->finish();
}

void TableBody::readRow(const Line& line, const Row& row)
{
    const bool isFirstAndLong = std::exchange(m_mayBeLong, false) && m_widths && m_widths->isTooLong(row);
    // A row with no number in it, such as a comment, is the reader's to judge.
    const bool fits =
        !m_widths || m_widths->fit(row) || isFirstAndLong || m_rows->isFooter(row) || !row.hasNumber();
    const RowOutcome outcome = fits ? m_rows->read(row) : readMisfit(line, row);
    if (outcome == RowOutcome::Misfit)
        noteMisfit(line);
    if (outcome == RowOutcome::Unusable)
        noteUnusable(line, row);
    if (outcome == RowOutcome::Read || m_lastLine > 0)
        m_lastLine = line.number;
}

RowOutcome TableBody::readMisfit(const Line& line, const Row& row)
{
    const std::size_t inPlace = m_rows->cellsInPlace(row);
    if (inPlace == RowReader::allCells)
        return m_rows->read(row);
    noteMisfit(line);
    if (const auto joined = m_widths->rejoined(row))
        return m_rows->read(joined->row());
    // A reader is given even a row with no cells left, so that it does not time a frame across the hole.
    return m_rows->read(row.first(std::min(std::max(m_widths->cellsInPlace(row), inPlace), row.size())));
}

void TableBody::noteMisfit(const Line& line)
{
    if (!std::exchange(m_hasMisfits, true))
        m_sink.warn(
            Core::tr("Some rows have too many or too few cells, so their values may be in the wrong columns. "
                     "Only what is certain was read from them. The first such row is line {}.",
                     line.number));
}

void TableBody::noteUnusable(const Line& line, const Row& row)
{
    if (m_lastLine == 0 || row.hasNumber() || (m_heading && isRowOfUnits(line.text, m_delimiter))) {
        skip(line);
        return;
    }
    skipHeading();
    m_heading = {.text = std::string(line.text), .number = line.number};
    m_isHeadingSetOff = line.number > m_lastLine + 1;
}

void TableBody::skipHeading()
{
    if (const auto heading = std::exchange(m_heading, {}))
        skip({.text = heading->text, .number = heading->number});
}

void TableBody::skip(const Line& line)
{
    const std::string_view key = m_header.keys().empty() ? "" : std::string_view(m_header.keys().front());
    const bool repeatsHeader = !key.empty() && !isDigit(key.front())
        && columnKey(line.text.substr(0, line.text.find(m_delimiter))) == key;
    if (!repeatsHeader)
        m_sink.skip([&] { return Core::tr("line {}", line.number); }, line.text);
    else if (m_lastLine > 0)
        noteJoin(line.number);
}

void TableBody::noteJoin(std::int64_t line)
{
    if (!std::exchange(m_hasJoin, true))
        m_sink.warn(Core::tr(
            "Its header comes again on line {}. The rows under it were joined to those above.", line));
}

} // namespace stepscope
