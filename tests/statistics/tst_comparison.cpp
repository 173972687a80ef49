#include "analysis/report/hitch_table.h"
#include "analysis/report/report.h"
#include "analysis/statistics/gate.h"
#include "support/helpers.h"
#include "support/suite.h"

namespace stepscope::test {
namespace {

Subject steadySubject(std::string name, double fps)
{
    Capture capture;
    const SeriesId odd = capture.series.add({.key = R"(=a>"b" <i>)", .unit = "<u>"});
    const ZoneTrackId thread = capture.zones.addTrack("Main");
    const ZoneNameId paths = capture.zones.addName("Path finding");
    const ZoneNameId signature = capture.zones.addName("void __cdecl Game::World::step(float)");
    for (Frame frame; const Duration delta : evenDeltas(fps, 100)) {
        capture.zones.append(thread, 0, Zone(paths, frame.time, delta / 10));
        capture.zones.append(thread, 0, Zone(signature, frame.time + delta / 2, delta / 5));
        frame = {.number = frame.number + 1, .time = frame.time + delta, .delta = delta};
        frame.values.set(odd, -fps);
        frame.set(series::gpuLoad, fps);
        capture.append(frame);
    }
    capture.info.system = {{"gpu", "=1+1 <i>"}};
    return Subject::of(std::move(name), capture, capture.all());
}

} // namespace

class Comparison : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The baseline's frames take 20 ms, and the others 25.
    void gates_data()
    {
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* condition, const char* outcome) {
            QTest::newRow(condition) << QString::fromUtf8(outcome);
        };
        row("p99_ms>20", "p99_ms is 25");
        row("p99_ms>25", "passed");
        row(" p99_ms >= 25 ", "p99_ms is 25");
        row("low_1pct.frameview<50", "low_1pct.frameview is 40");
        row("frames!=100", "passed");
        row("p99_ms>+5%", "p99_ms is 25 (+25.00 % from 20)");
        row("p99_ms>+30%", "passed");
        row("p99_ms>+5", "needs % after it");
        row("avg_fps<-10%", "(-20.00 % from 50)");
        row("change_pct.p99_ms>26", "passed");
        row("change_pct.p99_ms>24", "+25.00 %");
        row("stutter_time_pct<1%", "stutter_time_pct is 0");
        row("p99_ms", "expected a key, a comparison and a number");
        row("p98_ms>1", "\"p98_ms\" is not a numeric key");
        row("p99_ms>nan", "\"nan\" is not a number");
        row("hitches>0", "passed");
        row("series.gpu_load_pct.mean<45", "series.gpu_load_pct.mean is 40");
        row("series.gpu_load_pct.max>45%", "passed");
        row("series.gpu_load_pct.max<-10%", "(-20.00 % from 50)");
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc would lose count of the quotes
        row("series[\"=a>\\\"b\\\" <i>\"].min>=-40", ".min is -40");
        row(R"(series['=a>"b" <i>'].count==100)", ".count is 100");
        row(R"(series['=a>"b" <i>'].mean>5%)", "write a change with its sign");
        row("series.gpu_temp_c.max>80", R"(no series has the key "gpu_temp_c". It has: "gpu_load_pct")");
        row("series.gpu_load_pct.p98>1", "series.gpu_load_pct.p99");
        row(R"(zones["Path finding"].p99_ms>2)", R"(zones["Path finding"].p99_ms is 2.5)");
        row(R"(change_pct.zones["Path finding"].self_ms>20)", "+25.00 %");
        row("zones.Path finding.p99_ms>2", "Quote a name");
        row("zones[\"Path finding>2", "Quote a name");
        row(R"(zones["World::step"].calls>2)", "It has: \"void __cdecl Game::World::step(float)");
        row("judder_ms>1", "judder_ms is null");
    }

    void gates()
    {
        QFETCH(QString, outcome);
        std::string result;
        const QString error = errorOf([&] {
            result = Gate(QTest::currentDataTag())
                         .failure(steadySubject("b", 40).statistics, steadySubject("a", 50).statistics)
                         .value_or("passed");
        });
        VERIFY_CONTAINS(result.empty() ? error : QString::fromStdString(result), outcome);
    }

    void tablesShowTheChangeAndItsSense()
    {
        const std::vector subjects{steadySubject("a", 50), steadySubject("=b,1", 40)};
        const QString csv = QString::fromStdString(comparisonCsv(subjects));
        VERIFY_CONTAINS(csv, "metric,a,\"'=b,1\",\"'=b,1 change_pct\"\n");
        VERIFY_CONTAINS(csv, "\np99_ms,20,25,25\n");
        VERIFY_CONTAINS(csv, "\nseries.gpu_load_pct.mean,50,40,-20\n");
        VERIFY_CONTAINS(csv, "\nsystem.gpu,'=1+1 <i>,'=1+1 <i>,\n");
        QVERIFY(!csv.contains("judder"));
        const QString text = QString::fromStdString(comparisonText(subjects)).simplified();
        VERIFY_CONTAINS(text, "Frames 100 100 same");
        VERIFY_CONTAINS(text, "Average frame rate 50.00 FPS 40.00 FPS -20.0 %");
        VERIFY_CONTAINS(text, "Median frame 20.000 ms 25.000 ms +25.0 %");
        QVERIFY(!text.contains("worse"));
        QVERIFY(std::isinf(changePercent(0, 1).value_or(0)));
    }

    void tablesShowOneDefinitionOfTheLows()
    {
        const std::vector subjects{steadySubject("a", 50)};
        const auto text = [&](const char* name) {
            return QString::fromStdString(comparisonText(subjects, lowChoiceNamed(name).value()));
        };
        QCOMPARE(QString::fromStdString(comparisonText(subjects)).count("% low"), 2);
        QCOMPARE(text("PresentMon").count("% low (PresentMon)"), 2);
        QCOMPARE(text("PresentMon").count("% low"), 2);
        QCOMPARE(text("all").count("% low"), 16);
        QVERIFY(!lowChoiceNamed("fraps"));
    }

    void theReportTellsItsStoryBeforeTheTables()
    {
        using namespace std::chrono_literals;
        std::vector<Duration> deltas(2000, 10ms);
        deltas[1000] = 150ms;
        Capture capture = captureOf(deltas);
        const ZoneTrackId thread = capture.zones.addTrack("Main");
        for (std::size_t i = 0; i < capture.size(); ++i)
            capture.zones.append(
                thread, 0, Zone(capture.zones.addName("=Save <i>"), capture.span(i).from, deltas[i] - 9ms));
        capture.info.system = {{"gpu", "Example card"}};
        capture.notes = {{.time = 10s, .length = 1s, .text = "Door <i>opens"}};
        const std::vector subjects{Subject::of("run", capture, capture.all())};
        const QString html =
            QString::fromStdString(htmlReport(subjects, {}, {.lows = lowChoiceNamed("presentmon").value()}));
        qsizetype at = html.indexOf("<body>");
        for (const char* part :
             {"<p class=\"conclusion\">It averages", "10.000 s to 11.000 s", "Door &lt;i&gt;opens",
              "1 % low (PresentMon)", "Example card", "<h2>Findings", "<circle", "=Save &lt;i&gt; (ms)",
              "<h2>Hitches", "150 ms", "<h2>Figures", "<h2>Zones"}) {
            at = html.indexOf(QString::fromUtf8(part), at);
            QVERIFY2(at >= 0, part);
        }
        QVERIFY(!html.contains("<i>"));
        VERIFY_CONTAINS(QString::fromStdString(hitchesCsv(capture, capture.all())),
                        "\n1001,10.15,150,10,0,cpu,'=Save <i>,");
    }

    void underFrameGenerationTheDisplayIsJudged()
    {
        using namespace std::chrono_literals;
        Capture capture;
        for (Frame frame; ++frame.number <= 2000;) {
            frame.delta = frame.number % 2 == 0 ? 19ms : 1ms;
            frame.time += frame.delta;
            frame.set(series::displayed, 10ms);
            capture.append(frame);
        }
        const std::vector subjects{Subject::of("run", capture, capture.all())};
        VERIFY_CONTAINS(
            QString::fromStdString(comparisonText(subjects)).simplified().section("Frame times", 0, 0),
            "1 % low on the display (FrameView) 100.00 FPS");
        QCOMPARE(subjects[0].statistics.find("low_1pct.frameview")->label, "1 % low of presents (FrameView)");
        VERIFY_CONTAINS(QString::fromStdString(subjects[0].statistics.info.warnings.at(0)),
                        "Frame generation");
    }

    void theReportKeepsTextAsText()
    {
        Capture capture = captureOf(evenDeltas(60, 10));
        capture.info = {.stream = "<img src=x>", .sampled = true, .warnings = {"<script>"}};
        const std::vector subjects{Subject::of("<i>&", capture, capture.all()), steadySubject("b", 40)};
        const QString html = QString::fromStdString(htmlReport(subjects));
        VERIFY_CONTAINS(html, "&lt;i&gt;&amp; (sampled)");
        VERIFY_CONTAINS(html, "&lt;img src=x&gt;");
        VERIFY_CONTAINS(html, "<polyline");
        for (const char* unwanted : {"<script", "<img", "<i>", "<u>", "http", "nan"})
            QVERIFY2(!html.contains(QString::fromUtf8(unwanted)), unwanted);
    }
};

STEPSCOPE_SUITE(Comparison)

} // namespace stepscope::test

#include "tst_comparison.moc"
