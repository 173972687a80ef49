#include "table.h"

#include <algorithm>

namespace stepscope {
namespace {

/// Counts the numbers that prove each decimal mark.
class MarkVote {
public:
    void add(std::string_view cell)
    {
        const DecimalMark mark = decimalMarkOf(cell);
        if (mark != DecimalMark::Either && parseNumber(cell))
            ++(mark == DecimalMark::Point ? m_points : m_commas);
    }

    [[nodiscard]] bool isEmpty() const { return m_points + m_commas == 0; }

    /// Where both marks are in use, a lone mark is a decimal one.
    [[nodiscard]] DecimalMark result() const
    {
        if ((m_points > 0) == (m_commas > 0))
            return DecimalMark::Either;
        return m_points > 0 ? DecimalMark::Point : DecimalMark::Comma;
    }

private:
    int m_points = 0;
    int m_commas = 0;
};

} // namespace

std::string columnKey(std::string_view name)
{
    std::string key = lowered(name);
    std::erase_if(key, [](char c) { return !isDigit(c) && (c < 'a' || c > 'z'); });
    return key;
}

Header::Header(const Row& row)
{
    for (std::size_t i = 0; i < row.size(); ++i) {
        m_names.push_back(printable(row.text(i)));
        m_keys.push_back(columnKey(m_names.back()));
    }
}

std::optional<std::size_t> Header::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - m_keys.begin()));
}

Column TableHead::columnAt(std::size_t index, TimeUnit unit) const
{
    MarkVote vote;
    for (const auto& row : sample) {
        if (index < row.size())
            vote.add(row[index]);
    }
    // "16,667" could be either, so let the other columns tell.
    if (vote.isEmpty()) {
        for (const auto& row : sample)
            std::ranges::for_each(row, [&](const std::string& cell) { vote.add(cell); });
    }
    return {.index = index, .mark = vote.result(), .unit = unit};
}

std::optional<Column> TableHead::column(std::string_view key, TimeUnit unit) const
{
    const auto index = header.find(key);
    return index ? std::optional(columnAt(*index, unit)) : std::nullopt;
}

Column TableHead::frameTimes(std::string_view key, TimeUnit unit) const
{
    const auto index = options.column ? chosenColumn() : header.find(key);
    if (!index)
        ask("it has no frame-time column; give --column one of: "
            + printable(joined(header.names(), ", "), 600));
    return columnAt(*index, options.unit.value_or(unit));
}

std::optional<std::size_t> TableHead::chosenColumn() const
{
    if (!options.column)
        return std::nullopt;
    const auto& names = header.names();
    if (const auto exact = std::ranges::find(names, *options.column); exact != names.end())
        return static_cast<std::size_t>(exact - names.begin());
    if (const auto number = parseWhole(*options.column);
        number && *number >= 1 && *number <= std::ssize(names))
        return static_cast<std::size_t>(*number - 1);
    if (const std::string key = columnKey(*options.column); !key.empty() && header.has(key))
        return header.find(key);
    ask("no column is called \"" + printable(*options.column)
        + "\"; give --column one of: " + printable(joined(names, ", "), 600));
}

std::vector<double> TableHead::numbersIn(const Column& column) const
{
    std::vector<double> numbers;
    for (const auto& row : sample) {
        if (const auto number =
                column.index < row.size() ? parseNumber(row[column.index], column.mark) : std::nullopt)
            numbers.push_back(*number);
    }
    return numbers;
}

void TableHead::ask(const std::string& question, std::optional<std::size_t> likelyColumn) const
{
    constexpr std::size_t previewRows = 12;
    AmbiguousInput::Preview preview{.columns = header.names(), .rows = {}, .likelyColumn = likelyColumn};
    for (const auto& row : std::span(sample).first(std::min(sample.size(), previewRows))) {
        auto& shown = preview.rows.emplace_back();
        for (const std::string& cell : std::span(row).first(std::min(row.size(), preview.columns.size())))
            shown.push_back(printable(cell, 60));
    }
    throw AmbiguousInput(question, std::move(preview));
}

} // namespace stepscope
