#include "table_layout.h"

#include "base/median.h"
#include "base/translate.h"
#include "formats/any_table/column_names.h"
#include "formats/any_table/column_shape.h"
#include "formats/tools/formats.h"
#include "misfit_header.h"
#include "series_columns.h"

#include <algorithm>
#include <map>

namespace stepscope {
namespace {

using Texts = std::vector<std::string>;
using Lines = std::span<const std::string>;

constexpr std::string_view delimiters = "\t;|,";
constexpr char noDelimiter = '\0';
constexpr std::size_t mostColumns = 2 * limits::maxSeries;

Texts cellsOf(std::string_view line, char delimiter)
{
    // NumPy writes its header as a comment, and the mark is no column.
    return trimmedCells(delimiter == ' ' && line.starts_with("# ") ? line.substr(2) : line, delimiter,
                        mostColumns);
}

bool isNumber(const std::string& cell)
{
    return parseTime(cell, TimeUnit::Seconds) && cell != nameOf(TimeUnit::HundredNanoseconds);
}

/// With no `names`, the columns are numbered.
TableLayout layoutAt(Lines lines, std::size_t firstRow, char delimiter, const Texts& names,
                     const TableFormat& format)
{
    TableLayout layout{.format = format, .head = {}, .firstRow = firstRow};
    layout.head.delimiter = delimiter;
    layout.head.headerCells = names;
    const Lines above = lines.first(firstRow > 0 ? firstRow - 1 : 0);
    layout.head.preamble.assign(above.begin(), above.end());
    for (SplitLines split; const std::string& line : lines.subspan(firstRow)) {
        if (isComment(line))
            continue;
        layout.head.firstRows.push_back(cellsOf(line, delimiter));
        split.add({.text = line}, delimiter);
        layout.head.rowWidths.push_back(split.cells(split.size() - 1).size());
    }
    Texts numbers;
    for (const Texts& row :
         std::span(layout.head.firstRows).first(std::min<std::size_t>(layout.head.firstRows.size(), 2))) {
        while (names.empty() && numbers.size() < row.size())
            numbers.push_back(std::to_string(numbers.size() + 1));
    }
    layout.head.header = Header(names.empty() ? numbers : names);
    layout.head.learnMark();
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
            if (const Texts cells = cellsOf(lines[line], delimiter);
                std::ranges::count_if(cells, isNumber) <= 1)
                candidates.push_back({.line = line, .delimiter = delimiter, .header = Header(cells)});
        }
    }
    for (const auto makeFormat : knownFormats) {
        const TableFormat format = makeFormat();
        for (const Candidate& candidate : candidates) {
            if (format.recognises(candidate.header))
                return layoutAt(lines, candidate.line + 1, candidate.delimiter,
                                cellsOf(lines[candidate.line], candidate.delimiter), format);
        }
    }
    for (const char delimiter : std::string_view(" ,;")) {
        std::vector<Texts> rows;
        for (const std::string& line : lines.first(std::min<std::size_t>(lines.size(), 2)))
            rows.push_back(cellsOf(line, delimiter));
        if (isSurfaceFlingerDump(rows))
            return layoutAt(lines, 0, delimiter, {}, surfaceFlingerFormat());
    }
    return std::nullopt;
}

/// Whether a line above rows such as "16,67" names two columns, as "frame,ms" does. In "Frame time, ms"
/// or in a title, the comma is only punctuation.
bool namesTwoColumns(std::string_view line)
{
    const Texts cells = cellsOf(line, ',');
    if (cells.size() != 2)
        return cells.size() > 2 && !isComment(line);
    const auto namesTime = [](const std::string& cell) {
        return plainTableFormat().recognises(Header(std::span(&cell, 1)));
    };
    const bool isSpaced = line.find(", ") != std::string_view::npos;
    if (unitNamed(columnKey(cells[1])))
        return !isSpaced || !namesTime(cells[0]);
    if (isComment(line))
        return namesTime(cells[1]) || (!isSpaced && namesTime(cells[0]));
    return !isSpaced || namesTime(cells[1]) || !namesTime(cells[0])
        || cells[1].find(' ') == std::string::npos;
}

/// Whether lines such as "16,67" are one number each, and not two columns.
bool isListWithCommas(Lines lines)
{
    std::optional<double> lastFirstCell;
    bool countsUp = true;
    std::size_t numbers = 0;
    for (const std::string& line : lines) {
        const Texts cells = cellsOf(line, ',');
        if (isComment(line) || !isNumber(std::string(trimmed(line)))) {
            // A row with two columns, or a number and a comma.
            const bool isRow =
                !isComment(line) && !cells.empty() && isNumber(cells[cells.size() > 1 ? 1 : 0]);
            if (isRow || (numbers == 0 && namesTwoColumns(line)))
                return false;
            continue;
        }
        const auto firstCell = parseNumber(cells.front());
        countsUp = countsUp && firstCell && (!lastFirstCell || firstCell == *lastFirstCell + 1);
        lastFirstCell = firstCell;
        ++numbers;
    }
    return numbers < 3 ? numbers > 0 : !countsUp;
}

