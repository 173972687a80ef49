#pragma once

#include "table_sequence.h"

namespace stepscope {

/// Cuts any delimited text into rows for its tables. It borrows the options and the sink.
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

    LineSplitter m_lines;
    /// The splitting thread's own copy.
    std::optional<char> m_delimiter;
    SplitLines* m_rows = nullptr; // where the call in progress puts rows
    alignas(128) TableSequence m_tables;
};

} // namespace stepscope
