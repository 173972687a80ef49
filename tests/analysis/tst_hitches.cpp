#include "analysis/blame/blamer.h"
#include "analysis/blame/contrast.h"
#include "analysis/wording/blame_text.h"
#include "support/helpers.h"
#include "support/suite.h"

namespace stepscope::test {

using namespace std::chrono_literals;

class Hitches : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gpuTimeTellsWhatAHookedThreadWaitedFor()
    {
        // Frame 50 has 60 ms more in one of the thread's states, and these GPU times.
        const auto causeOf = [](SeriesOf<Duration> state, std::optional<Duration> gpu,
                                std::optional<Duration> usualGpu, Duration stalls = {}) {
            Capture capture;
            for (Frame frame; ++frame.number <= 100;) {
                const bool isSlow = frame.number == 50;
                frame.time += frame.delta = isSlow ? 76ms : 16ms;
                for (const auto part : {series::running, series::coreWait, series::blocked, series::present})
                    frame.set(part, isSlow && part.id == state.id ? 64ms : 4ms);
                frame.set(series::gpuBusy, isSlow ? gpu : usualGpu);
                frame.set(series::drawStall, isSlow ? stalls : 0ms);
                capture.append(frame);
            }
            return worstHitches(capture, capture.all(), 1).listed.at(0).blame.cause;
        };
        QCOMPARE(causeOf(series::present, 65ms, 5ms), Cause::Gpu);
        QCOMPARE(causeOf(series::blocked, 65ms, 5ms), Cause::Gpu);
        QCOMPARE(causeOf(series::present, 65ms, {}), Cause::Gpu);
        QCOMPARE(causeOf(series::present, 5ms, 5ms), Cause::Display);
        QCOMPARE(causeOf(series::present, {}, 5ms), Cause::Unknown);
        QCOMPARE(causeOf(series::running, 65ms, 5ms), Cause::Cpu);
        QCOMPARE(causeOf(series::running, 5ms, 5ms, 60ms), Cause::Shader);
        QCOMPARE(causeOf(series::coreWait, 5ms, 5ms, 60ms), Cause::Preempted);
    }

    void aSmallGrowthInShadersIsNotCalledStalledDraws()
    {
        Capture capture;
        capture.append({.number = 1, .time = 2ms, .delta = 2ms});
        const auto building = [](Duration time) {
            return FrameParts{.zones = {{.name = "Build", .time = time, .category = ZoneCategory::Shader}}};
        };
        const std::array<std::size_t, 1> frames{};
        Contrast contrast{.capture = capture,
                          .slow = frames,
                          .usual = frames,
                          .slowMs = 2.5,
                          .usualMs = 2,
                          .slowParts = building(700us),
                          .usualParts = building(200us)};
        QVERIFY(blameDriverWork(contrast, 0));
        QVERIFY(contrast.blame.has(Clue::Kind::ShaderBuilds) && !contrast.blame.has(Clue::Kind::DrawStalls));
    }

    void godotsRenderPhaseHoldsItsPresent()
    {
        Capture capture;
        capture.info.system.push_back({"engine", "Godot 3.2"});
        for (Frame frame; ++frame.number <= 100;) {
            frame.time += frame.delta = frame.number == 50 ? 76ms : 16ms;
            frame.set(series::renderCost, frame.number == 49 ? 70ms : 10ms);
            capture.append(frame);
        }
        const Blame blame = worstHitches(capture, capture.all(), 1).listed.at(0).blame;
        QCOMPARE(blame.name(), "Render");
        QCOMPARE(blame.cause, Cause::Unknown);
    }

    void areFramesThatStandOut_data()
    {
        QTest::addColumn<int>("usualMs");
        QTest::addColumn<int>("oddMs");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("hitches");
        QTest::newRow("one and a half times") << 16 << 24 << 100 << 1 << 1;
        QTest::newRow("just under that") << 16 << 23 << 100 << 1 << 0;
        QTest::newRow("double, but only 2 ms more") << 2 << 4 << 100 << 1 << 0;
        QTest::newRow("three in a row, over a block's edge") << 16 << 50 << 63 << 3 << 3;
        QTest::newRow("the first frame") << 16 << 50 << 0 << 1 << 1;
        QTest::newRow("the last frame") << 16 << 50 << 199 << 1 << 1;
        QTest::newRow("a slower stretch") << 16 << 33 << 100 << 50 << 0;
        QTest::newRow("a short frame") << 16 << 1 << 100 << 1 << 0;
    }

    void areFramesThatStandOut()
    {
        QFETCH(int, usualMs);
        QFETCH(int, oddMs);
        QFETCH(int, from);
        QFETCH(int, count);
        QFETCH(int, hitches);
        std::vector<Duration> deltas(200, std::chrono::milliseconds(usualMs));
        std::fill_n(deltas.begin() + from, count, std::chrono::milliseconds(oddMs));
        const Capture capture = captureOf(deltas);
        const WorstHitches found = worstHitches(capture, capture.all(), 10);
        QCOMPARE(std::ssize(found.listed), hitches);
        for (int i = 0; const Hitch& hitch : found.listed) {
            QCOMPARE(hitch.frame, from + ++i);
            QCOMPARE(hitch.usual, Duration(std::chrono::milliseconds(usualMs)));
            QVERIFY(describeCause(hitch.blame).empty());
        }
    }

    void nameThePhaseThatGrewInTheRowBefore()
    {
        using namespace std::chrono_literals;
        for (const SeriesId planted : series::phases) {
            Capture capture;
            Frame frame{.delta = 15ms};
            for (frame.number = 1; frame.number <= 100; ++frame.number) {
                frame.time += frame.delta;
                for (double ms = 1; const SeriesId cost : series::phasesAndWait)
                    frame.values.set(cost, ms++);
                // The long frame's own row has a cost that is high too, but explains the frame after it.
                const Duration extra = frame.number == 40 ? 30ms : 0ms;
                frame.values.set(planted, frame.values[planted] + toMs(extra));
                const Duration decoy = frame.number == 41 ? 50ms : 0ms;
                const SeriesId other = planted == series::lateCost ? series::fixedCost : series::lateCost;
                frame.values.set(other, frame.values[other] + toMs(decoy));
                capture.append(frame);
                frame.delta = 15ms + extra + decoy;
            }
            const WorstHitches found = worstHitches(capture, capture.all(), 5);
            QCOMPARE(found.total, 2U);
            QCOMPARE(found.listed.at(0).frame, 42);
            QCOMPARE(found.listed.at(1).frame, 41);
            QCOMPARE(found.listed.at(1).blame.name(), capture.series[planted].label());
            QCOMPARE(found.listed.at(1).blame.parts.at(0).excess(), Duration(30ms));
            QCOMPARE(worstHitches(capture, capture.all(), 1).listed.size(), 1U);
            QCOMPARE(findHitches(capture, {0, 41}).size(), 1U);
        }
    }
};

STEPSCOPE_SUITE(Hitches)

} // namespace stepscope::test

#include "tst_hitches.moc"
