#pragma once

#include "table.h"

namespace stepscope {

struct TableLayout {
    TableFormat format;
    TableHead head;
    /// The index of the first line under the header.
    std::size_t firstRow = 0;
};

/// Such as "#N/A" or "#REF!", which leaves the rest of the row good.
[[nodiscard]] bool startsWithSheetError(std::string_view line);

[[nodiscard]] inline bool isComment(std::string_view line)
{
    return line.starts_with('#') ? !startsWithSheetError(line) : line.starts_with("//");
}

/// Finds the delimiter, the header and the format in the first lines of a file, which are not blank.
/// Throws Error if they hold no table.
[[nodiscard]] TableLayout findLayout(std::span<const std::string> lines, const ReadOptions& options);

} // namespace stepscope
