#include "bench.h"
#include "formats/reading.h"
#include "loop/durations.h"
#include "ui/shell/main_window.h"
#include "ui/timeline/track_stack.h"

#include <QChartView>
#include <QCoreApplication>
#include <QLineSeries>
#include <QTemporaryDir>

#include <fmt/format.h>

namespace stepscope::bench {
namespace {

Figures recordedPacing(QStringList arguments)
{
    const QTemporaryDir folder;
    const QString csv = folder.filePath("frames.csv");
    if (!runProgram(stepscopePath(), arguments << "--fps" << "144" << "--seconds" << "10" << "--csv" << csv))
        throw std::runtime_error("stepscope failed");
    const Capture capture = readCaptureFile(csv.toStdString()).front();
    std::vector<Duration> intervals;
    capture.forEach(capture.all(), [&](const Frame& frame) { intervals.push_back(frame.delta); });
    return pacingErrors(intervals, 144);
}

/// A timeline of its own, 1200 pixels wide.
class TimelineUnderTest {
public:
    explicit TimelineUnderTest(Capture capture)
    {
        m_session.add({.name = {}, .streams = {std::move(capture)}});
        m_tracks.resize(1200, 730);
        m_tracks.show();
        QCoreApplication::processEvents();
    }

    [[nodiscard]] Session& session() { return m_session; }

    Figures redraw()
    {
        const double seconds = secondsTaken([this] {
            m_tracks.redraw();
            std::ignore = m_tracks.grab();
        });
        return {1000 * seconds, static_cast<double>(m_tracks.views().front()->trackData().peaks.size())};
    }

private:
    Session m_session;
    TrackStack m_tracks{m_session};
};

/// Twenty frames, whose zones are shared among two threads of two depths each.
Capture captureWithZones(std::int64_t zones)
{
    constexpr std::int64_t frames = 20;
    constexpr Duration delta = std::chrono::milliseconds(50);
    Capture capture;
    for (std::int64_t number = 1; number <= frames; ++number)
        capture.append({.number = number, .time = number * delta, .delta = delta});
    const ZoneNameId name = capture.zones.addName("Work");
    const Duration pitch = 4 * frames * delta / zones;
    for (const char* threadName : {"Main", "Render"}) {
        const ZoneTrackId thread = capture.zones.addTrack(threadName);
        for (std::int64_t index = 0; index < zones / 4; ++index) {
            capture.zones.append(thread, 0, Zone(name, index * pitch, 3 * pitch / 4));
            capture.zones.append(thread, 1, Zone(name, index * pitch, pitch / 2));
        }
    }
    return capture;
}

Figures redrawPlainSeries(const Capture& capture, std::size_t frames)
{
    QList<QPointF> points;
    capture.forEach({0, frames},
                    [&](const Frame& frame) { points.append({toSeconds(frame.time), toMs(frame.delta)}); });
    QChartView view;
    auto* series = new QLineSeries;
    series->replace(points);
    view.chart()->addSeries(series);
    view.chart()->createDefaultAxes();
    view.resize(1200, 230);
    std::ignore = view.grab();
    return {1000 * secondsTaken([&] {
                series->replace(points);
                std::ignore = view.grab();
            })};
}

} // namespace

void windowDisturbance()
{
    const std::vector<Figures> results =
        interleaved(3, {[] { return recordedPacing({"run"}); }, [] { return recordedPacing({}); }});
    printHeading("144 FPS by timer, for 10 s",
                 {"Program", "Rate error, %", "Median, us", "p90, us", "p99, us"});
    for (const auto& [name, own] :
         {std::pair("stepscope run", results[0]), std::pair("The window, live", results[1])})
        fmt::print("| {} | {:.4f} | {:.2f} | {:.2f} | {:.0f} |\n", name, own[0], own[1], own[2], own[3]);
}

void idleWindow()
{
    MainWindow window({});
    window.show();
    window.begin({});
    const auto percentOfCore = [] {
        runEventsFor(std::chrono::seconds(2));
        const double before = cpuSeconds(CLOCK_PROCESS_CPUTIME_ID);
        const double seconds = secondsTaken([] { runEventsFor(std::chrono::seconds(5)); });
        return 100 * (cpuSeconds(CLOCK_PROCESS_CPUTIME_ID) - before) / seconds;
    };
    printHeading("The window's use of the processor", {"Loop", "Share of a core, %"});
    fmt::print("| Live at 60 FPS | {:.2f} |\n", percentOfCore());
    window.session().builtInLoop()->stop();
    fmt::print("| Stopped | {:.2f} |\n", percentOfCore());
}

void redraw()
{
    TimelineUnderTest few(recordingOf(10'000));
    TimelineUnderTest many(recordingOf(10'000'000));
    const std::vector<Figures> results =
        interleaved(15,
                    {[&] { return few.redraw(); }, [&] { return many.redraw(); },
                     [&] { return redrawPlainSeries(many.session().capture(), 10'000); },
                     [&] { return redrawPlainSeries(many.session().capture(), 100'000); }});
    printHeading("Redrawing, fully zoomed out, 1200 px wide",
                 {"Charts", "Frames", "Time, ms", "Ratio", "Spikes marked, of 1"});
    std::size_t row = 0;
    for (const char* name : {"Overview and four charts | 10,000", "Overview and four charts | 10,000,000",
                             "One plain QLineSeries | 10,000", "One plain QLineSeries | 100,000"}) {
        const Figures& own = results[row++];
        fmt::print("| {} | {:.1f} | {:.2f} | {} |\n", name, own[0], own[0] / results[0][0],
                   own.size() > 1 ? fmt::format("{}", own[1]) : "");
    }
}

void redrawZones()
{
    TimelineUnderTest few(captureWithZones(10'000));
    TimelineUnderTest many(captureWithZones(10'000'000));
    const std::vector<Figures> results =
        interleaved(15, {[&] { return few.redraw(); }, [&] { return many.redraw(); }});
    printHeading("Redrawing with every zone in view, 1200 px wide", {"Zones", "Time, ms", "Ratio"});
    fmt::print("| 10,000 | {:.1f} | 1.00 |\n", results[0][0]);
    fmt::print("| 10,000,000 | {:.1f} | {:.2f} |\n", results[1][0], results[1][0] / results[0][0]);
}

const Benchmark zoneRedrawBenchmark("redraw-zones", redrawZones);

const Benchmark windowBenchmark("window", windowDisturbance);

const Benchmark idleBenchmark("idle", idleWindow);

const Benchmark redrawBenchmark("redraw", redraw);

} // namespace stepscope::bench
