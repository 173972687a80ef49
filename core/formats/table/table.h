#pragma once

#include "base/strings.h"
#include "formats/reading.h"
#include "formats/series_names.h"
#include "formats/text/cells.h"
#include "formats/text/times.h"
#include "ingest/frame_sink.h"

#include <memory>
#include <span>

namespace stepscope {

struct Column {
    std::size_t index = 0;
    DecimalMark mark = DecimalMark::Either;
    TimeUnit unit = TimeUnit::Milliseconds;
};

/// One line's cells. A column that is absent, or past the end of a short row, reads as empty.
class Row {
public:
    explicit Row(Cells cells) : m_cells(cells) {}

    [[nodiscard]] std::size_t size() const { return m_cells.size(); }
    [[nodiscard]] Row first(std::size_t count) const { return Row(m_cells.first(count)); }
    /// The row without its first `count` cells.
    [[nodiscard]] Row after(std::size_t count) const { return Row(m_cells.after(count)); }
    [[nodiscard]] std::string_view untrimmed(std::size_t index) const
    {
        return index < m_cells.size() ? m_cells[index] : std::string_view();
    }
    [[nodiscard]] std::string_view untrimmed(const std::optional<Column>& column) const
    {
        return column ? untrimmed(column->index) : std::string_view();
    }
    [[nodiscard]] std::string_view text(std::size_t index) const
    {
        const std::string_view cell = untrimmed(index);
        const auto isBare = [](char c) { return c > ' ' && c <= '~'; };
        return cell.empty() || (isBare(cell.front()) && isBare(cell.back())) ? cell : trimmed(cell);
    }

    [[nodiscard]] std::string_view text(const std::optional<Column>& column) const
    {
        return column ? text(column->index) : std::string_view();
    }
    [[nodiscard]] std::optional<double> number(const std::optional<Column>& column) const
    {
        return column ? parseNumber(text(column), column->mark) : std::nullopt;
    }
    [[nodiscard]] std::optional<Duration> time(const std::optional<Column>& column) const
    {
        const Duration value = timeOrMin(column);
        return value == Duration::min() ? std::nullopt : std::optional(value);
    }
    /// As `time`, with `Duration::min()` for no value.
    [[nodiscard]] Duration timeOrMin(const std::optional<Column>& column) const
    {
        return column ? parseTimeOrMin(untrimmed(column->index), column->unit, column->mark)
                      : Duration::min();
    }
    [[nodiscard]] bool hasNumber() const;
    /// Without the empty cells at its end.
    [[nodiscard]] std::size_t filledSize() const;
    [[nodiscard]] std::vector<std::string> filledTexts() const;
    /// A time above zero and within the limit on one frame.
    [[nodiscard]] std::optional<Duration> interval(const std::optional<Column>& column) const
    {
        const Duration value = timeOrMin(column);
        return value > Duration::zero() && value <= limits::maxDuration ? std::optional(value) : std::nullopt;
    }

private:
    Cells m_cells;
};

class Header {
public:
    Header() = default;
    explicit Header(std::span<const std::string> names);

    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }
    [[nodiscard]] const std::vector<std::string>& keys() const { return m_keys; }
    [[nodiscard]] std::optional<std::size_t> find(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return find(key).has_value(); }

private:
    std::vector<std::string> m_names;
    std::vector<std::string> m_keys;
};

/// The top of a table: enough to recognise it, and to learn how its numbers are written.
struct TableHead {
    /// The lines above the header.
    std::vector<std::string> preamble;
    /// Numbered columns, where the table has no header.
    Header header;
    /// The header's bytes, as the file has them. Empty if it has no header.
    std::vector<std::string> headerCells;
    char delimiter = ',';
    /// Without the empty cells at their ends, which `rowWidths` counts.
    std::vector<std::vector<std::string>> firstRows;
    std::vector<std::size_t> rowWidths;
    ReadOptions options;
    /// The decimal mark that the sample as a whole proves.
    DecimalMark mark = DecimalMark::Either;
    /// Set if the header does not fit its rows.
    std::string warning;
    /// The header has lost the names that were in doubt, so only the rows tell how wide a row is.
    bool isCutShort = false;

