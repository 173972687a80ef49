#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace stepscope {

/// A table for people, which a terminal, Markdown, HTML and the window all show. Every text is plain.
struct Table {
    enum class Align : std::uint8_t { Left, Right };

    struct Column {
        std::string heading;
        Align align = Align::Right;
    };
    struct Row {
        std::vector<std::string> cells;
        /// For a tooltip.
        std::string explanation{};
        /// Its one cell heads the rows that follow.
        bool isHeading = false;
    };

    std::vector<Column> columns;
    std::vector<Row> rows{};

    /// Adds a heading row, unless that heading is the newest already.
    void beginSection(const std::string& heading);

    // Each of these is empty for a table with no rows.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string markdown() const;
    [[nodiscard]] std::string html() const;
};

/// Text in which Markdown finds no markup, links or mentions.
[[nodiscard]] std::string markdownEscaped(std::string_view text);
/// A table that a click on its title unfolds.
[[nodiscard]] std::string markdownFolded(std::string_view title, const Table& table);

} // namespace stepscope
