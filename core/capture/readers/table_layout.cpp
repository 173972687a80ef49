#include "table_layout.h"

#include "capture/text/cells.h"
#include "formats.h"

#include <algorithm>

namespace stepscope {
namespace {

using Cells = std::vector<std::string>;
using Lines = std::span<const std::string>;

constexpr std::string_view delimiters = "\t;|,";
constexpr char noDelimiter = '\0';
constexpr std::size_t mostColumns = 4096;

/// Trimmed, and without empty cells at the end.
Cells cellsOf(std::string_view line, char delimiter)
{
    CellSplitter splitter(delimiter);
    const auto split = splitter.split(line);
    Cells cells;
    for (const std::string_view cell : split.first(std::min(split.size(), mostColumns)))
        cells.emplace_back(trimmed(cell));
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

Header headerOf(const Cells& cells)
{
    const std::vector<std::string_view> views(cells.begin(), cells.end());
    return Header(Row(views));
}

bool isNumber(const std::string& cell)
{
    return parseNumber(cell).has_value();
}

TableLayout layoutAt(Lines lines, std::size_t firstRow, char delimiter, Header header,
                     const TableFormat& format)
{
    TableLayout layout{.format = format, .delimiter = delimiter, .head = {}, .firstRow = firstRow};
    layout.head.header = std::move(header);
    const Lines above = lines.first(firstRow > 0 ? firstRow - 1 : 0);
    layout.head.preamble.assign(above.begin(), above.end());
    for (const std::string& line : lines.subspan(firstRow)) {
        if (!isComment(line))
            layout.head.sample.push_back(cellsOf(line, delimiter));
    }
    return layout;
}

std::optional<TableLayout> findKnown(Lines lines)
{
    struct Candidate {
        std::size_t line;
        char delimiter;
        Header header;
    };
    std::vector<Candidate> candidates;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const char delimiter : delimiters) {
            if (lines[line].find(delimiter) == std::string::npos)
                continue;
            if (const Cells cells = cellsOf(lines[line], delimiter);
                std::ranges::count_if(cells, isNumber) <= 1)
                candidates.push_back({.line = line, .delimiter = delimiter, .header = headerOf(cells)});
        }
    }
    for (const auto makeFormat : knownFormats) {
        const TableFormat format = makeFormat();
        for (const Candidate& candidate : candidates) {
            if (format.recognises(candidate.header))
                return layoutAt(lines, candidate.line + 1, candidate.delimiter, candidate.header, format);
        }
    }
    return std::nullopt;
}

/// Whether lines such as "16,67" are one number each, and not two columns.
bool isListWithCommas(Lines lines)
{
    std::optional<double> lastFirstCell;
    bool countsUp = true;
    std::size_t numbers = 0;
    for (const std::string& line : lines) {
        const Cells cells = cellsOf(line, ',');
        if (isComment(line) || cells.empty())
            continue;
        if (!parseNumber(trimmed(line))) {
            if (cells.size() > 1 && (numbers == 0 || isNumber(cells[1])))
                return false; // a header or a row with two columns
            continue;
        }
        const auto firstCell = parseNumber(cells.front());
        countsUp = countsUp && (!lastFirstCell || firstCell == *lastFirstCell + 1);
        lastFirstCell = firstCell;
        ++numbers;
    }
    return numbers < 3 ? numbers > 0 : !countsUp;
}

char guessDelimiter(Lines lines)
{
    Cells rows;
    std::ranges::copy_if(lines, std::back_inserter(rows),
                         [](const std::string& line) { return !isComment(line); });
    // The last lines are rows, whatever titles stand above them.
    const Lines last = Lines(rows).last(std::min<std::size_t>(rows.size(), rows.size() / 2 + 1));
    const auto splits = [&](char delimiter) {
        const auto holdsNumber = [&](const std::string& line) {
            const bool hasDelimiter =
                (delimiter == ' ' ? trimmed(line) : line).find(delimiter) != std::string_view::npos;
            return hasDelimiter && std::ranges::any_of(cellsOf(line, delimiter), isNumber);
        };
        return std::ranges::count_if(last, holdsNumber) * 2 >= std::max<std::ptrdiff_t>(std::ssize(last), 1);
    };
    for (const char delimiter : delimiters) {
        if (splits(delimiter) && (delimiter != ',' || !isListWithCommas(rows)))
            return delimiter;
    }
    return splits(' ') && !std::ranges::all_of(last, isNumber) ? ' ' : noDelimiter;
}

TableLayout findPlain(Lines lines)
{
    const char delimiter = guessDelimiter(lines);
    const TableFormat format = plainTableFormat();
    const auto isRow = [&](const std::string& line) {
        return !isComment(line) && std::ranges::any_of(cellsOf(line, delimiter), isNumber);
    };
    const auto isKnownHeader = [&](const std::string& line) {
        return !isRow(line) && format.recognises(headerOf(cellsOf(line, delimiter)));
    };
    const auto indexOfFirst = [&](std::size_t from, auto predicate) {
        const Lines rest = lines.subspan(from);
        return from + static_cast<std::size_t>(std::ranges::find_if(rest, predicate) - rest.begin());
    };

    // A title can hold a number or a column's name, so take the known header nearest above the rows.
    if (std::size_t header = indexOfFirst(0, isKnownHeader); header < lines.size()) {
        for (std::size_t line = header + 1; line < lines.size() && !isRow(lines[line]); ++line) {
            if (isKnownHeader(lines[line]) && !isComment(lines[line]) && !unitNamed(columnKey(lines[line])))
                header = line;
        }
        if (indexOfFirst(header, isRow) < lines.size() || indexOfFirst(0, isRow) == lines.size())
            return layoutAt(lines, header + 1, delimiter, headerOf(cellsOf(lines[header], delimiter)),
                            format);
    }
    const std::size_t firstRow = indexOfFirst(0, isRow);
    if (firstRow == lines.size())
        throw Error("this is not a capture: its first lines hold no table or list of numbers");

    const std::size_t width = cellsOf(lines[firstRow], delimiter).size();
    Cells names = firstRow > 0 ? cellsOf(lines[firstRow - 1], delimiter) : Cells();
    if (names.size() < width) {
        names.clear();
        for (std::size_t i = 1; i <= width; ++i)
            names.push_back(std::to_string(i));
    }
    return layoutAt(lines, firstRow, delimiter, headerOf(names), format);
}

/// Unquoted decimal commas in a comma-separated file shift every cell after them.
void refuseShiftedCells(const TableLayout& layout)
{
    const std::size_t width = layout.head.header.names().size();
    const auto isOverlong = [&](const Cells& row) { return row.size() > width && isNumber(row[width]); };
    const auto overlong = std::ranges::count_if(layout.head.sample, isOverlong);
    if (!layout.format.growsColumns && overlong * 2 > std::ssize(layout.head.sample)) {
        throw Error("most rows have more cells than the header has names. If the numbers have decimal "
                    "commas, save the "
                    "file with semicolons between its cells");
    }
}

} // namespace

bool isComment(std::string_view line)
{
    return line.starts_with('#') || line.starts_with("//");
}

TableLayout findLayout(std::span<const std::string> lines, const ReadOptions& options)
{
    std::optional<TableLayout> known = findKnown(lines);
    TableLayout layout = known ? std::move(*known) : findPlain(lines);
    refuseShiftedCells(layout);
    layout.head.options = options;
    if (options.column && !layout.format.takesColumn)
        layout.format = plainTableFormat();
    return layout;
}

} // namespace stepscope
