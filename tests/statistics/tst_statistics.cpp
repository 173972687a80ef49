#include "analysis/blame/blamer.h"
#include "analysis/statistics/curves.h"
#include "analysis/statistics/judder.h"
#include "analysis/statistics/statistics.h"
#include "loop/durations.h"
#include "model/pixel_columns.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <numeric>
#include <random>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

/// 246 frames of 10 ms, and one each of 20, 25, 40 and 50.
Capture fourSlowFrames()
{
    std::vector<Duration> deltas(250, 10ms);
    deltas[50] = 20ms;
    deltas[100] = 50ms;
    deltas[150] = 25ms;
    deltas[200] = 40ms;
    return captureOf(deltas);
}

} // namespace

class Figures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followTheirDefinitions_data()
    {
        QTest::addColumn<double>("expected");
        constexpr double type8 = (250 + 1.0 / 3) * 0.01 + 1.0 / 3 - 2; // from the second slowest to the third
        QTest::newRow("frames") << 250.0;
        QTest::newRow("seconds") << 2.595;
        QTest::newRow("avg_fps") << 250 / 2.595;
        QTest::newRow("min_ms") << 10.0;
        QTest::newRow("p95_ms") << 10.0;
        QTest::newRow("p99_ms") << 20 + 0.51 * 5;
        QTest::newRow("p999_ms") << 40 + 0.751 * 10;
        QTest::newRow("max_ms") << 50.0;
        QTest::newRow("stutter_time_pct") << 100 * (50 + 40) / 2595.0;
        QTest::newRow("hitches") << 4.0;
        QTest::newRow("hitch_ms_per_s") << (10 + 40 + 15 + 30) / 2.595;
        QTest::newRow("low_1pct.frameview") << 3000.0 / (50 + 40 + 25);
        QTest::newRow("low_1pct.presentmon") << 1000 / (20 + 0.51 * 5);
        QTest::newRow("low_1pct.capframex_percentile") << 25 + type8 * (40 - 25);
        QTest::newRow("low_1pct.capframex_average") << 2000.0 / (50 + 40);
        QTest::newRow("low_1pct.capframex_integral") << 20.0;
        QTest::newRow("low_1pct.mangohud_0_6") << (20 + 25 + 40) / 3.0;
        QTest::newRow("low_1pct.mangohud_0_7") << 3000.0 / (50 + 40 + 25);
        QTest::newRow("low_1pct.mangohud_0_8") << 25.0;
        QTest::newRow("low_01pct.frameview") << 20.0;
        QTest::newRow("low_01pct.mangohud_0_8") << 20.0;
    }

    void followTheirDefinitions()
    {
        QFETCH(double, expected);
        const Capture capture = fourSlowFrames();
        VERIFY_NEAR(computeStatistics(capture, capture.all()).value(QTest::currentDataTag()).value_or(-1),
                    expected, 1e-9);
    }

    /// The distribution pools frames in bins, so check it against a plain sort.
    void areExactAtEverySize()
    {
        std::mt19937_64 random(1);
        for (const std::size_t count : {1U, 2U, 99U, 100U, 1000U, 250'001U}) {
            std::vector<Duration> deltas(count);
            for (Duration& delta : deltas)
                delta = Duration(16'000'000 + random() % (random() % 50 == 0 ? 9'000'000 : 100'000));
            Capture capture;
            for (Frame frame; const Duration delta : deltas) {
                frame = {.number = frame.number + 1, .time = frame.time + delta, .delta = delta};
                frame.set(series::displayed, 2 * delta);
                capture.append(frame);
            }
            const Statistics statistics = computeStatistics(capture, capture.all());
            std::ranges::sort(deltas);
            using Percentile = std::pair<const char*, double>;
            for (const auto& [key, fraction] : {Percentile("p50_ms", 0.5), Percentile("p95_ms", 0.95),
                                                Percentile("p99_ms", 0.99), Percentile("p999_ms", 0.999)}) {
                const double position = fraction * static_cast<double>(count - 1);
                const auto below = static_cast<std::size_t>(position);
                VERIFY_NEAR(*statistics.value(key),
                            std::lerp(toMs(deltas[below]), toMs(deltas[std::min(below + 1, count - 1)]),
                                      position - std::floor(position)),
                            1e-9);
            }
            const auto slowest = std::span(deltas).last(count / 100 + 1);
            VERIFY_NEAR(*statistics.value("low_1pct.frameview"),
                        static_cast<double>(slowest.size())
                            / toSeconds(std::accumulate(slowest.begin(), slowest.end(), Duration())),
                        1e-9);
            VERIFY_NEAR(*statistics.value("displayed.p99_ms"), 2 * *statistics.value("p99_ms"), 1e-9);
        }
    }

    void followARange()
    {
        const Capture capture = fourSlowFrames();
        const Statistics statistics = computeStatistics(capture, {101, 160});
        QCOMPARE(statistics.value("frames"), 59);
        QCOMPARE(statistics.value("max_ms"), 25);
        QCOMPARE(computeStatistics(capture, {7, 7}).value("max_ms"), std::nullopt);
    }

    void leaveOutZeroLengthFrames()
    {
        const Statistics statistics = computeStatistics(captureOf({10ms, 0ms, 30ms}), {0, 3});
        QCOMPARE(statistics.value("frames"), 2);
        QCOMPARE(statistics.value("min_ms"), 10);
        VERIFY_CONTAINS(QString::fromStdString(statistics.info.warnings.at(0)), "1 zero-length frame");
    }

    void claimNoMoreThanTheSourceKnows()
    {
        Capture capture = fourSlowFrames();
        capture.info.sampled = true;
        const Statistics statistics = computeStatistics(capture, capture.all());
        for (const char* key : {"frames", "low_1pct.frameview", "low_01pct.presentmon", "stutter_time_pct",
                                "fixed_steps", "judder_ms", "lost_frames", "displayed.avg_fps",
                                "undisplayed_frames", "hitches", "hitch_ms_per_s"})
            QVERIFY2(statistics.find(key) && !statistics.value(key), key);
        QCOMPARE(statistics.value("samples"), 250);
    }

    /// The bins are sized from the least and the most value, so every value must lie between those.
    void displayedIntervalsStayWithinTheirBins_data()
    {
        QTest::addColumn<QList<double>>("displayedMs");
        QTest::addColumn<QList<double>>("counted");
        const auto row = [](const char* name, const QList<double>& given, const QList<double>& counted) {
            QTest::newRow(name) << given << counted;
        };
        row("far outside the frame times", {0.000001, 10, 8e7}, {0.000001, 10, 8e7});
        row("zero and negative", {0, -5, 20, 30}, {20, 30});
        row("none above zero", {0, 0, -1}, {});
        row("under a nanosecond", {1e-9, 20}, {20});
        row("too long to be a time", {1e300, 20}, {20});
        row("missing", {missingValue, 20, missingValue}, {20});
    }

    void displayedIntervalsStayWithinTheirBins()
    {
        QFETCH(QList<double>, displayedMs);
        QFETCH(QList<double>, counted);
        Capture capture;
        for (Frame frame{.delta = 10ms}; const double ms : displayedMs) {
            frame.time = ++frame.number * 10ms;
            frame.values.set(series::displayed, ms);
            capture.append(frame);
        }
        const Distribution shown(capture, capture.all(), series::displayed);
        QCOMPARE(shown.count(), counted.size());
        for (qsizetype i = 0; i < counted.size(); ++i)
            QCOMPARE(shown.slowest(counted.size() - 1 - i), counted[i]);
        QCOMPARE(Distribution(captureOf({0ms, 0ms}), {0, 2}).count(), 0);
    }

    void idleTimeIsNoSlowFrame()
    {
        Capture capture;
        for (Frame frame; ++frame.number <= 100;) {
            const bool isIdle = frame.number == 50;
            frame.delta = isIdle ? 1010ms : 10ms;
            frame.time += frame.delta;
            frame.tags = {};
            if (isIdle)
                frame.tags.add(FrameTag::Idle);
            capture.append(frame);
        }
        const Statistics statistics = computeStatistics(capture, capture.all());
        QCOMPARE(statistics.value("frames"), 100);
        QCOMPARE(*statistics.value("seconds"), 2.0);
        QCOMPARE(*statistics.value("avg_fps"), 50.0);
        QCOMPARE(statistics.value("max_ms"), 10);
        QCOMPARE(statistics.value("low_1pct.frameview"), 100);
        QCOMPARE(statistics.value("stutter_time_pct"), 0);
        VERIFY_CONTAINS(QString::fromStdString(statistics.info.warnings.at(0)), "idle for 1.010 s");
        QCOMPARE(computeStatistics(capture, {49, 50}).value("max_ms"), std::nullopt);
    }

    void aSampledLogsAverageIsOfItsRates()
    {
        Capture capture;
        capture.info.sampled = true;
        capture.info.sampleKind = SampleKind::LongestFrame;
        for (Frame frame{.delta = 50ms}; const double rate : {100.0, 140.0, 0.0}) {
            frame.time = ++frame.number * 1s;
            frame.delta = rate > 0 ? 50ms : 0ms;
            frame.set(series::frameRate, rate);
            capture.append(frame);
        }
        const Statistics statistics = computeStatistics(capture, capture.all());
        QCOMPARE(statistics.value("avg_fps"), 80);
        QCOMPARE(statistics.value("samples"), 3);
        QCOMPARE(statistics.find("p50_ms")->label, "Median (of longest frames per period)");
    }

    void countStepsAndLostFrames()
    {
        Capture capture;
        for (const auto& [number, steps, dropped] :
             {std::tuple(1, 0, 0ms), std::tuple(2, 40, 7ms), std::tuple(6, 0, 1ms)}) {
            Frame frame{.number = number, .delta = 10ms};
            frame.set(series::fixedSteps, steps);
            frame.set(series::dropped, dropped);
            capture.append(frame);
        }
        const Statistics statistics = computeStatistics(capture, capture.all());
        QCOMPARE(statistics.value("fixed_steps"), 40);
        QCOMPARE(statistics.value("dropped_ms"), 8);
        QCOMPARE(statistics.value("lost_frames"), 3);
        QVERIFY((stepSpread(capture, capture.all())
                 == std::map<std::int64_t, std::int64_t>{{0, 2}, {mostStepsApart, 1}}));
    }

    void aCrowdedColumnTakesInNoSlowFramesAfterIt()
    {
        std::vector<Duration> deltas(10'001, 10us);
        deltas.resize(deltas.size() + 20, 1s);
        const Capture capture = captureOf(deltas);
        QCOMPARE(reduceToColumns(capture, {.from = 0ns, .to = capture.endTime()}, 100).size(), 21U);
    }

    void chartsKeepEveryFrameAndTheWorst()
    {
        std::vector<Duration> deltas = evenDeltas(144, 20'000);
        deltas[12'345] = 900ms;
        const Capture capture = captureOf(deltas);
        const auto columns = reduceToColumns(capture, {.from = 0ns, .to = capture.endTime()}, 300);
        QVERIFY(columns.size() <= 301);
        std::size_t next = 0;
        Extremes all;
        for (const PixelColumn& column : columns) {
            QCOMPARE(column.frames.begin, std::exchange(next, column.frames.end));
            all.add(column.extremes);
        }
        QCOMPARE(next, capture.size());
        QCOMPARE(all.worst, 12'345U);
        QCOMPARE(std::ranges::max(frameTimeCurve(capture, capture.all(), 300), {}, &CurvePoint::y).y, 900);

        const Distribution frames(capture, capture.all());
        const Histogram histogram = histogramOf(frames);
        QCOMPARE(histogram.beyond, 1);
        VERIFY_NEAR(std::accumulate(histogram.bars.begin(), histogram.bars.end(), 0.0), 99.995, 1e-9);
        QVERIFY(std::ranges::is_sorted(percentileCurve(frames), {}, &CurvePoint::y));
        QCOMPARE(percentileLabel(3), "99.9 %");
    }

    void aStopEndsTheWorkWithinAChunk()
    {
        Capture capture;
        Frame frame{.delta = 10ms, .settings = {.fixedTime = 10ms}};
        frame.set(series::fixedSteps, 1);
        while (capture.size() < 3 * FrameChunk::capacity) {
            frame.time = ++frame.number * 10ms;
            capture.append(frame);
        }
        std::stop_source owner;
        std::size_t seen = 0;
        const auto stopAtOnce = [&](Duration, const Judder::Pair&) {
            ++seen;
            owner.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, std::ignore = measureJudder(capture, capture.all(), stopAtOnce, owner.get_token()));
        QVERIFY(seen < FrameChunk::capacity);
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, std::ignore = computeStatistics(fourSlowFrames(), {0, 250}, owner.get_token()));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = worstHitches(capture, capture.all(), 1, owner.get_token()));
    }
};

STEPSCOPE_SUITE(Figures)

} // namespace stepscope::test

#include "tst_statistics.moc"
