#include "misfit_header.h"

#include "base/median.h"
#include "base/translate.h"
#include "formats/any_table/column_names.h"
#include "series_columns.h"

#include <algorithm>

namespace stepscope {
namespace {

std::size_t usualWidthOf(const TableHead& head)
{
    std::vector<std::size_t> widths;
    std::ranges::transform(head.firstRows, std::back_inserter(widths), &std::vector<std::string>::size);
    const std::size_t filled = medianOf(std::move(widths));
    return filled > head.header.names().size() ? filled : medianOf(head.rowWidths);
}

std::string mismatchOf(const TableHead& head)
{
    return Core::tr("most rows have {} cells, and the header has {} names", usualWidthOf(head),
                    head.header.names().size());
}

bool holdsWords(const TableHead& head, std::size_t index)
{
    const std::vector<std::string_view> cells = head.cellsIn(index);
    const auto isText = [](std::string_view cell) { return isWord(cell) && !parseClockReading(cell); };
    return std::ranges::count_if(cells, isText) * 2 > std::ssize(cells);
}

/// Rows that end in an empty cell look no wider than the header, but text then stands under a time's name.
bool hasWordsUnderTime(const TableHead& head)
{
    for (std::size_t i = columnsBeforeText(head) + 1; i < head.header.names().size(); ++i) {
        if (meaningOfName(head.header.names()[i]).unit && holdsWords(head, i))
            return true;
    }
    return false;
}

} // namespace

std::size_t columnsBeforeText(const TableHead& head)
{
    std::size_t count = 0;
    while (count < head.header.names().size() && !holdsWords(head, count))
        ++count;
    return count;
}

bool hasSurplusCells(const TableHead& head)
{
    const std::size_t width = head.header.names().size();
    const auto isOverlong = [&](const auto& row) { return row.size() > width; };
    if (std::ranges::count_if(head.firstRows, isOverlong) * 2 <= std::ssize(head.firstRows))
        return medianOf(head.rowWidths) > width && hasWordsUnderTime(head);
    if (holdsWords(head, width))
        return columnsBeforeText(head) + 1 < width;
    if (head.delimiter == ',' && head.mark != DecimalMark::Point)
        throw Error(Core::tr(
            "{}. If the numbers have decimal commas, save the file with semicolons between its cells",
            mismatchOf(head)));
    return true;
}

void keepCertainNames(TableHead& head, std::size_t certain, std::size_t unshifted,
                      bool (*suffices)(const Header& header))
{
    const std::string mismatch = mismatchOf(head);
    const std::size_t width = usualWidthOf(head);
    const std::int64_t number = parseWhole(head.options.column.value_or("")).value_or(0);
    const bool isByNumber = number >= 1 && number <= static_cast<std::int64_t>(width);
    const std::optional<std::size_t> named = isByNumber ? std::nullopt : head.chosenColumn();
    if (named && *named < unshifted)
        certain = std::max(certain, *named + 1);

    head.headerCells.resize(std::min(certain, head.headerCells.size()));
    std::vector<std::string> names = head.headerCells;
    const bool isSettled = isByNumber || (named ? *named < certain : suffices(Header(names)));
    const std::size_t chosenEnd = isByNumber ? static_cast<std::size_t>(number) : 0;
    while (names.size() < (isSettled ? chosenEnd : width))
        names.push_back(std::to_string(names.size() + 1));
    head.header = Header(names);
    head.isCutShort = true;
    if (!isSettled) {
        std::vector<std::size_t> candidates;
        for (std::size_t i = certain; i < width; ++i) {
            if (!head.numbersIn({.index = i}).empty())
                candidates.push_back(i);
        }
        head.askForColumn(Core::tr("{}, so it is not clear which name goes with which column", mismatch),
                          candidates);
    }
    head.warning =
        Core::tr("In this file, {}. The columns after {} are left out, as their names may belong to others.",
                 mismatch, head.titleOf(names.size() - 1));
}

} // namespace stepscope
