#include "table.h"

#include "base/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace stepscope {
namespace {

Table::Row headingsOf(const Table& table)
{
    Table::Row row;
    std::ranges::transform(table.columns, std::back_inserter(row.cells), &Table::Column::heading);
    return row;
}

/// In a terminal's cells.
std::size_t shownWidth(std::string_view text)
{
    const std::size_t roomy = 2 * text.size();
    return roomy - (fmt::formatted_size("{:{}}", text, roomy) - text.size());
}

} // namespace

void Table::beginSection(const std::string& heading)
{
    const auto newest = std::ranges::find_if(rows.rbegin(), rows.rend(), &Row::isHeading);
    if (newest == rows.rend() || newest->cells.front() != heading)
        rows.push_back({.cells = {heading}, .isHeading = true});
}

std::string Table::text() const
{
    if (rows.empty())
        return {};
    const bool hasSections = rows.front().isHeading;
    std::vector<Row> lines = rows;
    for (Row& row : lines)
        row.cells.front().insert(0, row.isHeading ? "" : "  ");
    if (const Row headings = headingsOf(*this);
        !hasSections || !std::ranges::all_of(headings.cells, &std::string::empty))
        lines.insert(lines.begin(), headings);

    std::vector<std::size_t> widths(columns.size());
    for (const Row& row : lines) {
        for (std::size_t i = 0; i < row.cells.size() && !row.isHeading; ++i)
            widths[i] = std::max(widths[i], shownWidth(row.cells[i]));
    }
    std::string text;
    for (const Row& row : lines) {
        std::string line;
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            line += columns[i].align == Align::Left ? fmt::format("{:<{}}  ", row.cells[i], widths[i])
                                                    : fmt::format("{:>{}}  ", row.cells[i], widths[i]);
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

std::string Table::markdown() const
{
    if (rows.empty())
        return {};
    const auto lineOf = [this](const Row& row) {
        std::string line = "|";
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const std::string cell = i < row.cells.size() ? markdownEscaped(row.cells[i]) : "";
            line += fmt::format(" {0}{1}{0} |", row.isHeading && i == 0 ? "**" : "", cell);
        }
        return line + "\n";
    };
    std::string text = lineOf(headingsOf(*this)) + "|";
    for (const Column& column : columns)
        text += column.align == Align::Left ? "---|" : "--:|";
    text += "\n";
    for (const Row& row : rows)
        text += lineOf(row);
    return text;
}

std::string Table::html() const
{
    if (rows.empty())
        return {};
    const auto lineOf = [this](const Row& row, std::string_view tag) {
        if (row.isHeading) {
            return fmt::format("<tr class=\"section\"><th colspan=\"{}\">{}</th></tr>\n", columns.size(),
                               htmlEscaped(row.cells.front()));
        }
        std::string line = row.explanation.empty()
            ? "<tr>"
            : fmt::format(R"(<tr title="{}">)", htmlEscaped(row.explanation));
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            line +=
                fmt::format("<{0}{1}>{2}</{0}>", tag, columns[i].align == Align::Right ? R"( class="n")" : "",
                            htmlEscaped(row.cells[i]));
        }
        return line + "</tr>\n";
    };
    std::string html = "<table>\n";
    if (const Row headings = headingsOf(*this); !std::ranges::all_of(headings.cells, &std::string::empty))
        html += lineOf(headings, "th");
    for (const Row& row : rows)
        html += lineOf(row, "td");
    return html + "</table>\n";
}

std::string markdownEscaped(std::string_view text)
{
    constexpr std::string_view markup = "\\`*_[]<>|&~$#!";
    std::string escaped;
    for (const char c : text) {
        escaped.append(markup.find(c) != std::string_view::npos ? "\\" : "").push_back(c);
        // A backslash does not stop a code host from notifying "@name" or linking "#12", but a word joiner
        // does.
        escaped.append(c == '@' || c == '#' ? "&#8288;" : "");
    }
    return escaped;
}

std::string markdownFolded(std::string_view title, const Table& table)
{
    return fmt::format("\n<details><summary>{}</summary>\n\n{}\n</details>\n", htmlEscaped(title),
                       table.markdown());
}

} // namespace stepscope
