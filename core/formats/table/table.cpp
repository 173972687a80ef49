#include "table.h"

#include "base/median.h"
#include "base/translate.h"
#include "formats/any_table/column_names.h"
#include "formats/any_table/column_shape.h"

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

/// For cells whose marks all stand before three digits: the mark under which they make sense, if any.
std::optional<DecimalMark> markBySense(std::span<const std::string_view> cells, TimeUnit unit,
                                       std::optional<ColumnMeaning> meaning)
{
    const auto isMarked = [](std::string_view cell) {
        return cell.find_first_of(".,") != std::string_view::npos && parseNumber(cell);
    };
    const auto firstMarked = std::ranges::find_if(cells, isMarked);
    if (firstMarked == cells.end())
        return std::nullopt;
    const bool hasComma = firstMarked->find(',') != std::string_view::npos;
    const DecimalMark asDecimal = hasComma ? DecimalMark::Comma : DecimalMark::Point;
    const DecimalMark asGrouping = hasComma ? DecimalMark::Point : DecimalMark::Comma;

    const auto numbersWith = [&](DecimalMark mark) {
        std::vector<double> numbers;
        for (const std::string_view cell : cells) {
            if (const auto number = parseNumber(cell, mark))
                numbers.push_back(*number);
        }
        return numbers;
    };
    const std::vector<double> decimals = numbersWith(asDecimal);
    constexpr std::size_t tooManyForChance = 8;
    const bool rises = std::ranges::is_sorted(decimals);
    const std::vector<double> grouped = numbersWith(asGrouping);
    // A clock that goes from 983 to 1,000.
    if (!rises && grouped.size() > 3 && std::ranges::is_sorted(grouped))
        return asGrouping;
    if (std::ranges::count_if(cells, isMarked) * 2 <= std::ssize(cells))
        return std::nullopt;

    // The usual frame lasts neither 16.667 us nor 16,667 ms.
    // Frame times that were sorted rise too, and the point in 14.296 then groups nothing.
    const bool isClock = rises && decimals.size() >= tooManyForChance && decimals.back() > decimals.front()
        && (meaning ? meaning == ColumnMeaning::Timestamps : hasComma && ColumnShape(decimals).isEven);
    const double frame = isClock
        ? (decimals.back() - decimals.front()) / static_cast<double>(decimals.size() - 1)
        : medianOf(decimals);
    return frame * static_cast<double>(unit) < 1e9 / limits::maxTargetFps ? asGrouping : asDecimal;
}

} // namespace

bool Row::hasNumber() const
{
    for (std::size_t i = 0; i < size(); ++i) {
        if (parseNumber(text(i)))
            return true;
    }
    return false;
}

std::size_t Row::filledSize() const
{
    std::size_t end = size();
    while (end > 0 && text(end - 1).empty())
        --end;
    return end;
}

std::vector<std::string> Row::filledTexts() const
{
    std::vector<std::string> texts(filledSize());
    for (std::size_t i = 0; i < texts.size(); ++i)
        texts[i] = text(i);
    return texts;
}

Header::Header(std::span<const std::string> names)
{
    for (const std::string& name : names) {
        m_names.push_back(printable(name));
        m_keys.push_back(columnKey(m_names.back()));
    }
}

std::optional<std::size_t> Header::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - m_keys.begin()));
}

void TableHead::learnMark()
{
    MarkVote vote;
    for (const auto& row : firstRows)
        std::ranges::for_each(row, [&](const std::string& cell) { vote.add(cell); });
    mark = vote.result();
}

Column TableHead::columnAt(std::size_t index, TimeUnit unit) const
{
    const std::vector<std::string_view> cells = cellsIn(index);
    MarkVote vote;
    std::ranges::for_each(cells, [&](std::string_view cell) { vote.add(cell); });
    if (!vote.isEmpty())
        return {.index = index, .mark = vote.result(), .unit = unit};
    const bool isNamedAsClock = meaningOfName(header.names()[index]).rank == NameRank::Timestamp;
    const auto meaning = isNamedAsClock && !options.meaning ? ColumnMeaning::Timestamps : options.meaning;
    // "16,667" could be either. What the column then says counts for more than the other columns do.
    return {.index = index, .mark = markBySense(cells, unit, meaning).value_or(mark), .unit = unit};
}