char guessDelimiter(Lines lines)
{
    Texts rows;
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
    if (const std::size_t first = rows.size() == 1 ? rows[0].find_first_of(delimiters) : std::string::npos;
        first != std::string::npos && !isNumber(rows[0]))
        return rows[0][first]; // a header with no rows under it
    for (const char delimiter : delimiters) {
        if (splits(delimiter) && (delimiter != ',' || !isListWithCommas(lines)))
            return delimiter;
    }
    return splits(' ') && !std::ranges::all_of(last, isNumber) ? ' ' : noDelimiter;
}

/// A header's names, where a comma within brackets or before a space is a part of one.
Texts namesWithCommas(std::string_view line)
{
    Texts names(1);
    int depth = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        depth += (c == '(' || c == '[' ? 1 : 0) - (c == ')' || c == ']' ? 1 : 0);
        if (c == ',' && depth <= 0 && !line.substr(i + 1).starts_with(' '))
            names.emplace_back();
        else
            names.back() += c;
    }
    return names;
}

/// Takes unquoted commas for parts of the names, if that makes the header as wide as the rows.
TableLayout plainLayoutUnder(Lines lines, std::size_t header, char delimiter)
{
    const TableFormat format = plainTableFormat();
    TableLayout layout = layoutAt(lines, header + 1, delimiter, cellsOf(lines[header], delimiter), format);
    const std::vector<std::size_t>& widths = layout.head.rowWidths;
    if (delimiter != ',' || widths.empty() || medianOf(widths) >= layout.head.header.names().size())
        return layout;
    const Texts names = namesWithCommas(lines[header]);
    return names.size() == medianOf(widths) ? layoutAt(lines, header + 1, delimiter, names, format) : layout;
}

/// Whether a line is the header of the next, though some of its names are numbers.
bool namesFrameTimesOf(const Texts& names, const Texts& row)
{
    for (std::size_t i = 0; i < std::min(names.size(), row.size()); ++i) {
        if (names.size() == row.size() && meaningOfName(names[i]).rank >= NameRank::Delta && isNumber(row[i]))
            return true;
    }
    return false;
}

TableLayout findPlain(Lines lines)
{
    const char delimiter = guessDelimiter(lines);
    const TableFormat format = plainTableFormat();
    const auto isRow = [&](const std::string& line) {
        return !isComment(line) && std::ranges::any_of(cellsOf(line, delimiter), isNumber);
    };
    const auto isKnownHeader = [&](const std::string& line) {
        return !isRow(line) && format.recognises(Header(cellsOf(line, delimiter)));
    };
    const auto indexOfFirst = [&](std::size_t from, auto predicate) {
        const Lines rest = lines.subspan(from);
        return from + static_cast<std::size_t>(std::ranges::find_if(rest, predicate) - rest.begin());
    };

    if (lines.size() > 1 && isRow(lines[0])
        && namesFrameTimesOf(cellsOf(lines[0], delimiter), cellsOf(lines[1], delimiter)))
        return layoutAt(lines, 1, delimiter, cellsOf(lines[0], delimiter), format);
    // A title can hold a number or a column's name, so take the known header nearest above the rows.
    if (std::size_t header = indexOfFirst(0, isKnownHeader); header < lines.size()) {
        for (std::size_t line = header + 1; line < lines.size() && !isRow(lines[line]); ++line) {
            if (isKnownHeader(lines[line]) && !isComment(lines[line])
                && !isRowOfUnits(lines[line], delimiter))
                header = line;
        }
        const std::size_t row = indexOfFirst(header, isRow);
        const auto widthOf = [&](std::size_t line) { return cellsOf(lines[line], delimiter).size(); };
        if (row < lines.size() && widthOf(header) < widthOf(row) && widthOf(row - 1) >= widthOf(row))
            header = row - 1; // that was a title after all
        if (row < lines.size() || indexOfFirst(0, isRow) == lines.size())
            return plainLayoutUnder(lines, header, delimiter);
    }
    const std::size_t firstRow = indexOfFirst(0, isRow);
    if (firstRow == lines.size())
        throw Error(Core::tr("this is not a capture: its first lines hold no table or list of numbers"));

    const std::size_t width = cellsOf(lines[firstRow], delimiter).size();
    return firstRow > 0 && cellsOf(lines[firstRow - 1], delimiter).size() >= width
        ? plainLayoutUnder(lines, firstRow - 1, delimiter)
        : layoutAt(lines, firstRow, delimiter, {}, format);
}

/// Whether the lines above a tool's header are frames of their own. A tool's own preface has few rows.
bool hasTableAbove(const TableHead& head)
{
    std::size_t width = 0;
    std::size_t rows = 0;
    for (const std::string& line : head.preamble) {
        const Texts cells = cellsOf(line, head.delimiter);
        if (std::ranges::any_of(cells, isNumber))
            rows += cells.size() == width ? 1U : 0U;
        else if (width == 0 && !isComment(line) && plainTableFormat().recognises(Header(cells)))
            width = cells.size();
    }
    return rows >= ColumnShape::enough;
}

