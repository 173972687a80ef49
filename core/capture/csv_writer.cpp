#include "csv_writer.h"

#include "errors.h"
#include "loop/limiter_names.h"
#include "names.h"
#include "output_file.h"
#include "text/strings.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

namespace stepscope {
namespace {

/// Numeric cells, each with the comma after it, built without touching the heap.
class NumericCells { // NOLINT(*-member-init): the buffer is written before it is read
public:
    void whole(std::optional<std::int64_t> value)
    {
        if (value)
            digits(*value);
        *m_end++ = ',';
    }

    /// Writes `units / Divisor` with as many decimals as the divisor has zeros.
    template <std::uint64_t Divisor>
    void decimal(std::optional<std::int64_t> units)
    {
        if (units) {
            if (*units < 0)
                *m_end++ = '-';
            const std::uint64_t size =
                *units < 0 ? 0 - static_cast<std::uint64_t>(*units) : static_cast<std::uint64_t>(*units);
            digits(size / Divisor);
            char* point = m_end;
            digits(Divisor + size % Divisor); // the leading 1 keeps the zeros, and becomes the point
            *point = '.';
        }
        *m_end++ = ',';
    }

    void milliseconds(std::optional<Duration> value)
    {
        decimal<1'000'000>(value ? std::optional<std::int64_t>(value->count()) : std::nullopt);
    }

    void moveTo(std::string& text)
    {
        text.append(m_buffer.data(), static_cast<std::size_t>(m_end - m_buffer.data()));
        m_end = m_buffer.data();
    }

private:
    template <typename Integer>
    void digits(Integer value)
    {
        m_end = std::to_chars(m_end, m_end + longestCell, value).ptr;
    }

    static constexpr std::size_t longestCell = 24;
    std::array<char, 16 * longestCell> m_buffer;
    char* m_end = m_buffer.data();
};

std::string settingsCells(const FrameSettings& settings)
{
    const auto shortest = [](std::optional<double> value) {
        return value ? fmt::format("{},", *value) : ",";
    };
    NumericCells cells;
    std::string text = shortest(settings.targetFps);
    cells.milliseconds(settings.fixedTime);
    cells.moveTo(text);
    text += shortest(settings.timeScale);
    cells.milliseconds(settings.maxDelta);
    cells.whole(settings.maxSteps);
    cells.moveTo(text);
    return text
        + fmt::format("{},{},{},", settings.steady ? "1" : "",
                      settings.limiter ? nameOf(*settings.limiter) : "", csvCell(settings.driver));
}

void appendHash(std::uint64_t hash, std::string& text)
{
    // The prefix keeps a spreadsheet from reading the digits as a number.
    std::array<char, 16> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), hash, 16).ptr;
    const auto length = static_cast<std::size_t>(end - digits.data());
    text.append("0x").append(digits.size() - length, '0').append(digits.data(), length);
}

} // namespace

std::string_view CsvRowWriter::header()
{
    return "frame,time_s,delta_ms,fps,fixed_steps,update_delta_ms,alpha,remainder_ms,dropped_ms,adjusted_ms,"
           "fixed_cost_ms,update_cost_ms,late_cost_ms,render_cost_ms,wait_ms,"
           "target_fps,fixed_time_ms,time_scale,max_delta_ms,max_steps,steady,limiter,driver,"
           "event,inputs,state_hash,cpu_delta_ms,displayed_ms,sampled,format\n";
}

void CsvRowWriter::append(const Frame& frame, std::string& text)
{
    NumericCells cells;
    cells.whole(frame.number);
    cells.decimal<1'000'000'000>(frame.time.count());
    cells.milliseconds(frame.delta);
    const std::int64_t delta = frame.delta.count();
    cells.decimal<1'000'000>(delta > 0 ? std::optional((1'000'000'000'000'000 + delta / 2) / delta)
                                       : std::nullopt);
    cells.whole(frame.fixedSteps);
    cells.milliseconds(frame.updateDelta);
    cells.decimal<1'000'000'000>(frame.alpha ? std::optional<std::int64_t>(std::llround(*frame.alpha * 1e9))
                                             : std::nullopt);
    for (const auto& value : {frame.remainder, frame.dropped, frame.adjusted})
        cells.milliseconds(value);
    for (const auto& cost : frame.costs)
        cells.milliseconds(cost);
    cells.moveTo(text);

    if (frame.settings != m_settings) {
        m_settings = frame.settings;
        m_settingsCells = settingsCells(frame.settings);
    }
    text += m_settingsCells;
    if (frame.events.bits != 0 || frame.tags.bits != 0)
        text += eventWords(frame.events, frame.tags);
    text += ',';
    if (!frame.inputs.empty())
        text += csvCell(frame.inputs);
    text += ',';
    if (frame.stateHash)
        appendHash(*frame.stateHash, text);
    text += ',';

    cells.milliseconds(frame.cpuDelta);
    cells.milliseconds(frame.displayed);
    cells.whole(m_sampled ? std::optional<std::int64_t>(1) : std::nullopt);
    cells.whole(csvFormatVersion);
    cells.moveTo(text);
    text.back() = '\n';
}

void exportCsv(const Capture& capture, FrameRange range, const std::string& path, const std::stop_token& stop)
{
    constexpr std::size_t batchBytes = std::size_t(256) * 1024;
    OutputFile file(path, OutputFile::Mode::Atomic);
    CsvRowWriter rows(capture.info.sampled);
    std::string text(CsvRowWriter::header());
    capture.forEach(range, [&](const Frame& frame) {
        rows.append(frame, text);
        if (text.size() < batchBytes)
            return;
        throwIfStopped(stop);
        file.write(text);
        text.clear();
    });
    file.write(text);
    file.finish();
}

} // namespace stepscope
