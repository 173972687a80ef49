#pragma once

#include "joined_row.h"

namespace stepscope {

/// How many cells a table's rows may have: as many as its header or its usual first row, or any count from
/// that row's up to the header's. Where the first rows end at many places, as when empty ends are not saved,
/// any shorter row fits too.
class RowWidths {
public:
    explicit RowWidths(const TableHead& head);

    [[nodiscard]] bool fit(const Row& row) const
    {
        return row.size() == m_usual || (row.size() >= m_least && row.size() <= m_header);
    }
    [[nodiscard]] bool isTooLong(const Row& row) const { return row.size() > std::max(m_header, m_usual); }
    /// How many first cells of a row that does not fit are in their columns, whatever its format.
    [[nodiscard]] std::size_t cellsInPlace(const Row& row) const;
    /// A row that is too long, if words under a column of numbers show where its text ran on.
    [[nodiscard]] std::optional<JoinedRow> rejoined(const Row& row) const;

private:
    std::size_t m_header;
    std::size_t m_usual;
    std::size_t m_least = 0;
    /// The columns before the first with text, in which a delimiter may have gone unquoted. Zero if none has
    /// text.
    std::size_t m_beforeText = 0;
    std::vector<bool> m_holdsNumbers;
    char m_delimiter;
};

} // namespace stepscope
