#pragma once

#include "table.h"

namespace stepscope {

/// What the numbers in a column are.
enum class TimeKind : std::uint8_t { Durations, Timestamps };

/// Whether these numbers rise as a running clock's do.
[[nodiscard]] bool risesLikeClock(std::span<const double> numbers);

/// Whether numbers under a name such as "time", which may mean either, are timestamps and not durations.
[[nodiscard]] bool areTimestamps(std::span<const double> numbers, std::optional<TimeUnit> unit);

/// The unit that a column's name states, as in "delta_ns", "Frame Time (ms)" or "MsBetweenPresents".
[[nodiscard]] std::optional<TimeUnit> unitInName(std::string_view name);

/// Reads a table that has one column of frame times or of timestamps into `stream`.
class ColumnReader final : public RowReader {
public:
    ColumnReader(Column column, TimeKind kind, FrameSink& sink, Capture& stream)
        : m_column(column), m_kind(kind), m_sink(sink), m_stream(stream)
    {}

    /// A clock beside the frame times tells whether they are only samples. If the top of the file
    /// looks sampled, that clock is the time axis.
    void watchClock(const TableHead& head, Column clock);

    RowOutcome read(const Row& row) override;

private:
    void append(const Row& row);

    Column m_column;
    TimeKind m_kind;
    FrameSink& m_sink;
    Capture& m_stream;
    Frame m_frame;
    std::optional<Duration> m_lastTimestamp;

    std::optional<Column> m_clock;
    bool m_timedByClock = false;
    std::optional<Duration> m_lastClock;
    double m_clockSeconds = 0;
    double m_frameSeconds = 0;
};

} // namespace stepscope
