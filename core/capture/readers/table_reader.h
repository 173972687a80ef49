#pragma once

#include "capture/text/cells.h"
#include "capture/text/lines.h"
#include "table.h"

namespace stepscope {

struct TableLayout;

/// Reads any delimited text: it holds the first lines until it knows the format, then hands each
/// row to that format's reader. It borrows the options and the sink.
class TableReader {
public:
    TableReader(const ReadOptions& options, FrameSink& sink);
    TableReader(const TableReader&) = delete;
    TableReader& operator=(const TableReader&) = delete;

    void feed(std::string_view text) { m_lines.feed(text); }
    /// Begins on fewer lines than usual, if they are enough to be sure of the format.
    void beginEarly();
    void finish();

private:
    void take(const Line& line);
    void begin(const TableLayout& layout);
    void readRow(const Line& line);

    const ReadOptions& m_options;
    FrameSink& m_sink;
    LineSplitter m_lines;

    std::vector<std::string> m_firstLines;
    std::vector<std::int64_t> m_firstLineNumbers;
    std::size_t m_firstBytes = 0;
    bool m_lastLineEnded = true;

    CellSplitter m_cells{','};
    std::unique_ptr<RowReader> m_rows;
    std::string m_firstKey;
    std::size_t m_lastWidth = 0;
};

} // namespace stepscope
