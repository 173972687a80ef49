// Capture files of every format: reading, analysis, and the way through our own CSV.
#include "analysis/curves.h"
#include "analysis/hitches.h"
#include "analysis/json.h"
#include "capture/csv_writer.h"
#include "capture/reading.h"
#include "require.h"

#include <cmath>

namespace stepscope::fuzz {
namespace {

std::vector<Capture> readInPieces(std::string_view bytes, std::size_t pieceBytes, const ReadOptions& options)
{
    try {
        CaptureReader reader(options);
        for (std::size_t at = 0; at < bytes.size(); at += pieceBytes)
            reader.feed(bytes.substr(at, pieceBytes));
        return reader.finish();
    } catch (const Error&) {
        return {};
    }
}

std::string csvOf(const Capture& capture)
{
    CsvRowWriter rows(capture.info.sampled);
    std::string text(CsvRowWriter::header());
    capture.forEach(capture.all(), [&](const Frame& frame) { rows.append(frame, text); });
    return text;
}

void analyse(const Capture& capture)
{
    const Statistics statistics = computeStatistics(capture, capture.all());
    for (const Metric& metric : statistics.metrics)
        require(std::isfinite(metric.value.value_or(0)), "every figure is finite");
    require(statistics.value("min_ms") <= statistics.value("p50_ms")
                && statistics.value("p50_ms") <= statistics.value("max_ms"),
            "percentiles are in order");
    require(statisticsJson(statistics).starts_with('{'), "the figures can be written");
    require(worstHitches(capture, capture.all(), 5).total <= capture.size(), "a hitch is a frame");
    require(histogramOf(Distribution(capture, capture.all())).bars.size() <= 102, "a histogram is small");
    require(frameTimeCurve(capture, capture.all(), 20).size() <= 44, "a curve fits its width");
}

void fuzzCapture(std::string_view bytes)
{
    // The length picks the options, so that a plain sample file is a seed.
    ReadOptions options;
    if (bytes.size() % 8 == 1)
        options.unit = TimeUnit::Microseconds;
    if (bytes.size() % 8 == 2)
        options.column = std::to_string(1 + bytes.size() / 8 % 4);

    const std::vector<Capture> streams =
        readInPieces(bytes, 1 + bytes.size() / (1 + bytes.size() % 5), options);
    if (streams.empty())
        return;
    const Capture& capture = streams[chooseStream(streams)];
    analyse(capture);

    const std::string csv = csvOf(capture);
    const std::vector<Capture> again = readInPieces(csv, csv.size(), {});
    require(again.size() == 1 && csvOf(again.front()) == csv, "export, open and export gives the same bytes");
}

} // namespace
} // namespace stepscope::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    stepscope::fuzz::fuzzCapture({data, size});
    return 0;
}
