#include "column_reader.h"

#include "base/translate.h"
#include "formats/any_table/column_names.h"
#include "formats/any_table/column_shape.h"
#include "loop/durations.h"

#include <algorithm>
#include <utility>

namespace stepscope {
namespace {

/// A spreadsheet user's row of totals under the data.
bool isSummaryRow(const Row& row)
{
    const std::string_view label = row.text(0);
    constexpr std::size_t longestLabel = 16;
    if (label.empty() || isDigit(label.front()) || label.size() > longestLabel)
        return false;
    constexpr std::array<std::string_view, 11> words{
        "total", "totals", "grandtotal", "subtotal", "sum", "average", "avg", "mean", "median", "min", "max"};
    return std::ranges::find(words, columnKey(label)) != words.end();
}

/// Whether the column only says where a row stands, as a frame number or a clock does.
bool isPosition(const TableHead& head, std::size_t index)
{
    const std::string& name = head.header.names()[index];
    if (namesClock(meaningOfName(name).rank))
        return ColumnShape(head.clockNumbersIn(head.sideColumnAt(index))).rises;
    return namesRowNumber(name) && ColumnShape(head.numbersIn(head.sideColumnAt(index))).counts;
}

} // namespace

RowClock::RowClock(Column column) : m_column(column)
{
    // .NET counts its ticks from the year 1, which is more nanoseconds than 64 bits hold.
    if (column.unit == TimeUnit::HundredNanoseconds) {
        m_column.unit = TimeUnit::Nanoseconds;
        m_factor = static_cast<std::int64_t>(column.unit);
    }
}

std::optional<Duration> RowClock::advance(const Row& row)
{
    std::optional<Duration> now = row.time(m_column);
    if (const auto reading = now ? std::nullopt : parseClockReading(row.text(m_column)))
        now = reading->time;
    const std::optional<Duration> before = std::exchange(m_last, now);
    if (!now || !before)
        return std::nullopt;
    if (*now < *before) {
        // A time of day that has just gone back to zero has come round.
        const auto reading = parseClockReading(row.text(m_column));
        const bool cameRound = reading && reading->cycle && *before > *now + *reading->cycle * 23 / 24
            && *before <= *now + *reading->cycle;
        return cameRound ? std::optional(*now + *reading->cycle - *before) : std::nullopt;
    }
    const bool overflows = *before < Duration::zero() && *now > Duration::max() + *before;
    return overflows || *now - *before > Duration::max() / m_factor ? Duration::max()
                                                                    : (*now - *before) * m_factor;
}

ColumnReader::ColumnReader(const TableHead& head, FrameSink& sink, ColumnPlan plan)
    : m_plan(std::move(plan)), m_sink(sink), m_stream(sink.addStream(m_plan.format))
{
    SeriesColumns::Options series = std::exchange(m_plan.series, {});
    std::ranges::copy(indicesOf({m_plan.column, m_plan.clock}), std::back_inserter(series.used));
    for (std::size_t i = 0; i < head.header.names().size(); ++i) {
        if (isPosition(head, i))
            series.used.push_back(i);
        else if (i < m_plan.column.index && (m_plan.format == "table" || head.holdsText(i)))
            m_cellsInPlace = 0;
    }
    m_series = SeriesColumns(head, m_stream.series(), series);

    if (m_plan.meaning == ColumnMeaning::Timestamps)
        m_clock.emplace(m_plan.column);
    else if (m_plan.clock)
        m_clock.emplace(*m_plan.clock);
    if (m_plan.samplePeriod) {
        m_timedByClock = m_stream.info().sampled = true;
        m_stream.info().sampleKind =
            m_plan.meaning == ColumnMeaning::Rates ? SampleKind::MeanFrame : SampleKind::OneFrame;
    } else if (m_plan.clock && m_plan.meaning == ColumnMeaning::Durations) {
        m_coverage = ClockCoverage(usualStepOf(head, *m_plan.clock));
        const double coverage = coverageOfClock(head, m_plan.column, *m_plan.clock);
        m_timedByClock = coverage < leastCoverage || (m_plan.mayRepeatFrames && coverage > mostCoverage);
    }
}

RowOutcome ColumnReader::read(const Row& row)
{
    std::optional<Duration> delta;
    if (isSummaryRow(row)) {
        delta.reset();
    } else if (m_plan.meaning == ColumnMeaning::Timestamps) {
        const bool wasRunning = m_clock->isRunning();
        delta = m_clock->advance(row);
        // After an unusable row the count starts afresh, so that the hole is not taken for a hitch.
        if (!wasRunning && m_clock->isRunning())
            return RowOutcome::Read;
        if (!delta)
            return RowOutcome::Unusable;
    } else {
        delta = m_plan.meaning == ColumnMeaning::Rates ? frameTimeOfRate(row) : row.time(m_plan.column);
    }
    if (!delta || *delta < Duration::zero()) {
        if (m_clock)
            m_clock->reset();
        return RowOutcome::Unusable;
    }
    m_frame.delta = *delta;
    append(row);
    return RowOutcome::Read;
}

std::optional<Duration> ColumnReader::frameTimeOfRate(const Row& row)
{
    const auto rate = parseRate(row.text(m_plan.column), m_plan.column.mark);
    if (!rate || *rate < 0 || (*rate == 0 && !m_plan.samplePeriod))
        return std::nullopt;
    if (m_plan.samplePeriod)
        m_frame.values.set(series::frameRate, *rate);
    return frameTimeAt(*rate);
}

void ColumnReader::append(const Row& row)
{
    m_series.read(row, m_frame);
    const auto elapsed = m_plan.clock ? m_clock->advance(row) : std::nullopt;
    if (m_plan.samplePeriod) {
        m_stream.appendNext(m_frame, elapsed.value_or(*m_plan.samplePeriod));
        return;
    }
    m_zeros += m_frame.delta == Duration::zero() ? 1 : 0;
    const auto pause = m_coverage.add(m_frame.delta, elapsed);
    m_stream.info().sampled =
        m_coverage.missesFrames() || (m_plan.mayRepeatFrames && m_coverage.exceedsClock());
    Duration step = m_timedByClock ? elapsed.value_or(m_frame.delta) : m_frame.delta;
    // A log that only later turns out to be sampled catches up with its clock.
    if (m_stream.info().sampled && !m_timedByClock && m_coverage.surelyMissesFrames()) {
        m_timedByClock = true;
        step += fromMs(1000
                       * std::min(m_coverage.clockSeconds() - m_coverage.clockedFrameSeconds(),
                                  toSeconds(limits::maxDuration)));
    }
    if (pause && !m_timedByClock)
        markPause(*pause);
    m_stream.appendNext(m_frame, step);
}

void ColumnReader::markPause(Duration pause)
{
    m_stream.addMarker({.time = m_stream.capture().endTime(),
                        .text = Core::tr("A gap of {} in the log", formatDuration(pause))});
    if (m_coverage.pauses() == 1)
        m_firstPause = m_stream.capture().endTime();
}

void ColumnReader::finish()
{
    CaptureInfo& info = m_stream.info();
    const std::int64_t frames = m_stream.frameCount();
    if (m_zeros > 1 && m_zeros * 20 >= frames && m_coverage.frameSeconds() > 0)
        info.warn(
            Core::tr("{} of its {} frame times are zero, as a coarse clock makes them. The figures leave "
                     "them out; with them, the average is {} FPS.",
                     m_zeros, frames, formatNumber(static_cast<double>(frames) / m_coverage.frameSeconds())));
    if (info.sampled)
        return;
    if (m_coverage.pauses() > 0)
        info.warn(
            Core::tr("Its clock shows gaps that no frame accounts for: {} s in all, the first at {} s. They "
                     "are marked, and count in no figure.",
                     formatNumber(m_coverage.pauseSeconds(), 1), formatNumber(toSeconds(m_firstPause), 1)));
    if (m_coverage.exceedsClock(1))
        info.warn(Core::tr("Its frame times add up to {} s, while its clock covers {} s.",
                           formatNumber(m_coverage.clockedFrameSeconds()),
                           formatNumber(m_coverage.clockSeconds())));
}

} // namespace stepscope
