#include "table_reader.h"

#include "formats/text/quotes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace stepscope {
namespace {

constexpr std::size_t headLines = 300;
constexpr std::size_t headBytes = std::size_t(4) << 20U;

/// Brackets are blank too, which lets a JSON array pass for a list.
bool isBlank(std::string_view line)
{
    static constexpr auto isBlankByte = [] {
        std::array<bool, 256> table{true}; // a crash can leave zeros
        for (const char c : std::string_view(" \t,;|\"[]"))
            table[static_cast<unsigned char>(c)] = true;
        return table;
    }();
    return std::ranges::all_of(line, [](char c) { return isBlankByte[static_cast<unsigned char>(c)]; });
}

/// A spreadsheet that expects semicolons takes a comma-separated row for one cell. It may save that
/// cell in quotes, and with empty cells after it. Gives the row inside, or nothing for any other line.
std::optional<std::string> unwrapped(std::string_view line)
{
    const std::string_view whole = line;
    line = line.substr(0, line.find_last_not_of(';') + 1);
    if (!line.starts_with('"') || !line.ends_with('"')) {
        const bool isLoneCell = line.size() < whole.size() && line.find(';') == std::string_view::npos;
        return isLoneCell ? std::optional(std::string(line)) : std::nullopt;
    }
    std::string inside;
    if (readQuoted(line, 0, inside) != line.size())
        return std::nullopt;
    const bool isRow = std::ranges::count(inside, ',') > 1 && !parseNumber(inside);
    return isRow ? std::optional(std::move(inside)) : std::nullopt;
}

} // namespace

TableReader::TableReader(const ReadOptions& options, FrameSink& sink)
    : m_options(options),
      m_sink(sink),
      m_lines([this](const Line& line) { take(line); },
              sink.isEndless() ? PastLimit::Skip : PastLimit::Refuse)
{}

void TableReader::split(std::string_view text, SplitLines& rows)
{
    m_rows = &rows;
    m_lines.feed(text);
}

void TableReader::read(const SplitLines& rows)
{
    if (rows.size() > 0)
        m_body->read(rows);
}

void TableReader::beginEarly()
{
    constexpr std::size_t enoughRows = 10;
    if (m_body || m_firstLines.size() < enoughRows)
        return;
    std::optional<TableLayout> layout;
    try {
        layout = findLayout(m_firstLines, m_options);
    } catch (const Error&) {
        return; // more lines may yet make a table of it
    }
    if (layout->head.firstRows.size() >= enoughRows)
        begin(*layout);
}

void TableReader::finish()
{
    SplitLines rows;
    m_rows = &rows;
    m_lines.finish();
    m_rows = nullptr;
    read(rows);
    if (!m_body && m_firstLines.size() == 1)
        spreadOneLineList();
    if (!m_body)
        begin(findLayout(m_firstLines, m_options));
    m_body->finish();
}

/// Gives each number of a line such as "[16.6, 16.7, 16.5]" a line of its own.
void TableReader::spreadOneLineList()
{
    std::string_view line = trimmed(m_firstLines.front());
    if (line.starts_with('[') && line.ends_with(']'))
        line = line.substr(1, line.size() - 2);
    for (const char delimiter : std::string_view("\t;, ")) {
        std::vector<std::string> cells = trimmedCells(line, delimiter, line.size());
        if (cells.size() > 2
            && std::ranges::all_of(cells, [](const auto& cell) { return parseNumber(cell).has_value(); })) {
            m_firstLineNumbers.resize(cells.size(), m_firstLineNumbers.front());
            m_firstLines = std::move(cells);
            m_lastLineEnded = true;
            return;
        }
    }
}

void TableReader::take(const Line& line)
{
    if (isBlank(line.text))
        return;
    if (line.text.starts_with('"') || line.text.ends_with(';')) {
        if (const auto inside = unwrapped(line.text)) {
            takeUnwrapped({.text = *inside, .number = line.number, .ended = line.ended});
            return;
        }
    }
    takeUnwrapped(line);
}

inline void TableReader::takeUnwrapped(const Line& line)
{
    if (!m_body)
        hold(line);
    else if (!isComment(line.text))
        m_rows->add(line, m_delimiter);
}

void TableReader::hold(const Line& line)
{
    m_firstLines.emplace_back(line.text);
    m_firstLineNumbers.push_back(line.number);
    m_firstBytes += line.text.size();
    m_lastLineEnded = line.ended;
    if (m_firstLines.size() >= headLines || m_firstBytes >= headBytes)
        begin(findLayout(m_firstLines, m_options));
}

void TableReader::begin(const TableLayout& layout)
{
    m_body = std::make_unique<TableBody>(layout, m_lastLineEnded, m_sink);
    m_delimiter = layout.head.delimiter;
    const std::vector<std::string> lines = std::exchange(m_firstLines, {});
    SplitLines rows;
    for (std::size_t i = layout.firstRow; i < lines.size(); ++i) {
        if (!isComment(lines[i]))
            rows.add({.text = lines[i],
                      .number = m_firstLineNumbers[i],
                      .ended = i + 1 < lines.size() || m_lastLineEnded},
                     m_delimiter);
    }
    read(rows);
}

} // namespace stepscope
