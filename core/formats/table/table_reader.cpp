#include "table_reader.h"

#include "formats/text/quotes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace stepscope {
namespace {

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
    : m_lines([this](const Line& line) { take(line); },
              sink.isEndless() ? PastLimit::Skip : PastLimit::Refuse),
      m_tables(options, sink)
{}

void TableReader::split(std::string_view text, SplitLines& rows)
{
    m_rows = &rows;
    m_lines.feed(text);
}

void TableReader::read(const SplitLines& rows)
{
    if (rows.size() > 0)
        m_tables.read(rows);
}

void TableReader::beginEarly()
{
    m_tables.beginEarly();
    m_delimiter = m_tables.delimiter();
}

void TableReader::finish()
{
    SplitLines rows;
    m_rows = &rows;
    m_lines.finish();
    m_rows = nullptr;
    read(rows);
    m_tables.finish();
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
    if (!m_delimiter) {
        m_tables.hold(line);
        m_delimiter = m_tables.delimiter();
    } else if (!isComment(line.text)) {
        m_rows->add(line, *m_delimiter);
    }
}

} // namespace stepscope
