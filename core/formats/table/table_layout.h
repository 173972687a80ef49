#pragma once

#include "table.h"

namespace stepscope {

struct TableLayout {
    TableFormat format;
    TableHead head;
    /// The index of the first line under the header.
    std::size_t firstRow = 0;
    /// A tool's format, and no plain table.
    bool isKnown = false;
};

/// Such as "#N/A" or "#REF!", which leaves the rest of the row good.
[[nodiscard]] bool startsWithSheetError(std::string_view line);

[[nodiscard]] inline bool isComment(std::string_view line)
{
    return line.starts_with('#') ? !startsWithSheetError(line) : line.starts_with("//");
}

/// Finds the delimiter, the header and the format in the first lines of a file, which are not blank.
/// Throws Error if they hold no table.
[[nodiscard]] TableLayout findTable(std::span<const std::string> lines);
/// Fits a table to the options. Throws Error if it is prose, or its header does not tell its columns.
[[nodiscard]] TableLayout settledLayout(TableLayout layout, const ReadOptions& options);

/// Whether a line names the columns of `row`, and so ends the table with this header. `isSetOff` says that a
/// blank line or a comment stands above it.
[[nodiscard]] bool headsAnotherTable(std::string_view line, std::string_view row, const Header& current,
                                     char delimiter, bool isSetOff);
/// Such as the row "s,ms" under a header.
[[nodiscard]] bool isRowOfUnits(std::string_view line, char delimiter);

} // namespace stepscope
