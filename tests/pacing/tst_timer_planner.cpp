#include "drivers/timer_planner.h"
#include "support/suite.h"

using namespace stepscope;
using namespace std::chrono_literals;

namespace {

/// Returns the timer's interval.
Duration waitOnce(TimerPlanner& planner, Duration wait, Duration lateness)
{
    const Duration interval = planner.arm(TimePoint(), TimePoint(wait));
    planner.fired(TimePoint(interval + lateness));
    return interval;
}

} // namespace

class TimerPlannerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTimerSleepsOnlyInALongWait()
    {
        TimerPlanner planner;
        QCOMPARE(waitOnce(planner, -1ms, 0ms), 0ns);
        QCOMPARE(waitOnce(planner, 6944us, 0ms), 0ns);
        QCOMPARE(waitOnce(planner, 7ms, 0ms), Duration(5ms));
        QCOMPARE(waitOnce(planner, 16667us, 0ms), Duration(14ms));
    }

    void aSpellButNoStrayStallMakesItFireEarlier()
    {
        TimerPlanner planner;
        waitOnce(planner, 16ms, 4ms);
        QCOMPARE(waitOnce(planner, 16ms, 4ms), Duration(14ms));
        QCOMPARE(waitOnce(planner, 16ms, 0ms), Duration(10ms));
        for (int frame = 0; frame < 128; ++frame)
            waitOnce(planner, 16ms, 0ms);
        QCOMPARE(waitOnce(planner, 16ms, 0ms), Duration(14ms));
    }

    void messagesNeverWaitForSevenMilliseconds()
    {
        TimerPlanner planner;
        for (Duration wait = 30ms; wait > 0ms; wait -= 130us)
            QVERIFY(wait - waitOnce(planner, wait, 4ms) < 7ms);
    }
};

STEPSCOPE_SUITE(TimerPlannerTest)
#include "tst_timer_planner.moc"