/// Two names that have lost the delimiter between them make one that means nothing, so the names before the
/// first such one are in their places.
std::size_t namesThatAreWhole(const TableHead& head)
{
    const auto names = std::span(head.header.names()).first(columnsBeforeText(head));
    const auto meansSomething = [](const std::string& name) {
        return meaningOfName(name).rank != NameRank::Unknown || rateRankOf(name) == RateRank::Plain
            || namesRowNumber(name);
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(names, meansSomething) - names.begin());
}

/// Sentences with numbers in them split into cells too, but not into the same ones from line to line.
void refuseProse(const TableHead& head)
{
    std::map<std::vector<bool>, std::size_t> patterns;
    std::size_t wordy = 0;
    for (const Texts& row : head.firstRows) {
        std::vector<bool> pattern;
        std::ranges::transform(row, std::back_inserter(pattern),
                               [](const std::string& cell) { return isNumber(cell) || meansUnknown(cell); });
        wordy += std::ranges::count(pattern, false) > 0 ? 1U : 0U;
        ++patterns[std::move(pattern)];
    }
    const auto isUsual = [&](const auto& pattern) { return pattern.second * 3 > head.firstRows.size() * 2; };
    if (wordy * 3 > head.firstRows.size()
        && (std::ranges::none_of(patterns, isUsual) || (head.firstRows.size() < 3 && head.delimiter == ' ')))
        throw Error(Core::tr("this is not a capture: it reads as text, not as a table or a list of numbers"));
}

} // namespace

bool startsWithSheetError(std::string_view line)
{
    constexpr std::array<std::string_view, 3> unpunctuated{"#N/A", "#NV", "#N/D"};
    const std::string_view cell = line.substr(0, line.find_first_of(delimiters));
    const bool isError =
        (cell.ends_with('!') || cell.ends_with('?')) && cell.find(' ') == std::string_view::npos;
    return isError || std::ranges::find(unpunctuated, cell) != unpunctuated.end();
}

bool isRowOfUnits(std::string_view line, char delimiter)
{
    return std::ranges::all_of(cellsOf(line, delimiter), [](const std::string& cell) {
        const std::string key = columnKey(cell);
        return key.empty() || unitNamed(key);
    });
}

bool headsAnotherTable(std::string_view line, std::string_view row, const Header& current, char delimiter,
                       bool isSetOff)
{
    const Texts names = cellsOf(line, delimiter);
    const Texts cells = cellsOf(row, delimiter);
    const auto isValue = [](const std::string& cell) { return isNumber(cell) || meansUnknown(cell); };
    // The first name is empty above pandas's row numbers.
    if (names.empty() || names.size() != cells.size() || isNumber(names.front())
        || std::any_of(names.begin() + 1, names.end(), isValue) || std::ranges::none_of(cells, isNumber)
        || isRowOfUnits(line, delimiter))
        return false;
    const Header header(names);
    const bool isRecognised = plainTableFormat().recognises(header)
        || std::ranges::any_of(knownFormats,
                               [&](auto makeFormat) { return makeFormat().recognises(header); });
    return header.keys() != current.keys()
        && ((isRecognised && delimiter != ' ')
            || (names.size() > 1 && (isSetOff || names.size() != current.keys().size())));
}

TableLayout findTable(std::span<const std::string> lines)
{
    std::optional<TableLayout> known = findKnown(lines);
    if (!known) {
        refuseReport(lines);
        return findPlain(lines);
    }
    known->isKnown = true;
    return hasTableAbove(known->head) ? findPlain(known->head.preamble) : std::move(*known);
}

TableLayout settledLayout(TableLayout layout, const ReadOptions& options)
{
    TableHead& head = layout.head;
    head.options = options;
    if (!layout.isKnown && !options.column
        && (head.delimiter == ' ' || !layout.format.recognises(head.header)))
        refuseProse(head);
    const auto hasOtherColumn = [&] {
        return options.column && !layout.format.takesColumn
            && head.chosenColumn() != head.header.find(layout.format.ownColumn);
    };
    if (!layout.format.takes(options.meaning) || (layout.format.growsColumns && hasOtherColumn()))
        layout.format = plainTableFormat();
    if (!layout.format.growsColumns && hasSurplusCells(head)) {
        keepCertainNames(head, namesThatAreWhole(head), columnsBeforeText(head),
                         plainTableFormat().recognises);
        layout.format = plainTableFormat();
    } else if (hasOtherColumn()) {
        layout.format = plainTableFormat();
    } else if (!layout.isKnown && !head.rowWidths.empty()
               && std::ranges::max(head.rowWidths) < head.header.names().size()) {
        head.warning = Core::tr("Its first rows have at most {} cells, and its header has {} names. The last "
                                "columns were taken to be empty.",
                                std::ranges::max(head.rowWidths), head.header.names().size());
    }
    return layout;
}

} // namespace stepscope
