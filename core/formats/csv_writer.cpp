#include "csv_writer.h"

#include "base/errors.h"
#include "base/strings.h"
#include "description.h"
#include "loop/enum_words.h"
#include "names.h"
#include "output_file.h"
#include "series_names.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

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
                      settings.limiter ? wordFor(*settings.limiter) : "", csvCell(settings.driver));
}

/// The markers and notes that begin in `range`, in order of time.
std::vector<Marker> markersAndNotes(const Capture& capture, FrameRange range)
{
    const TimeSpan span = spanOwnedBy(capture, range);
    std::vector<Marker> found;
    capture.markers.forEach(span, [&](const Marker& marker) { found.push_back(marker); });
    std::ranges::copy_if(capture.notes, std::back_inserter(found),
                         [&](const Marker& note) { return note.time >= span.from && note.time < span.to; });
    std::ranges::stable_sort(found, {}, &Marker::time);
    return found;
}

} // namespace

CsvRowWriter::CsvRowWriter(const Capture& capture)
    : CsvRowWriter(capture.info, capture.series, capture.seriesWithValues(),
                   capture.markers.empty() && capture.notes.empty() ? Markers::No : Markers::Yes)
{}

CsvRowWriter::CsvRowWriter(const CaptureInfo& info, const SeriesList& series, std::vector<SeriesId> further,
                           Markers markers)
    : m_sampled(info.sampled),
      m_markers(markers),
      m_further(std::move(further)),
      m_hasColumn(series.size()),
      m_header(fmt::format("{}", fmt::join(ownColumns, ",")))
{
    std::erase_if(m_further, isOwnSeries);
    Description about{
        .info = {.sampleKind = info.sampleKind, .system = info.system, .runStarts = info.runStarts}};
    for (const SeriesId id : m_further) {
        m_hasColumn[indexOf(id)] = true;
        Series described = series[id];
        const Series byName = foreignSeries(described.key);
        described.key = byName.key;
        if (indexOf(id) >= knownSeries.size() && described != byName)
            about.series.push_back(described);
        m_header.append(",").append(textCell(byName.key));
    }
    if (markers == Markers::Yes)
        m_header.append(",").append(markersColumn);
    if (const std::string json = descriptionJson(about); json != "{}") {
        m_about = csvCell(json);
        m_header.append(",").append(aboutColumn);
    }
    m_header += '\n';
}

void CsvRowWriter::append(const Frame& frame, std::string& text, std::span<const std::string> markers)
{
    appendOwnCells(frame, text);
    for (const SeriesId id : m_further) {
        if (const double value = frame.values[id]; std::isfinite(value)) {
            std::array<char, 32> digits{};
            text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value));
        }
        text += ',';
    }
    if (m_markers == Markers::Yes)
        text.append(markers.empty() ? "" : textCell(markerList(markers))).append(",");
    if (m_about)
        text.append(std::exchange(*m_about, {})).append(",");
    text.back() = '\n';

    const std::span<const double> values = frame.values.all();
    for (std::size_t id = indexOf(series::displayed) + 1; id < values.size(); ++id) {
        if (!std::isnan(values[id]) && (id >= m_hasColumn.size() || !m_hasColumn[id]))
            m_leftOut.insert(static_cast<SeriesId>(id));
    }
}

/// Each cell has a comma after it.
void CsvRowWriter::appendOwnCells(const Frame& frame, std::string& text)
{
    NumericCells cells;
    cells.whole(frame.number);
    cells.decimal<1'000'000'000>(frame.time.count());
    cells.milliseconds(frame.delta);
    const std::int64_t delta = frame.delta.count();
    cells.decimal<1'000'000>(delta > 0 ? std::optional((1'000'000'000'000'000 + delta / 2) / delta)
                                       : std::nullopt);
    cells.whole(frame.get(series::fixedSteps));
    cells.milliseconds(frame.get(series::updateDelta));
    cells.decimal<1'000'000'000>(
        frame.get(series::alpha)
            ? std::optional<std::int64_t>(std::llround(std::clamp(*frame.get(series::alpha), 0.0, 1e9) * 1e9))
            : std::nullopt);
    for (const auto& value :
         {frame.get(series::remainder), frame.get(series::dropped), frame.get(series::adjusted)})
        cells.milliseconds(value);
    for (const auto cost : series::phasesAndWait)
        cells.milliseconds(frame.get(cost));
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
    if (frame.stateHash) // the prefix keeps a spreadsheet from reading the digits as a number
        fmt::format_to(std::back_inserter(text), FMT_COMPILE("0x{:016x}"), *frame.stateHash);
    text += ',';

    cells.milliseconds(frame.get(series::cpuDelta));
    cells.milliseconds(frame.get(series::displayed));
    cells.whole(m_sampled ? std::optional<std::int64_t>(1) : std::nullopt);
    cells.whole(csvFormatVersion);
    cells.moveTo(text);
}

void writeCsv(const Capture& capture, FrameRange range, const std::function<void(std::string_view)>& write,
              const std::stop_token& stop)
{
    constexpr std::size_t batchBytes = std::size_t(256) * 1024;
    CsvRowWriter rows(capture);
    std::string text = rows.headerLine();
    const std::vector<Marker> markers =
        range.empty() ? std::vector<Marker>() : markersAndNotes(capture, range);
    auto marker = markers.begin();
    std::vector<std::string> names;
    std::size_t framesLeft = range.size();
    capture.forEach(range, [&](const Frame& frame) {
        names.clear();
        for (--framesLeft; marker != markers.end() && (marker->time < frame.time || framesLeft == 0);
             ++marker)
            names.push_back(marker->text);
        rows.append(frame, text, names);
        if (text.size() < batchBytes)
            return;
        throwIfStopped(stop);
        write(text);
        text.clear();
    });
    write(text);
}

void exportCsv(const Capture& capture, FrameRange range, const std::string& path, const std::stop_token& stop)
{
    OutputFile file(path, OutputFile::Mode::Atomic);
    writeCsv(capture, range, [&](std::string_view text) { file.write(text); }, stop);
    file.finish();
}

} // namespace stepscope
