#include "fake_time.h"
#include "support/helpers.h"
#include "support/suite.h"

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

std::int64_t countWithSteps(const std::vector<FrameRecord>& records, std::int64_t steps)
{
    return std::ranges::count(records, steps, &FrameRecord::fixedSteps);
}

void addPlainAndSteadyRows()
{
    QTest::addColumn<bool>("steady");
    QTest::newRow("plain") << false;
    QTest::newRow("steady") << true;
}

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsTheRemainder()
    {
        const auto records = FakeRun().through(evenDeltas(60, 600));
        QCOMPARE(countWithSteps(records, 1), 500);
        QCOMPARE(countWithSteps(records, 0), 100);
        QCOMPARE(records.back().remainder, 0ns);
        QCOMPARE(records.back().time, 10s);
    }

    void steadySteppingEvensOutMatchingRates()
    {
        const auto counts = [](bool steady) {
            QString text;
            FakeRun run({.fixedTime = periodOf(60), .steady = steady});
            for (int i = 0; i < 8; ++i)
                text += QString::number(run.after(i % 2 == 0 ? 16'167us : 17'167us).fixedSteps);
            return text;
        };
        QCOMPARE(counts(false), "02020202");
        QCOMPARE(counts(true), "11111111");
    }

    void aSlowBeatDoesNotDrift_data() { addPlainAndSteadyRows(); }
    void aSlowBeatDoesNotDrift()
    {
        QFETCH(const bool, steady);
        const auto records =
            FakeRun({.fixedTime = periodOf(60), .steady = steady}).through(evenDeltas(59.94, 7193));
        QCOMPARE(countWithSteps(records, 2), 7);
        QCOMPARE(countWithSteps(records, 1), 7193 - 7);
    }

    void maxStepsBoundsASpiral()
    {
        FakeRun run({.fixedTime = 10ms, .maxSteps = 8});
        FrameRecord record = run.after(16ms);
        for (int i = 0; i < 20; ++i)
            record = run.after(record.fixedSteps * 15ms);
        QCOMPARE(record.fixedSteps, 8);
        QCOMPARE(record.delta, 120ms);
        QCOMPARE(record.dropped, 40ms);
    }

    void aSuspendIsOneBoundedFrame()
    {
        FakeRun run;
        const FrameRecord woken = run.after(3600s);
        QCOMPARE(woken.delta, 3600s);
        QCOMPARE(woken.fixedSteps, 16);
        QCOMPARE(woken.dropped, 3600s - 333'333'333ns);
        QCOMPARE(run.loop.deadline() - run.now, periodOf(60));
        const FrameRecord next = run.after(16'667us);
        QCOMPARE(next.fixedSteps, 1);
        QCOMPARE(next.dropped, 0ns);
    }

    void aClockResetLeavesTheGapOut_data() { addPlainAndSteadyRows(); }
    void aClockResetLeavesTheGapOut()
    {
        QFETCH(const bool, steady);
        FakeRun run({.steady = steady});
        run.after(25ms);
        run.loop.resetClock(run.now += 2s);
        const FrameRecord record = run.after(20ms);
        QCOMPARE(record.fixedSteps, 1);
        QCOMPARE(record.delta, 20ms);
        QCOMPARE(record.remainder, 0ns);
        QCOMPARE(record.adjusted, -5ms);
        QVERIFY(record.events.has(FrameEvent::Reset));
    }

    void thirtyDaysInIsLikeTheStart()
    {
        FakeRun fresh;
        FakeRun old({}, TimePoint(30 * 24h));
        for (int i = 0; i < 6000; ++i) {
            const FrameRecord expected = fresh.loop.frame(fresh.loop.deadline());
            const FrameRecord record = old.loop.frame(old.loop.deadline());
            QCOMPARE(record.delta, expected.delta);
            QCOMPARE(record.fixedSteps, expected.fixedSteps);
            QCOMPARE(record.remainder, expected.remainder);
        }
    }

    void aNewStepKeepsAlpha()
    {
        FakeRun run({.fixedTime = 100ms});
        QCOMPARE(run.after(90ms).alpha, 0.9);
        run.loop.setSettings({.fixedTime = periodOf(240)});
        const FrameRecord record = run.after(16ms);
        QCOMPARE(record.fixedSteps, 4);
        QCOMPARE(record.updateDelta, 16ms);
        QCOMPARE(record.adjusted, 3750us - 90ms);
    }

    void wildFramesStayInBounds_data() { addPlainAndSteadyRows(); }
    void wildFramesStayInBounds()
    {
        QFETCH(const bool, steady);
        FakeRun run({.steady = steady});
        std::int64_t steps = 0;
        for (int i = 0; i < 200; ++i) {
            const FrameRecord record = run.after(i % 2 == 0 ? 100ms : 1ms);
            QCOMPARE(record.updateDelta, record.delta);
            QVERIFY(record.fixedSteps >= 0 && record.alpha >= 0 && record.alpha <= 1);
            steps += record.fixedSteps;
        }
        QCOMPARE(steps, 505);
    }

    void catchesUpInTheSameFrame() { QCOMPARE(FakeRun().after(300ms).fixedSteps, 15); }

    void drawnTimeFollowsAFastDisplay_data() { addPlainAndSteadyRows(); }
    void drawnTimeFollowsAFastDisplay()
    {
        QFETCH(const bool, steady);
        const auto records = FakeRun({.fixedTime = 10ms, .steady = steady}).through(evenDeltas(120, 600));
        for (std::size_t i = 1; i < records.size(); ++i)
            VERIFY_NEAR(drawnAdvanceMs(records[i - 1], records[i]), 1000.0 / 120, 1e-5);
    }

    void pauseAndSingleStep()
    {
        FakeRun run({.timeScale = 2});
        run.loop.singleStep(); // not paused, so ignored
        QCOMPARE(run.after(5ms).fixedSteps, 0);
        run.loop.setPaused(true);
        const FrameRecord paused = run.after(1s);
        QCOMPARE(paused.updateDelta + paused.dropped, 0ns);
        QCOMPARE(paused.fixedSteps, 0);
        run.loop.singleStep();
        const FrameRecord stepped = run.after(1s);
        QCOMPARE(stepped.fixedSteps, 1);
        QCOMPARE(stepped.adjusted, 20ms);
        QCOMPARE(stepped.alpha, 0.5);
        QCOMPARE(run.after(1s).fixedSteps, 0);
        run.loop.setPaused(false);
        QCOMPARE(run.after(5ms).fixedSteps, 1);
    }

    void aBackwardsClockGivesZero()
    {
        FakeRun run;
        QCOMPARE(run.after(-1s).delta, 0ns);
        QCOMPARE(run.after(20ms).delta, 20ms);
    }

    void maxDeltaNeverActsBelowTheStep()
    {
        QCOMPARE(FakeRun({.fixedTime = 500ms, .maxDelta = 1ms}).after(2s).updateDelta, 500ms);
    }
};

STEPSCOPE_SUITE(SchedulerTest)
#include "tst_scheduler.moc"
