#include "fake_time.h"
#include "loop/spin_margin.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <random>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

constexpr int tickedSeconds = 60;

/// The numbers of the display's ticks that fire.
std::vector<int> firedTicks(const LoopSettings& settings, double refresh, double noiseMs, unsigned seed = 1)
{
    FakeRun run(settings);
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> noise(-1, 1);
    std::vector<int> fired;
    for (int tick = 1; tick <= tickedSeconds * refresh; ++tick) {
        if (run.loop.tick(TimePoint(fromMs(1000 * tick / refresh + noiseMs * noise(random)))))
            fired.push_back(tick);
    }
    return fired;
}

double rateOfTicks(const std::vector<int>& fired)
{
    return static_cast<double>(fired.size()) / tickedSeconds;
}

} // namespace

class LimiterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reachesItsTargetOnAnyDisplay_data()
    {
        QTest::addColumn<double>("cap");
        QTest::addColumn<double>("refresh");
        for (const double cap : {24.0, 30.0, 50.0, 59.0, 60.0, 61.0, 143.0, 240.0}) {
            for (const double refresh : {59.94, 60.0, 75.0, 144.0})
                QTest::addRow("%g on %g Hz", cap, refresh) << cap << refresh;
        }
    }
    void reachesItsTargetOnAnyDisplay()
    {
        QFETCH(const double, cap);
        QFETCH(const double, refresh);
        const double expected = std::min(cap, refresh);
        for (const double noiseMs : {0.0, 0.5})
            VERIFY_NEAR(rateOfTicks(firedTicks({.targetFps = cap}, refresh, noiseMs)), expected,
                        expected / 200);
    }

    void locksToEveryKthTick_data()
    {
        QTest::addColumn<double>("cap");
        QTest::addColumn<double>("refresh");
        QTest::addColumn<int>("ticksPerFrame");
        QTest::newRow("60 on 59.94") << 60.0 << 59.94 << 1;
        QTest::newRow("59.94 on 60") << 59.94 << 60.0 << 1;
        QTest::newRow("30 on 59.94") << 30.0 << 59.94 << 2;
        QTest::newRow("48.2 on 144") << 48.2 << 144.0 << 3;
        QTest::newRow("143.4 on 144") << 143.4 << 144.0 << 1;
        QTest::newRow("60 on 239.76") << 60.0 << 239.76 << 4;
        QTest::newRow("30 on 360") << 30.0 << 360.0 << 12;
    }
    void locksToEveryKthTick()
    {
        QFETCH(const double, cap);
        QFETCH(const double, refresh);
        QFETCH(const int, ticksPerFrame);
        for (unsigned seed = 1; seed <= 10; ++seed) {
            int last = 0;
            for (const int tick : firedTicks({.targetFps = cap}, refresh, 0.5, seed))
                QCOMPARE(tick, std::exchange(last, tick) + ticksPerFrame);
            QVERIFY(last > 0);
        }
    }

    void theNaiveRuleMisses()
    {
        const LoopSettings naive{.targetFps = 60, .limiter = LimiterKind::Naive};
        QCOMPARE(rateOfTicks(firedTicks(naive, 144, 0)), 48.0);
        QCOMPARE(rateOfTicks(firedTicks(naive, 75, 0)), 37.5);
    }

    void uncappedFiresOnEveryTick() { QCOMPARE(rateOfTicks(firedTicks({.targetFps = 0}, 144, 0)), 144.0); }

    void coarseWakeUpsKeepTheMeanRate_data()
    {
        QTest::addColumn<double>("target");
        QTest::addColumn<double>("gridMs");
        QTest::newRow("whole milliseconds") << 60.0 << 1.0;
        QTest::newRow("a coarse system timer") << 50.0 << 15.625;
    }
    void coarseWakeUpsKeepTheMeanRate()
    {
        QFETCH(const double, target);
        QFETCH(const double, gridMs);
        const Duration grid = fromMs(gridMs);
        FakeRun run({.targetFps = target});
        FrameRecord record;
        while (record.time < 10s)
            record = run.loop.frame(
                TimePoint((run.loop.deadline().time_since_epoch() + grid - 1ns) / grid * grid));
        VERIFY_NEAR(record.frame, 10 * target, 1);
    }

    void repaysOnlyLatenessUnderAPeriod()
    {
        FakeRun run({.targetFps = 100});
        run.after(19ms);
        QCOMPARE(run.loop.deadline() - run.now, 1ms);
        run.after(11ms);
        QCOMPARE(run.loop.deadline() - run.now, 10ms);
    }

    void aNewTargetMovesTheDeadlineAtOnce()
    {
        FakeRun run({.targetFps = 0.1});
        run.after(10s);
        run.loop.setSettings({.targetFps = 100});
        QCOMPARE(run.loop.deadline() - run.now, 10ms);
    }

    void theSpinMarginCoversTheUsualOversleepButNotOneStall()
    {
        SpinMargin margin(300us);
        const auto see = [&](int count, Duration oversleep) {
            for (int i = 0; i < count; ++i)
                margin.observe(oversleep);
        };
        see(200, 60us);
        see(1, 50ms);
        QVERIFY(margin.value() > 60us && margin.value() < 70us);
        see(2, 120us);
        QVERIFY(margin.value() > 120us && margin.value() < 130us);
        see(10, 5ms);
        QCOMPARE(margin.value(), Duration(300us));
        see(64, 10us);
        QVERIFY(margin.value() < 20us);
    }
};

STEPSCOPE_SUITE(LimiterTest)
#include "tst_limiter.moc"
