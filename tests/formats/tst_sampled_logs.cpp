#include "analysis/advice/advice.h"
#include "analysis/wording/advice_text.h"
#include "figures.h"
#include "support/suite.h"

namespace stepscope::test {

using namespace std::chrono_literals;

/// Logs that hold some of the frames, and logs of every frame that only look so.
class SampledLogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAverageIsOverTime()
    {
        // 20 s at 120 FPS and 10 s at 30 are 2,700 frames.
        const auto rateAt = [](double seconds) { return seconds < 20 ? 120.0 : 30.0; };
        const Capture inTime = readText("time_s,frametime_ms\n" + linesOf(300, [&](int i) {
                                            return fmt::format("{},{}", i / 10.0, 1000 / rateAt(i / 10.0));
                                        }));
        VERIFY_NEAR(figureOf(inTime, "avg_fps"), 90, 0.01);
        VERIFY_CONTAINS(decoded(summaryOf(advise(inTime, inTime.all(), {}))), "average 90 FPS");

        double time = 0;
        const QByteArray everyThirty = linesOf(90, [&](int i) {
            const double rate = i < 80 ? 120 : 30;
            return fmt::format("{},{}", time += 30 / rate, rate);
        });
        VERIFY_NEAR(figureOf(readText("time_s,fps\n" + everyThirty), "avg_fps"), 90, 0.01);

        const Capture frozen =
            readText("time_s,frametime_ms\n" + linesOf(101, [](int i) {
                         return fmt::format("{},{}", i / 10.0 + (i >= 50 ? 9.9 : 0), i == 50 ? 10'000 : 10);
                     }));
        VERIFY_NEAR(figureOf(frozen, "avg_fps"), 50.05, 0.01);
    }

    void longestFramesAloneGiveNoRate()
    {
        const Capture log =
            readText("02, 01-05-2024 18:10:00, GPU usage, Frametime\n" + linesOf(40, [](int i) {
                         return fmt::format("80, 01-05-2024 18:10:{:02}, 99.0, {}", i, i < 20 ? 20 : 50);
                     }));
        QCOMPARE(figureOf(log, "avg_fps"), -1);
        const Advice advice = advise(log, log.all(), {});
        VERIFY_CONTAINS(decoded(summaryOf(advice)), "of up to 50 ms, so it does not tell the frame rate");
        QVERIFY(advice.findings.empty() && summaryOf(advice).find("FPS") == std::string::npos);
    }

    void afterburnersSittingsAreMarked()
    {
        const auto rows = [](const char* minute, int from, int count, int fps) {
            return linesOf(count, [&](int i) {
                return fmt::format("80, 01-05-2024 {}:{:02}, {}", minute, from + i, fps);
            });
        };
        const QByteArray header = "02, 01-05-2024 18:10:00, Framerate\n";
        const Capture log =
            readText(header + rows("18:10", 0, 5, 0) + rows("18:10", 5, 10, 60) + rows("18:10", 15, 5, 0)
                     + rows("18:10", 20, 10, 60) + rows("18:10", 30, 5, 0) + rows("19:30", 0, 10, 60) + header
                     + rows("19:40", 0, 5, 60) + rows("19:40", 5, 5, 0));
        QCOMPARE(markerTextsOf(log), "Sitting 2|Sitting 3");
        VERIFY_CONTAINS(allWarningsOf(log), "3 sittings");
        QCOMPARE(log.endTime(), 40s);
        QCOMPARE(figureOf(log, "avg_fps"), 52.5); // only the standstill in mid-play counts
    }

    void pausesAreGaps_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<double>("tick");
        QTest::newRow("a fine clock") << QByteArray("time_s,frametime_ms\n") << 1e-4;
        QTest::newRow("a coarse clock") << QByteArray("time_s,frametime_ms\n") << 0.01;
        QTest::newRow("no unit") << QByteArray("time,frametime_ms\n") << 1e-4;
    }

    void pausesAreGaps()
    {
        QFETCH(const QByteArray, header);
        QFETCH(const double, tick);
        double time = 0;
        const Capture log = readText(header + linesOf(1000, [&](int i) {
                                         const double ms = i == 700 ? 300 : 20;
                                         time += ms / 1000 + (i == 10 || i == 500 ? 30 : 0);
                                         return fmt::format("{:.4f},{}", std::round(time / tick) * tick, ms);
                                     }));
        QVERIFY(!log.info.sampled);
        QCOMPARE(figureOf(log, "hitches"), 1);
        QCOMPARE(markerTextsOf(log), "A gap of 30 s in the log|A gap of 30 s in the log");
        VERIFY_CONTAINS(allWarningsOf(log), "60 s in all");
    }

    void aLogThatTurnsToSamplesKeepsItsLength()
    {
        const Capture log =
            readText("time_s,frametime_ms\n" + linesOf(1400, [](int i) {
                         return fmt::format("{},10", i < 400 ? i / 100.0 : 4 + (i - 400) / 2.0);
                     }));
        QVERIFY(log.info.sampled);
        VERIFY_NEAR(figureOf(log, "seconds"), 503.5, 0.1);
    }

    void anOptionSaysThatRowsAreSamples()
    {
        const ReadOptions samples{.meaning = ColumnMeaning::Samples};
        const QByteArray amd = "TIME STAMP,FPS,AVG FRAME TIME,99th% FPS\n"
            + linesOf(20, [](int i) { return i < 10 ? "N/A,120.5,8.3,90" : "N/A,29.5,33.9,20"; });
        QCOMPARE(choicesFor(amd), "rates samples");
        QCOMPARE(figureOf(readText(amd, samples), "avg_fps"), 75);
        QCOMPARE(figureOf(readText(amd, samples), "hitches"), -1);

        const QByteArray times =
            "time,frametime_ms\n" + linesOf(21, [](int i) { return fmt::format("{},10", i / 4.0); });
        QCOMPARE(choicesFor(times), "samples durations");
        QCOMPARE(figureOf(readText(times, samples), "seconds"), 5);
        QCOMPARE(figureOf(readText(times, samples), "avg_fps"), 100);
    }

    void noAnswerIsOfferedThatMakesNoSense()
    {
        const auto table = [](const QByteArray& header, const char* more) {
            return header + linesOf(20, [&](int i) { return fmt::format("{}{}", 50 * i, more); });
        };
        QCOMPARE(choicesFor(table("timestamp_s,gpu_temp\n", ",70")), "refused");
        QCOMPARE(choicesFor(table("timestamp_s,value\n", ",59")), "value");
        QCOMPARE(choicesFor("time_s\n" + QByteArray("16.6\n16.9\n").repeated(10)), "ms");
        QCOMPARE(choicesFor("["
                            + linesOf(5,
                                      [](int i) {
                                          return fmt::format(
                                              R"({{"ph":"X","name":"Level","ts":{},"dur":5}},)",
                                              i * 50'000'000);
                                      })),
                 "refused");
    }
};

STEPSCOPE_SUITE(SampledLogsTest)

} // namespace stepscope::test

#include "tst_sampled_logs.moc"
