#pragma once

#include "row_widths.h"
#include "table_layout.h"
#include "torn_row.h"

#include <utility>

namespace stepscope {

/// A line that outlives the text that it came from.
struct KeptLine {
    std::string text;
    std::int64_t number = 0;
};

/// Hands the rows under a table's header to its format's reader, and reports those that give no frame.
class TableBody {
public:
    /// `sampleIsWhole` is false if the sample's last row had no line ending.
    TableBody(const TableLayout& layout, bool sampleIsWhole, FrameSink& sink);

    /// Reads from line `first` on. Returns where it stopped, which is before the end if another table begins:
    /// `takeHeading()` then gives that table's header.
    [[nodiscard]] std::size_t read(const SplitLines& lines, std::size_t first);
    [[nodiscard]] KeptLine takeHeading() { return *std::exchange(m_heading, {}); }
    [[nodiscard]] const Header& header() const { return m_header; }
    /// Warns that the header has come again, on this line.
    void noteJoin(std::int64_t line);
    void finish();

private:
    void readRow(const Line& line, const Row& row);
    RowOutcome readMisfit(const Line& line, const Row& row);
    void noteUnusable(const Line& line, const Row& row);
    void noteMisfit(const Line& line);
    void skip(const Line& line);
    /// The line that was held as a possible header is none.
    void skipHeading();

    FrameSink& m_sink;
    std::unique_ptr<RowReader> m_rows;
    Header m_header;
    char m_delimiter;
    /// A line of text under the rows, until the next row shows whether it is a header.
    std::optional<KeptLine> m_heading;
    bool m_isHeadingSetOff = false;
    /// The number of the last line, once a row has been read.
    std::int64_t m_lastLine = 0;
    bool m_hasJoin = false;
    TornRowTest m_tornRows;
    /// Empty if any width will do.
    std::optional<RowWidths> m_widths;
    /// Some tools describe the machine at the end of their first row.
    bool m_mayBeLong;
    std::size_t m_lastWidth;
    bool m_hasMisfits = false;
    bool m_hasLeftOutRows = false;
};

} // namespace stepscope
