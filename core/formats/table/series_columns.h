#pragma once

#include "table.h"

namespace stepscope {

/// Whether a cell is empty, or a word such as "NA".
[[nodiscard]] bool meansUnknown(std::string_view cell);
/// Whether a cell is neither a number or a time, nor stands for a missing one.
[[nodiscard]] inline bool isWord(std::string_view cell)
{
    return !parseTime(cell, TimeUnit::Seconds) && !meansUnknown(cell);
}

/// What a tool means by a zero.
enum class Zero : std::uint8_t { IsValue, IsMissing };

/// How one tool names and scales a series. Of several spellings of a known series, the first in its table
/// that has values gets the shared key, and the others keep their names.
struct Spelling {
    /// As `columnKey` gives it. "ms" may stand before it.
    std::string_view column;
    /// A row of `knownSeries`, or empty for a column that always keeps its name.
    std::string_view key{};
    /// The tool's unit, where it is not the known series's and the name does not state it.
    std::string_view unit{};
    Zero zero = Zero::IsValue;
    /// Turns the tool's unit into the known series's.
    double scale = 1;
};

inline constexpr double mbPerByte = 1.0 / 1024 / 1024;
inline constexpr double mbPerGb = 1024;

/// A run of numbers in a file, such as a column or an array.
struct NamedNumbers {
    std::string name;
    /// What the file says, apart from the name.
    std::string unit{};
    bool hasValues = true;
};

/// Where such numbers go in a frame.
struct SeriesSlot {
    SeriesId id{};
    Zero zero = Zero::IsValue;
    double scale = 1;
    /// A larger number is a tool's arithmetic gone wrong, and no measurement.
    double most = std::numeric_limits<double>::max();

    [[nodiscard]] double valueOf(double number) const
    {
        if ((zero == Zero::IsMissing && number == 0) || std::abs(number) > most)
            return missingValue;
        // Rounding keeps the value short, in the store and in a CSV.
        return scale == 1 ? number : std::round(number * scale * 1e6) / 1e6;
    }
};

/// Adds a series to `list` for each of `columns`. Twins are told apart by a number. Throws Error past the
/// limit on series.
[[nodiscard]] std::vector<SeriesSlot> addSeries(SeriesList& list, std::span<const NamedNumbers> columns,
                                                std::span<const Spelling> spellings,
                                                std::span<const Series> described = {});

/// Makes a series of each column of a table that holds numbers, or nothing so far.
class SeriesColumns {
public:
    struct Options {
        std::span<const Spelling> spellings{};
        /// The columns that the format's reader has used up, such as the frame times.
        std::vector<std::size_t> used{};
        /// By column, where the file states them apart from the names.
        std::vector<std::string> units{};
        /// Descriptions that the file gives, which stand in place of what a name suggests.
        std::span<const Series> described{};
    };

    SeriesColumns() = default;
    SeriesColumns(const TableHead& head, SeriesList& list, const Options& options);

    void add(const Column& column, SeriesSlot slot) { m_entries.push_back({.column = column, .slot = slot}); }
    /// Sets or clears the value of every series that it made.
    void read(const Row& row, Frame& frame) const;

private:
    enum class Form : std::uint8_t { Number, Time, Percentage };
    struct Entry {
        Column column;
        SeriesSlot slot;
        Form form = Form::Number;
    };

    [[nodiscard]] static double numberIn(std::string_view cell, const Entry& entry);

    std::vector<Entry> m_entries;
};

/// The indices of those columns that exist.
[[nodiscard]] std::vector<std::size_t> indicesOf(std::initializer_list<std::optional<Column>> columns);

} // namespace stepscope