    /// Sets `mark` from the sample.
    void learnMark();
    [[nodiscard]] Column columnAt(std::size_t index, TimeUnit unit = TimeUnit::Milliseconds) const;
    [[nodiscard]] std::optional<Column> column(std::string_view key,
                                               TimeUnit unit = TimeUnit::Milliseconds) const;
    /// A column of neither frame times nor a clock, so that its numbers' size and order say nothing of its
    /// decimal mark. A time in it is in milliseconds.
    [[nodiscard]] std::optional<Column> sideColumn(std::string_view key) const;
    /// The same, with the decimal mark that its own numbers prove, if they do.
    [[nodiscard]] Column sideColumnAt(std::size_t index) const;
    /// The frame times: `key` in `unit`, unless the options name another column or unit. Throws Error if
    /// there is no such column.
    [[nodiscard]] Column frameTimes(std::string_view key, TimeUnit unit = TimeUnit::Milliseconds) const;
    /// The column that the options name. Throws AmbiguousInput if there is no such column.
    [[nodiscard]] std::optional<std::size_t> chosenColumn() const;
    /// The sample's cells of this column that are not empty.
    [[nodiscard]] std::vector<std::string_view> cellsIn(std::size_t index) const;
    /// Whether most of those are not numbers.
    [[nodiscard]] bool holdsText(std::size_t index) const;
    /// The numbers in those cells. A time with a unit of its own is given in the column's.
    [[nodiscard]] std::vector<double> numbersIn(const Column& column) const;
    /// As `numbersIn`, with times of day in whole seconds too.
    [[nodiscard]] std::vector<double> clockNumbersIn(const Column& column) const;
    [[nodiscard]] std::vector<double> ratesIn(const Column& column) const;
    [[nodiscard]] bool isNamed(std::size_t index) const
    {
        return index < headerCells.size() && !headerCells[index].empty();
    }
    /// For a message: its name in quotes, or "column 2".
    [[nodiscard]] std::string titleOf(std::size_t index) const;

    /// These throw AmbiguousInput, with a preview.
    [[noreturn]] void ask(const std::string& cause, Question question) const;
    /// With no `candidates`, any column could be meant.
    [[noreturn]] void askForColumn(const std::string& cause, const std::vector<std::size_t>& candidates = {},
                                   std::optional<ColumnMeaning> likelyMeaning = std::nullopt) const;
};

enum class RowOutcome : std::uint8_t {
    Read,
    Unusable,
    /// It has too many or too few cells, in a format that only its reader can check.
    Misfit,
};

class RowReader {
public:
    /// From `cellsInPlace()`: the reader makes sense of this row as it is.
    static constexpr std::size_t allCells = std::numeric_limits<std::size_t>::max();

    virtual ~RowReader() = default;
    virtual RowOutcome read(const Row& row) = 0;
    /// Whether the tool ends its file with this row, which is then not cut off however short it is.
    [[nodiscard]] virtual bool isFooter(const Row& /*row*/) const { return false; }
    /// Of a row with too many or too few cells, how many first ones the format shows to be in their columns.
    [[nodiscard]] virtual std::size_t cellsInPlace(const Row& /*row*/) const { return 0; }
    /// There are no more rows.
    virtual void finish() {}
};

/// One kind of table. To add one, define it in a file of its own and list it in formats.h.
struct TableFormat {
    bool (*recognises)(const Header& header) = nullptr;
    /// Throws Error for a table that is known, but holds no frames.
    std::unique_ptr<RowReader> (*open)(const TableHead& head, FrameSink& sink) = nullptr;
    /// The reader heeds the options' column. If not, naming any but `ownColumn` makes this a plain table.
    bool takesColumn = false;
    std::string_view ownColumn{};
    /// Any meaning in the options but this or `otherMeaning` makes this a plain table.
    ColumnMeaning ownMeaning = ColumnMeaning::Durations;
    /// Rows may be longer than the header.
    bool growsColumns = false;
    /// Rows differ in width by design, so the reader checks them.
    bool mixesRows = false;
    std::optional<ColumnMeaning> otherMeaning = std::nullopt;

    [[nodiscard]] bool takes(std::optional<ColumnMeaning> meaning) const
    {
        return !meaning || meaning == ownMeaning || meaning == otherMeaning;
    }
};

template <typename Reader>
std::unique_ptr<RowReader> openAs(const TableHead& head, FrameSink& sink)
{
    return std::make_unique<Reader>(head, sink);
}

} // namespace stepscope