std::optional<Column> TableHead::column(std::string_view key, TimeUnit unit) const
{
    const auto index = header.find(key);
    return index ? std::optional(columnAt(*index, unit)) : std::nullopt;
}

std::optional<Column> TableHead::sideColumn(std::string_view key) const
{
    const auto index = header.find(key);
    return index ? std::optional(Column{.index = *index, .mark = mark}) : std::nullopt;
}

Column TableHead::sideColumnAt(std::size_t index) const
{
    MarkVote vote;
    std::ranges::for_each(cellsIn(index), [&](std::string_view cell) { vote.add(cell); });
    return {.index = index, .mark = vote.isEmpty() ? mark : vote.result()};
}

Column TableHead::frameTimes(std::string_view key, TimeUnit unit) const
{
    const auto index = options.column ? chosenColumn() : header.find(key);
    if (!index)
        askForColumn(Core::tr("it has no frame-time column"));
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
    askForColumn(Core::tr("no column is called \"{}\"", printable(*options.column)));
}

std::vector<std::string_view> TableHead::cellsIn(std::size_t index) const
{
    std::vector<std::string_view> cells;
    for (const auto& row : firstRows) {
        if (index < row.size() && !row[index].empty())
            cells.emplace_back(row[index]);
    }
    return cells;
}

bool TableHead::holdsText(std::size_t index) const
{
    const std::vector<std::string_view> cells = cellsIn(index);
    return std::ranges::count_if(cells, [](std::string_view cell) { return !parseNumber(cell); }) * 2
        > std::ssize(cells);
}

std::vector<double> TableHead::numbersIn(const Column& column) const
{
    std::vector<double> numbers;
    for (const std::string_view cell : cellsIn(column.index)) {
        if (const auto number = parseNumber(cell, column.mark))
            numbers.push_back(*number);
        else if (const auto time = parseTime(cell, column.unit, column.mark))
            numbers.push_back(static_cast<double>(time->count()) / static_cast<double>(column.unit));
    }
    return numbers;
}

std::vector<double> TableHead::clockNumbersIn(const Column& column) const
{
    std::vector<double> numbers = numbersIn(column);
    if (!numbers.empty())
        return numbers;
    for (const std::string_view cell : cellsIn(column.index)) {
        if (const auto reading = parseClockReading(cell))
            numbers.push_back(static_cast<double>(reading->time.count()) / static_cast<double>(column.unit));
    }
    return numbers;
}

std::vector<double> TableHead::ratesIn(const Column& column) const
{
    std::vector<double> rates;
    for (const std::string_view cell : cellsIn(column.index)) {
        if (const auto rate = parseRate(cell, column.mark))
            rates.push_back(*rate);
    }
    return rates;
}

std::string TableHead::titleOf(std::size_t index) const
{
    return isNamed(index) ? '"' + header.names()[index] + '"' : Core::tr("column {}", index + 1);
}

void TableHead::ask(const std::string& cause, Question question) const
{
    constexpr std::size_t previewRows = 12;
    question.columns = header.names();
    for (const auto& row : std::span(firstRows).first(std::min(firstRows.size(), previewRows))) {
        auto& shown = question.rows.emplace_back();
        for (const std::string& cell : std::span(row).first(std::min(row.size(), question.columns.size())))
            shown.push_back(printable(cell, 60));
    }
    throw AmbiguousInput(cause, std::move(question));
}

void TableHead::askForColumn(const std::string& cause, const std::vector<std::size_t>& candidates,
                             std::optional<ColumnMeaning> likelyMeaning) const
{
    Question question{.likelyMeaning = likelyMeaning};
    for (const std::size_t index : candidates)
        question.choices.push_back(isNamed(index) ? header.names()[index] : std::to_string(index + 1));
    if (candidates.empty())
        question.choices = header.names();
    else
        question.likelyColumn = candidates.front();
    ask(cause, std::move(question));
}

} // namespace stepscope
