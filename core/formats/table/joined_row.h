#pragma once

#include "table.h"

namespace stepscope {

/// A copy of a row, in which some cells are one again: they were a text with delimiters and no quotes.
class JoinedRow {
public:
    /// Cell `first` takes in the `surplus` cells after it.
    explicit JoinedRow(const Row& row, std::size_t first = 0, std::size_t surplus = 0, char delimiter = ',')
    {
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (i <= first || i > first + surplus)
                m_starts.push_back(static_cast<std::uint32_t>(m_text.size()));
            m_text.append(row.untrimmed(i)).push_back(delimiter);
        }
        m_starts.push_back(static_cast<std::uint32_t>(m_text.size()));
    }

    [[nodiscard]] Row row() const { return Row(Cells(m_text.data(), m_starts)); }
    [[nodiscard]] std::string_view text() const { return m_text; }

private:
    std::string m_text;
    std::vector<std::uint32_t> m_starts;
};

} // namespace stepscope
