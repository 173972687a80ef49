#include "loop/sleep_planner.h"
#include "support/suite.h"

#include <functional>
#include <random>

using namespace stepscope;
using namespace std::chrono_literals;

namespace {

/// How late a sleep of this length ends.
using Lateness = std::function<Duration(Duration length)>;

struct WaitTotals {
    int missedDeadlines = 0;
    Duration meanSpin{};
    int sleeps = 0;
};

class FakeMachine {
public:
    Duration between(Duration least, Duration most)
    {
        return least + Duration(m_random() % static_cast<std::uint64_t>((most - least).count()));
    }

    Lateness quiet()
    {
        return [this](Duration) { return between(55us, 75us); };
    }

    Lateness restless()
    {
        return [this](Duration) { return between(500us, 2500us); };
    }

    WaitTotals wait(int frames, Duration period, const Lateness& lateness)
    {
        WaitTotals totals;
        Duration spin{};
        for (int frame = 0; frame < frames; ++frame) {
            const TimePoint deadline = m_now + period;
            m_planner.approach(m_now, deadline, [&](TimePoint wakeTime) {
                ++totals.sleeps;
                return m_now = wakeTime + lateness(wakeTime - m_now);
            });
            totals.missedDeadlines += m_now > deadline ? 1 : 0;
            spin += std::max(deadline - m_now, Duration::zero());
            m_now = std::max(m_now, deadline);
        }
        totals.meanSpin = spin / frames;
        return totals;
    }

private:
    std::mt19937_64 m_random{1};
    SleepPlanner m_planner;
    TimePoint m_now;
};

} // namespace

class SleepPlannerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuietMachineSleepsOnceAndHardlySpins()
    {
        FakeMachine machine;
        machine.wait(200, 16ms, machine.quiet());
        const WaitTotals totals = machine.wait(1000, 16ms, machine.quiet());
        QCOMPARE(totals.missedDeadlines, 0);
        QVERIFY(totals.meanSpin < 25us);
        QVERIFY(totals.sleeps < 1050);
    }

    void lateWakeUpsAreLearnedWithinAFewFrames()
    {
        FakeMachine machine;
        machine.wait(500, 33ms, machine.quiet());
        // It takes two late wake-ups to begin a spell, and two more to convince the nap's margin.
        QCOMPARE(machine.wait(100, 33ms, [](Duration) { return 1200us; }).missedDeadlines, 4);
    }

    void aRestlessMachineMissesUnderOneDeadlineInAHundred()
    {
        FakeMachine machine;
        machine.wait(500, 16ms, machine.quiet());
        const WaitTotals totals = machine.wait(4000, 16ms, machine.restless());
        QVERIFY2(totals.missedDeadlines < 40, qPrintable(QString::number(totals.missedDeadlines)));
        QVERIFY(totals.meanSpin < 1500us);
    }

    void aCoreThatIsLateOnlyFromDeepSleepNapsInsteadOfSpinning()
    {
        FakeMachine machine;
        const Lateness laptop = [&](Duration length) {
            return length > 500us ? machine.between(200us, 2ms) : machine.between(55us, 75us);
        };
        machine.wait(200, 16ms, laptop);
        const WaitTotals totals = machine.wait(2000, 16ms, laptop);
        QVERIFY(totals.missedDeadlines < 100);
        QVERIFY(totals.meanSpin < 40us);
    }

    void theProcessorTimeIsGivenBack_data()
    {
        QTest::addColumn<int>("periodUs");
        QTest::addColumn<int>("frames");
        QTest::newRow("while it still sleeps") << 16'000 << 64;
        QTest::newRow("when it had no room to sleep") << 1000 << 600;
    }

    void theProcessorTimeIsGivenBack()
    {
        QFETCH(const int, periodUs);
        QFETCH(const int, frames);
        const std::chrono::microseconds period(periodUs);
        FakeMachine machine;
        QVERIFY(machine.wait(500, period, machine.restless()).meanSpin > 500us);
        machine.wait(frames, period, machine.quiet());
        QVERIFY(machine.wait(100, period, machine.quiet()).meanSpin < 30us);
    }

    void oneStallCostsNoSpinning()
    {
        FakeMachine machine;
        machine.wait(200, 16ms, machine.quiet());
        machine.wait(1, 16ms, [](Duration) { return 80ms; });
        QVERIFY(machine.wait(20, 16ms, machine.quiet()).meanSpin < 25us);
    }

    void frequentStallsAreNotSpunThrough()
    {
        FakeMachine machine;
        const Lateness crowded = [&](Duration) {
            return machine.between(0us, 100us) < 5us ? machine.between(1ms, 4ms)
                                                     : machine.between(55us, 75us);
        };
        QVERIFY(machine.wait(2000, 4ms, crowded).meanSpin < 400us);
    }

    void theDozesEndAfterASpell()
    {
        FakeMachine machine;
        machine.wait(200, 16ms, machine.quiet());
        machine.wait(4, 16ms, machine.restless());
        QVERIFY(machine.wait(10, 16ms, machine.quiet()).sleeps > 50);
        machine.wait(128, 16ms, machine.quiet());
        QCOMPARE(machine.wait(100, 16ms, machine.quiet()).sleeps, 100);
    }

    void anInterruptedSleepEndsTheWait()
    {
        SleepPlanner planner;
        int sleeps = 0;
        const TimePoint woke = planner.approach(TimePoint(), TimePoint(1s), [&](TimePoint) {
            ++sleeps;
            return TimePoint(1ms);
        });
        QCOMPARE(woke.time_since_epoch(), Duration(1ms));
        QCOMPARE(sleeps, 1);
    }
};

STEPSCOPE_SUITE(SleepPlannerTest)
#include "tst_sleep_planner.moc"
