#include "table_reader.h"

#include "table_layout.h"

#include <fmt/core.h>

#include <utility>

namespace stepscope {
namespace {

constexpr std::size_t headLines = 300;
constexpr std::size_t headBytes = std::size_t(4) << 20U;

bool isBlank(std::string_view line)
{
    return line.find_first_not_of(" \t,;|\"") == std::string_view::npos;
}

} // namespace

TableReader::TableReader(const ReadOptions& options, FrameSink& sink)
    : m_options(options), m_sink(sink), m_lines([this](const Line& line) { take(line); })
{}

void TableReader::beginEarly()
{
    constexpr std::size_t enoughRows = 10;
    if (m_rows || m_firstLines.size() < enoughRows)
        return;
    std::optional<TableLayout> layout;
    try {
        layout = findLayout(m_firstLines, m_options);
    } catch (const Error&) {
        return; // more lines may yet make a table of it
    }
    if (layout->head.sample.size() >= enoughRows)
        begin(*layout);
}

void TableReader::finish()
{
    m_lines.finish();
    if (!m_rows)
        begin(findLayout(m_firstLines, m_options));
}

void TableReader::take(const Line& line)
{
    if (isBlank(line.text))
        return;
    if (m_rows) {
        readRow(line);
        return;
    }
    m_firstLines.emplace_back(line.text);
    m_firstLineNumbers.push_back(line.number);
    m_firstBytes += line.text.size();
    m_lastLineEnded = line.ended;
    if (m_firstLines.size() >= headLines || m_firstBytes >= headBytes)
        begin(findLayout(m_firstLines, m_options));
}

void TableReader::begin(const TableLayout& layout)
{
    m_rows = layout.format.open(layout.head, m_sink);
    m_cells = CellSplitter(layout.delimiter);
    m_firstKey = layout.head.header.keys().empty() ? "" : layout.head.header.keys().front();
    m_lastWidth = layout.head.header.keys().size();

    const std::vector<std::string> lines = std::exchange(m_firstLines, {});
    for (std::size_t i = layout.firstRow; i < lines.size(); ++i)
        readRow({.text = lines[i],
                 .number = m_firstLineNumbers[i],
                 .ended = i + 1 < lines.size() || m_lastLineEnded});
}

void TableReader::readRow(const Line& line)
{
    if (isComment(line.text))
        return;
    const Row row(m_cells.split(line.text));
    // Some tools fill their last columns on the first row only, so judge by the row before.
    if (!line.ended && row.size() < m_lastWidth) {
        m_sink.warn(fmt::format("The last row (line {}) is cut off, and was left out.", line.number));
        return;
    }
    m_lastWidth = row.size();

    try {
        if (m_rows->read(row) == RowOutcome::Read)
            return;
    } catch (const Error& error) {
        throw Error(fmt::format("line {}: {}", line.number, error.what()));
    }
    const bool repeatsHeader =
        !m_firstKey.empty() && !isDigit(m_firstKey.front()) && columnKey(row.text(0)) == m_firstKey;
    if (!repeatsHeader)
        m_sink.skip(fmt::format("line {}", line.number), line.text);
}

} // namespace stepscope
