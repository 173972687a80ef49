#include "table_sequence.h"

#include "base/translate.h"

#include <algorithm>

namespace stepscope {
namespace {

constexpr std::size_t headLines = 300;
constexpr std::size_t headBytes = std::size_t(4) << 20U;
constexpr std::size_t mostTables = 1000;

/// Passes over a table's rows, up to the next header.
class LeftOutRows final : public RowReader {
public:
    LeftOutRows(const TableHead& /*head*/, FrameSink& /*sink*/) {}

    RowOutcome read(const Row& row) override
    {
        return std::exchange(m_isFirst, false) || row.hasNumber() ? RowOutcome::Read : RowOutcome::Unusable;
    }

private:
    bool m_isFirst = true;
};

} // namespace

void TableSequence::hold(const Line& line) // NOLINT(misc-no-recursion): as in read()
{
    m_held.emplace_back(line.text);
    m_heldNumbers.push_back(line.number);
    m_heldBytes += line.text.size();
    m_lastLineEnded = line.ended;
    if (m_held.size() >= headLines || m_heldBytes >= headBytes)
        begin();
}

void TableSequence::read(const SplitLines& rows) // NOLINT(misc-no-recursion): each call has fewer lines
{
    for (std::size_t at = 0; at < rows.size();) {
        if (m_body == nullptr) {
            hold(rows.line(at++));
            continue;
        }
        const std::size_t end = m_body->read(rows, at);
        m_lineCount += static_cast<std::int64_t>(end - std::exchange(at, end));
        if (at < rows.size()) {
            KeptLine heading = m_body->takeHeading();
            m_held = {std::move(heading.text)};
            m_heldNumbers = {heading.number};
            endTable();
        }
    }
}

void TableSequence::beginEarly()
{
    constexpr std::size_t enoughRows = 10;
    if (m_body != nullptr || m_held.size() < enoughRows)
        return;
    try {
        if (settledLayout(findTable(m_held), m_options).head.firstRows.size() < enoughRows)
            return;
    } catch (const Error&) {
        return; // more lines may yet make a table of it
    }
    begin();
}

void TableSequence::finish()
{
    if (!m_delimiter && m_held.size() == 1)
        spreadOneLineList();
    while (m_body == nullptr)
        begin();
    for (const auto& body : m_bodies)
        body->finish();
    if (m_tableCount == 1)
        return;
    endTable();
    if (m_longestRefused
        && (!m_sink.hasFrames()
            || (m_longestRefused->isQuestion && m_longestRefused->lines > m_mostLinesRead)))
        std::rethrow_exception(m_longestRefused->error);
}

/// Gives each number of a line such as "[16.6, 16.7, 16.5]" a line of its own.
void TableSequence::spreadOneLineList()
{
    std::string_view line = trimmed(m_held.front());
    if (line.starts_with('[') && line.ends_with(']'))
        line = line.substr(1, line.size() - 2);
    for (const char delimiter : std::string_view("\t;, ")) {
        std::vector<std::string> cells = trimmedCells(line, delimiter, line.size());
        if (cells.size() > 2
            && std::ranges::all_of(cells, [](const auto& cell) { return parseNumber(cell).has_value(); })) {
            m_heldNumbers.resize(cells.size(), m_heldNumbers.front());
            m_held = std::move(cells);
            m_lastLineEnded = true;
            return;
        }
    }
}

void TableSequence::begin() // NOLINT(misc-no-recursion): as in read()
{
    if (++m_tableCount > mostTables)
        throw Error(Core::tr("more than the limit of 1,000 tables"));
    m_firstLine = m_heldNumbers.empty() ? 0 : m_heldNumbers.front();
    std::size_t firstRow = 1;
    bool isAlone = m_tableCount == 1;
    try {
        TableLayout layout = findTable(m_held);
        const std::size_t end = endOfTable(layout);
        if (end < m_held.size()) {
            isAlone = false;
            layout = findTable(std::span(m_held).first(end));
        }
        if (layout.head.delimiter != m_delimiter.value_or(layout.head.delimiter)
            || (m_tableCount > 1 && !layout.isKnown && !m_options.column
                && !layout.format.recognises(layout.head.header)))
            throw Error(Core::tr("no column is named as a frame time"));
        m_delimiter = layout.head.delimiter;
        firstRow = layout.firstRow;
        open(settledLayout(std::move(layout), m_options), m_lastLineEnded || end < m_held.size());
    } catch (const Error& error) {
        if (isAlone || !m_delimiter)
            throw;
        leaveOut(error);
    }

    SplitLines rows;
    for (std::size_t i = firstRow; i < m_held.size(); ++i) {
        if (!isComment(m_held[i]))
            rows.add({.text = m_held[i],
                      .number = m_heldNumbers[i],
                      .ended = i + 1 < m_held.size() || m_lastLineEnded},
                     *m_delimiter);
    }
    m_held.clear();
    m_heldBytes = 0;
    read(rows);
}

std::size_t TableSequence::endOfTable(const TableLayout& layout) const
{
    for (std::size_t i = layout.firstRow + 1; i + 1 < m_held.size() && !layout.format.mixesRows; ++i) {
        if (!isComment(m_held[i])
            && headsAnotherTable(m_held[i], m_held[i + 1], layout.head.header, layout.head.delimiter,
                                 m_heldNumbers[i] > m_heldNumbers[i - 1] + 1))
            return i;
    }
    return m_held.size();
}

void TableSequence::open(const TableLayout& layout, bool isWhole)
{
    const auto same = std::ranges::find_if(
        m_bodies, [&](const auto& body) { return body->header().keys() == layout.head.header.keys(); });
    if (same == m_bodies.end()) {
        m_body = m_bodies.emplace_back(std::make_unique<TableBody>(layout, isWhole, m_sink)).get();
    } else {
        m_body = same->get();
        m_body->noteJoin(m_heldNumbers[std::max<std::size_t>(layout.firstRow, 1) - 1]);
    }
}

/// Call it while `error` is being handled.
void TableSequence::leaveOut(const Error& error)
{
    constexpr std::size_t mostToldOf = 5;
    m_refusal = {.error = std::current_exception(),
                 .isQuestion = dynamic_cast<const AmbiguousInput*>(&error) != nullptr};
    if (m_tableCount <= mostToldOf)
        m_sink.warn(Core::tr("The table that begins on line {} was left out.", m_firstLine));
    TableLayout layout{.format = {.open = openAs<LeftOutRows>, .mixesRows = true}, .head = {}};
    layout.head.delimiter = *m_delimiter;
    m_body = m_bodies.emplace_back(std::make_unique<TableBody>(layout, true, m_sink)).get();
}

void TableSequence::endTable()
{
    m_sink.nameStreams(Core::tr("the table on line {}", m_firstLine));
    m_body = nullptr;
    const std::int64_t lines = std::exchange(m_lineCount, 0);
    if (auto refusal = std::exchange(m_refusal, {}); !refusal) {
        m_mostLinesRead = std::max(m_mostLinesRead, lines);
    } else if (!m_longestRefused || lines > m_longestRefused->lines) {
        m_longestRefused = std::move(refusal);
        m_longestRefused->lines = lines;
    }
}

} // namespace stepscope
