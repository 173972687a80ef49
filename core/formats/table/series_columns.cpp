#include "series_columns.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace stepscope {
namespace {

bool spells(const Spelling& spelling, std::string_view key)
{
    return key == spelling.column || (key.starts_with("ms") && key.substr(2) == spelling.column);
}

/// For each column, the spelling under which it gets a known series's key, or null.
std::vector<const Spelling*> knownSpellings(std::span<const NamedNumbers> columns,
                                            std::span<const std::string> keys,
                                            std::span<const Spelling> spellings)
{
    std::vector<const Spelling*> chosen(columns.size());
    std::set<std::string_view> taken;
    for (const bool needsValues : {true, false}) {
        for (const Spelling& spelling : spellings) {
            for (std::size_t i = 0; !spelling.key.empty() && i < columns.size(); ++i) {
                if (columns[i].hasValues == needsValues && spells(spelling, keys[i])
                    && taken.insert(spelling.key).second)
                    chosen[i] = &spelling;
            }
        }
    }
    return chosen;
}

std::string_view unitOf(const Spelling& spelling)
{
    return spelling.unit.empty() && !spelling.key.empty()
        ? knownSeries[indexOf(*knownSeriesId(spelling.key))].unit
        : spelling.unit;
}

/// Digits with at most one point, few enough that one division rounds them correctly. Nearly every cell is
/// such a number. `missingValue` for any other text.
inline double parseShortDecimal(std::string_view text)
{
    static constexpr std::array<double, 17> powers{1e0, 1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7, 1e8,
                                                   1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16};
    constexpr std::int64_t largestExact = std::int64_t(1) << 53;
    if (text.empty() || text.size() > powers.size())
        return missingValue;
    std::int64_t digits = 0;
    std::size_t decimals = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at]))
            digits = digits * 10 + (text[at] - '0');
        else if (text[at] == '.' && decimals == 0 && at + 1 < text.size())
            decimals = text.size() - at - 1;
        else
            return missingValue;
    }
    if (digits > largestExact)
        return missingValue;
    return decimals == 0 ? static_cast<double>(digits) : static_cast<double>(digits) / powers[decimals];
}

} // namespace

bool meansUnknown(std::string_view cell)
{
    constexpr std::array<std::string_view, 9> words{"",    "-",    "na",   "n/a", "#n/a",
                                                    "nan", "null", "none", "off"};
    return std::ranges::any_of(words, [&](std::string_view word) { return equalIgnoringCase(cell, word); });
}

std::vector<SeriesSlot> addSeries(SeriesList& list, std::span<const NamedNumbers> columns,
                                  std::span<const Spelling> spellings, std::span<const Series> described)
{
    std::vector<std::string> keys;
    for (const NamedNumbers& column : columns)
        keys.push_back(columnKey(column.name));
    const std::vector<const Spelling*> known = knownSpellings(columns, keys, spellings);
    std::map<std::string, int, std::less<>> uses;
    for (const Spelling* spelling : known) {
        if (spelling != nullptr)
            uses.emplace(spelling->key, 1);
    }

    std::vector<SeriesSlot> slots;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (known[i] != nullptr) {
            slots.push_back(
                {.id = *knownSeriesId(known[i]->key), .zero = known[i]->zero, .scale = known[i]->scale});
            if (list[slots.back().id].unit == "ms")
                slots.back().most = toMs(limits::maxDuration) / known[i]->scale;
            continue;
        }
        const auto spelling =
            std::ranges::find_if(spellings, [&](const Spelling& s) { return spells(s, keys[i]); });
        const bool isSpelled = spelling != spellings.end();
        Series series = foreignSeries(columns[i].name, isSpelled ? unitOf(*spelling) : columns[i].unit);
        for (int use = ++uses[series.key]; use > 1; use = ++uses[series.key])
            series.key = fmt::format("{} ({})", printable(series.key, 180), use);
        if (const auto given = std::ranges::find(described, series.key, &Series::key);
            given != described.end())
            series = *given;
        slots.push_back(
            {.id = list.add(std::move(series)), .zero = isSpelled ? spelling->zero : Zero::IsValue});
    }
    return slots;
}

SeriesColumns::SeriesColumns(const TableHead& head, SeriesList& list, const Options& options)
{
    std::vector<NamedNumbers> columns;
    const std::set used(options.used.begin(), options.used.end());
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        if (used.contains(i))
            continue;
        std::vector<std::string_view> cells = head.cellsIn(i);
        std::erase_if(cells, meansUnknown);
        Entry entry{.column = head.sideColumnAt(i), .slot = {}};
        NamedNumbers column{.name = head.header.names()[i],
                            .unit = i < options.units.size() ? options.units[i] : "",
                            .hasValues = !cells.empty()};
        if (!cells.empty() && unitInCell(cells.back())) {
            entry.form = Form::Time;
            column.unit = "ms";
        } else if (!cells.empty() && cells.back().ends_with('%')) {
            entry.form = Form::Percentage;
            column.unit = "%";
        }
        const auto isNumber = [&](std::string_view cell) { return !std::isnan(numberIn(cell, entry)); };
        if (std::ranges::count_if(cells, isNumber) * 2 < std::ssize(cells)
            || (column.name.empty() && cells.empty()))
            continue;
        if (column.name.empty() || column.name == std::to_string(i + 1))
            column.name = fmt::format("column_{}", i + 1);
        m_entries.push_back(entry);
        columns.push_back(std::move(column));
    }
    const std::vector<SeriesSlot> slots = addSeries(list, columns, options.spellings, options.described);
    for (std::size_t i = 0; i < slots.size(); ++i)
        m_entries[i].slot = slots[i];
}

inline double SeriesColumns::numberIn(std::string_view cell, const Entry& entry)
{
    if (entry.form == Form::Time) {
        const auto time = parseTime(cell, TimeUnit::Milliseconds, entry.column.mark);
        return time ? toMs(*time) : missingValue;
    }
    if (entry.form == Form::Percentage && cell.ends_with('%'))
        cell = trimmed(cell.substr(0, cell.size() - 1));
    return parseNumber(cell, entry.column.mark).value_or(missingValue);
}

void SeriesColumns::read(const Row& row, Frame& frame) const
{
    for (const Entry& entry : m_entries) {
        const std::string_view cell = row.untrimmed(entry.column.index);
        double number = entry.column.mark == DecimalMark::Comma ? missingValue : parseShortDecimal(cell);
        if (std::isnan(number) && !cell.empty() && cell != "NA")
            number = numberIn(row.text(entry.column.index), entry);
        frame.values.set(entry.slot.id, entry.slot.valueOf(number));
    }
}

std::vector<std::size_t> indicesOf(std::initializer_list<std::optional<Column>> columns)
{
    std::vector<std::size_t> indices;
    for (const std::optional<Column>& column : columns) {
        if (column)
            indices.push_back(column->index);
    }
    return indices;
}

} // namespace stepscope
