// Capture files of every format: reading, analysis, and the way through our own CSV.
#include "analysis/blame/blamer.h"
#include "analysis/report/json.h"
#include "analysis/statistics/curves.h"
#include "analysis/wording/advice_text.h"
#include "analysis/wording/finding_text.h"
#include "formats/csv_writer.h"
#include "formats/reading.h"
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
    std::string text;
    writeCsv(capture, capture.all(), [&](std::string_view piece) { text += piece; });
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
    for (const ProfileOf what : profilesIn(capture))
        require(!profileOf(capture, what, {{capture.all()}}).nodes.empty(), "a profile has its root");
    require(histogramOf(Distribution(capture, capture.all())).bars.size() <= 102, "a histogram is small");
    require(frameTimeCurve(capture, capture.all(), 20).size() <= 44, "a curve fits its width");
}

void adviseOn(const Capture& capture)
{
    const Advice advice = advise(capture, capture.all());
    require(adviceJson(advice).starts_with('{'), "the advice can be written");
    require(!summaryOf(advice).empty(), "every capture has a summary");
    for (const Card& card : cardsOf(advice))
        require(!card.text.title.empty(), "every card has a title");
}

void fuzzCapture(std::string_view bytes)
{
    // The length picks the options, so that a plain sample file is a seed.
    ReadOptions options;
    if (bytes.size() % 8 == 1)
        options.unit = TimeUnit::Microseconds;
    if (bytes.size() % 8 == 2)
        options.column = std::to_string(1 + bytes.size() / 8 % 4);
    if (bytes.size() % 16 == 3)
        options.meaning = static_cast<ColumnMeaning>(bytes.size() / 16 % 3);
    if (bytes.size() % 16 == 4)
        options.unit = TimeUnit::HundredNanoseconds;
    if (bytes.size() % 16 == 5)
        options.history = 5;

    const std::vector<Capture> streams =
        readInPieces(bytes, 1 + bytes.size() / (1 + bytes.size() % 5), options);
    if (streams.empty())
        return;
    const Capture& capture = streams[chooseStream(streams)];
    analyse(capture);
    adviseOn(capture);

    // The first export moves each marker to the start of its frame.
    const auto reopened = [](const Capture& from) {
        const std::string csv = csvOf(from);
        std::vector<Capture> again = readInPieces(csv, csv.size(), {});
        require(again.size() == 1 && again.front().size() == from.size(),
                "an export opens with all its frames");
        return std::move(again.front());
    };
    const Capture once = reopened(capture);
    require(once.seriesWithValues().size() == capture.seriesWithValues().size(),
            "an export keeps every series");
    require(csvOf(reopened(once)) == csvOf(once), "export, open and export gives the same bytes");
}

} // namespace
} // namespace stepscope::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    stepscope::fuzz::fuzzCapture({data, size});
    return 0;
}
