#include "link/frame_clock.h"
#include "loop/cycle_clock.h"
#include "loop/cycle_counter.h"
#include "support/suite.h"

#include <QTest>

namespace stepscope::test {

using namespace std::chrono_literals;

class FrameClockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHitchFallsInTheDeltaThatItMadeLong_data()
    {
        QTest::addColumn<int>("capMs");
        QTest::addColumn<bool>("measuresLast");
        QTest::newRow("measure, work, sync") << 0 << false;
        QTest::newRow("wait, measure, work, sync") << 16 << false;
        QTest::newRow("work, measure, sync") << 0 << true;
        QTest::newRow("wait, work, measure, sync") << 16 << true;
    }
    void aHitchFallsInTheDeltaThatItMadeLong()
    {
        QFETCH(const int, capMs);
        QFETCH(const bool, measuresLast);
        const TimePoint start(1h);
        FrameClock clock(start);
        TimePoint now = start;
        TimePoint workBegan = start;
        TimePoint measured = start;
        TimePoint lastEnd = start;
        TimePoint hitchBegan;
        int longDeltas = 0;
        for (int frame = 1; frame <= 100; ++frame) {
            workBegan = now = std::max(now, workBegan + capMs * 1ms);
            const bool isHitch = frame % 30 == 0;
            hitchBegan = isHitch ? now : hitchBegan;
            now += isHitch ? 100ms : 5ms;
            const TimePoint before = std::exchange(measured, measuresLast ? now : workBegan);
            const TimePoint end = clock.beginningOf(measured - start, now, std::nullopt);
            QVERIFY(end >= lastEnd);
            if (measured - before >= 100ms) {
                ++longDeltas;
                QVERIFY(hitchBegan >= std::max(lastEnd, end - (measured - before)));
                QVERIFY(hitchBegan + 100ms <= end);
            }
            lastEnd = end;
        }
        QCOMPARE(longDeltas, 3);
    }

    void theCycleCounterIsUsedOnlyIfItIsSteady()
    {
        QVERIFY(isCycleCounterSteady(true, "tsc hpet acpi_pm ")
                && isCycleCounterSteady(true, "kvm-clock tsc"));
        QVERIFY(isCycleCounterSteady(true, ""));
        QVERIFY(!isCycleCounterSteady(false, "tsc hpet"));
        QVERIFY(!isCycleCounterSteady(true, "hpet acpi_pm")
                && !isCycleCounterSteady(true, "hyperv_clocksource_tsc_page"));
    }

    void aReadingKeepsItsTimeAsTheCycleClockLearnsMore()
    {
        CycleClock clock({.cycles = 1000, .time = TimePoint(100ns)});
        clock.add({.cycles = 3000, .time = TimePoint(1100ns)});
        QCOMPARE(clock.timeOf(2000), TimePoint(600ns));
        clock.add({.cycles = 4000, .time = TimePoint(3100ns)});
        QCOMPARE(clock.timeOf(2000), TimePoint(600ns));
        QCOMPARE(clock.timeOf(3500), TimePoint(2100ns));
        clock.add({.cycles = 10, .time = TimePoint(5000ns)}); // as after a sleep of the machine
        clock.add({.cycles = 20, .time = TimePoint(5010ns)});
        QCOMPARE(clock.timeOf(15), TimePoint(5005ns));
    }
};

STEPSCOPE_SUITE(FrameClockTest)

} // namespace stepscope::test

#include "tst_frame_clock.moc"
