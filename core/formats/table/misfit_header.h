#pragma once

#include "table.h"

// A header that has fewer names than its rows have cells: it has lost a delimiter, or they have gained one.
namespace stepscope {

/// Whether most rows are too wide, other than by text that runs on at their ends. Throws Error if decimal
/// commas may be the cause, as no cell is then certain.
[[nodiscard]] bool hasSurplusCells(const TableHead& head);

/// How many first columns hold numbers, and so no delimiter.
[[nodiscard]] std::size_t columnsBeforeText(const TableHead& head);

/// Cuts the header after the first `certain` names, or after the column that the options choose, and sets the
/// warning. A choice by name counts within the first `unshifted` columns. Throws AmbiguousInput unless the
/// frames' column is left, which `suffices` tells.
void keepCertainNames(TableHead& head, std::size_t certain, std::size_t unshifted,
                      bool (*suffices)(const Header& header));

} // namespace stepscope
