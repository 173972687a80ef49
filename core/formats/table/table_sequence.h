#pragma once

#include "table_body.h"

#include <exception>

namespace stepscope {

/// Reads a file's tables in turn. It holds each one's first lines until it knows the format, and then hands
/// the rows to that format's reader. It borrows the options and the sink.
class TableSequence {
public:
    TableSequence(const ReadOptions& options, FrameSink& sink) : m_options(options), m_sink(sink) {}

    /// Known once the first table has begun. Until then, lines go to `hold`, and from then on to `read`.
    [[nodiscard]] std::optional<char> delimiter() const { return m_delimiter; }
    void hold(const Line& line);
    void read(const SplitLines& rows);
    /// Begins on fewer lines than usual, if they are enough to be sure of the format.
    void beginEarly();
    void finish();

private:
    /// A table that gives no frames.
    struct Refusal {
        std::exception_ptr error;
        bool isQuestion = false;
        std::int64_t lines = 0;
    };

    void spreadOneLineList();
    void begin();
    /// The held lines that belong to the first table in them.
    [[nodiscard]] std::size_t endOfTable(const TableLayout& layout) const;
    void open(const TableLayout& layout, bool isWhole);
    void leaveOut(const Error& error);
    void endTable();

    const ReadOptions& m_options;
    FrameSink& m_sink;
    std::optional<char> m_delimiter;

    std::vector<std::string> m_held;
    std::vector<std::int64_t> m_heldNumbers;
    std::size_t m_heldBytes = 0;
    bool m_lastLineEnded = true;

    std::vector<std::unique_ptr<TableBody>> m_bodies;
    /// Null while lines are held.
    TableBody* m_body = nullptr;
    std::size_t m_tableCount = 0;
    // Of the table that is being read.
    std::int64_t m_firstLine = 0;
    std::int64_t m_lineCount = 0;
    std::optional<Refusal> m_refusal;

    std::int64_t m_mostLinesRead = 0;
    std::optional<Refusal> m_longestRefused;
};

} // namespace stepscope
