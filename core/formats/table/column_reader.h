#pragma once

#include "clock_coverage.h"
#include "series_columns.h"

namespace stepscope {

/// A column of timestamps, which gives the time from one row to the next.
class RowClock {
public:
    explicit RowClock(Column column);

    /// The time since the previous row. Empty if either row has none, or if the clock went back.
    [[nodiscard]] std::optional<Duration> advance(const Row& row);
    /// Whether the last row had a time.
    [[nodiscard]] bool isRunning() const { return m_last.has_value(); }
    void reset() { m_last.reset(); }

private:
    Column m_column;
    std::int64_t m_factor = 1;
    std::optional<Duration> m_last;
};

/// How to get frames from a table that has one row for each frame or sample.
struct ColumnPlan {
    std::string format = "table";
    Column column;
    ColumnMeaning meaning = ColumnMeaning::Durations;
    /// Beside durations, a clock tells whether they are only samples. If the top of the file looks sampled,
    /// it is the time axis.
    std::optional<Column> clock = std::nullopt;
    /// The tool logs the latest frame at each tick, and so repeats one that lasts longer.
    bool mayRepeatFrames = false;
    /// The usual time between rows, if they are known to be samples. A rate is then its period's mean.
    std::optional<Duration> samplePeriod = std::nullopt;
    /// The plan's own columns, frame numbers and clocks need not be listed as used.
    SeriesColumns::Options series{};
};

class ColumnReader final : public RowReader {
public:
    ColumnReader(const TableHead& head, FrameSink& sink, ColumnPlan plan);

    RowOutcome read(const Row& row) override;
    [[nodiscard]] std::size_t cellsInPlace(const Row& /*row*/) const override { return m_cellsInPlace; }
    void finish() override;

    [[nodiscard]] CaptureBuilder& stream() { return m_stream; }
    [[nodiscard]] SeriesColumns& seriesColumns() { return m_series; }

private:
    [[nodiscard]] std::optional<Duration> frameTimeOfRate(const Row& row);
    void append(const Row& row);
    void markPause(Duration pause);

    ColumnPlan m_plan;
    FrameSink& m_sink;
    CaptureBuilder& m_stream;
    SeriesColumns m_series;
    Frame m_frame;
    /// The frames' own timestamps, or else the clock beside them.
    std::optional<RowClock> m_clock;
    bool m_timedByClock = false;
    /// Up to the frame time, if every row has the cells before it, and they cannot hold a delimiter.
    std::size_t m_cellsInPlace = m_plan.column.index + 1;

    ClockCoverage m_coverage;
    Duration m_firstPause{};
    std::int64_t m_zeros = 0;
};

} // namespace stepscope
