#pragma once

#include "row_widths.h"
#include "table_layout.h"
#include "torn_row.h"

namespace stepscope {

/// Hands the rows under a table's header to its format's reader, and reports those that give no frame.
class TableBody {
public:
    /// `sampleIsWhole` is false if the sample's last row had no line ending.
    TableBody(const TableLayout& layout, bool sampleIsWhole, FrameSink& sink);

    void read(const SplitLines& lines);
    void finish() { m_rows->finish(); }

private:
    void readRow(const Line& line, const Row& row);
    void reportUnusable(const Line& line, const Row& row);

    FrameSink& m_sink;
    std::unique_ptr<RowReader> m_rows;
    std::string m_firstKey;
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
