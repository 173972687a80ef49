#include "bench.h"
#include "capture/reading.h"
#include "loop/durations.h"
#include "ui/main_window.h"
#include "ui/timeline/chart_stack.h"
#include "ui/timeline/overview_strip.h"

#include <QChartView>
#include <QEventLoop>
#include <QLineSeries>
#include <QTemporaryDir>

#include <fmt/format.h>

namespace stepscope::bench {
namespace {

void runEventsFor(std::chrono::milliseconds length)
{
    QEventLoop events;
    QTimer::singleShot(length, Qt::PreciseTimer, &events, &QEventLoop::quit);
    events.exec();
}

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

/// The timeline's overview and four charts, fully zoomed out.
class TimelineUnderTest {
public:
    explicit TimelineUnderTest(std::size_t frames) : m_capture(recordingOf(frames))
    {
        m_state.setExtent({m_capture.startTime(), m_capture.endTime()});
        m_charts.resize(1200, 700);
        m_overview.resize(1200, m_overview.height());
        m_charts.show();
    }

    [[nodiscard]] const Capture& capture() const { return m_capture; }

    Figures redraw()
    {
        const double seconds = secondsTaken([this] {
            m_charts.setCapture(m_capture);
            m_overview.setCapture(m_capture);
            std::ignore = m_charts.grab();
            std::ignore = m_overview.grab();
        });
        return {1000 * seconds, static_cast<double>(m_charts.findChild<Plot*>()->picture().peaks.size())};
    }

private:
    Capture m_capture;
    TimelineState m_state;
    OverviewStrip m_overview{m_state};
    ChartStack m_charts{m_state, {deltaTrack(), fpsTrack(), stepsTrack(), costTrack()}};
};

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
    window.workspace().builtInLoop()->stop();
    fmt::print("| Stopped | {:.2f} |\n", percentOfCore());
}

void redraw()
{
    TimelineUnderTest few(10'000);
    TimelineUnderTest many(10'000'000);
    const std::vector<Figures> results =
        interleaved(15,
                    {[&] { return few.redraw(); }, [&] { return many.redraw(); },
                     [&] { return redrawPlainSeries(many.capture(), 10'000); },
                     [&] { return redrawPlainSeries(many.capture(), 100'000); }});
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

} // namespace stepscope::bench
