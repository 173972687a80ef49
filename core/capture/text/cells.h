#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stepscope {

/// Splits a line into cells, honouring quotes. A space as the delimiter stands for any run of blanks.
class CellSplitter {
public:
    explicit CellSplitter(char delimiter) : m_delimiter(delimiter) {}

    /// The cells are not trimmed. They are valid until the next call, and while `line` is.
    [[nodiscard]] std::span<const std::string_view> split(std::string_view line);

private:
    std::size_t splitPlain(std::string_view line);
    std::size_t splitQuoted(std::string_view line);

    char m_delimiter;
    std::vector<std::string_view> m_cells;
    std::string m_unquoted;
};

} // namespace stepscope
