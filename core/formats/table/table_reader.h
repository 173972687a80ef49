#pragma once

#include "table_body.h"

namespace stepscope {

/// Reads any delimited text: it holds the first lines until it knows the format, then hands each
/// row to that format's reader. It borrows the options and the sink.
class TableReader {
public:
    TableReader(const ReadOptions& options, FrameSink& sink);
    TableReader(const TableReader&) = delete;
    TableReader& operator=(const TableReader&) = delete;

    /// Adds the rows that `text` completes to `rows`, for `read`. One thread may split while another
    /// reads earlier rows.
    void split(std::string_view text, SplitLines& rows);
    void read(const SplitLines& rows);
    /// Begins on fewer lines than usual, if they are enough to be sure of the format.
    void beginEarly();
    void finish();

private:
    void take(const Line& line);
    void takeUnwrapped(const Line& line);
    void hold(const Line& line);
    void spreadOneLineList();
    void begin(const TableLayout& layout);

    const ReadOptions& m_options;
    FrameSink& m_sink;
    LineSplitter m_lines;

    std::vector<std::string> m_firstLines;
    std::vector<std::int64_t> m_firstLineNumbers;
    std::size_t m_firstBytes = 0;
    bool m_lastLineEnded = true;

    char m_delimiter = ',';
    SplitLines* m_rows = nullptr; // where the call in progress puts rows
    std::unique_ptr<TableBody> m_body;
};

} // namespace stepscope
