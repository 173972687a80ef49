#include "allocations.h"
#include "fake_time.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <stepscope/recorder.h>

#include <atomic>
#include <thread>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

/// Logs its name and a letter for each phase.
class Logger final : public Behaviour {
public:
    Logger(QString& log, QString name) : m_log(log), m_name(std::move(name)) {}

    void fixedUpdate(const FrameTime& /*time*/) override { m_log += m_name + "F"; }
    void update(const FrameTime& /*time*/) override { m_log += m_name + "U"; }
    void lateUpdate(const FrameTime& /*time*/) override { m_log += m_name + "L"; }
    void render(const FrameTime& /*time*/) override { m_log += m_name + "R"; }

private:
    QString& m_log;
    QString m_name;
};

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

class LoopTest : public QObject {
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

    void slowFramesRunTheirStepsBeforeUpdate()
    {
        FakeRun run({.fixedTime = 200ms, .maxDelta = std::nullopt});
        QString log;
        Logger logger(log, "");
        run.loop.add(logger);
        run.through({1s, 1s});
        QCOMPARE(log, "FFFFFULRFFFFFULR");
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

    void aStopEndsAnUnboundedSpiral()
    {
        FakeRun run({.fixedTime = 100us, .maxDelta = std::nullopt, .timeScale = 100});
        FrameRecord record = run.after(16ms);
        record = run.after(record.fixedSteps * 1ms);
        QCOMPARE(record.frame, 2);
        int steps = 0;
        int updates = 0;
        run.loop.onFixedUpdate([&](const FrameTime&) {
            if (++steps == 3)
                run.loop.stop();
        });
        run.loop.onUpdate([&](const FrameTime&) { ++updates; });
        record = run.after(16'000s);
        QCOMPARE(steps, 3);
        QCOMPARE(updates, 0);
        QCOMPARE(record.fixedSteps, 3);
        QCOMPARE(record.dropped, 1'600'000s - 300us);
        QVERIFY(record.events.has(FrameEvent::CutShort));
        QCOMPARE(run.after(1s).frame, 0);
    }

    void aRestartFromUpdateLeavesOneLoop()
    {
        FakeRun run;
        QString log;
        Logger logger(log, "");
        run.loop.add(logger);
        run.loop.onUpdate([&](const FrameTime& time) {
            if (time.frame == 1) {
                run.loop.stop();
                run.loop.start(run.now += 5s);
            }
        });
        run.after(20ms);
        const FrameRecord next = run.loop.frame(run.loop.deadline());
        QCOMPARE(log, "FUULR");
        QCOMPARE(next.frame, 2);
        QCOMPARE(next.delta, periodOf(60));
        QVERIFY(next.events.has(FrameEvent::Start));
    }

    void eachPhaseFinishesBeforeTheNext()
    {
        FakeRun run;
        QString log;
        Logger first(log, "a");
        Logger second(log, "b");
        const BehaviourId id = run.loop.add(first);
        run.loop.add(second);
        run.after(40ms);
        QCOMPARE(std::exchange(log, {}), "aFbFaFbFaUbUaLbLaRbR");
        run.loop.setEnabled(id, false);
        run.after(1ms);
        run.loop.setEnabled(id, true);
        run.after(1ms);
        QCOMPARE(log, "bUbLbRaUbUaLbLaRbR");
    }

    void callbacksMayChangeTheList()
    {
        FakeRun run;
        QString log;
        Logger removed(log, "x");
        Logger added(log, "n");
        BehaviourId self{};
        BehaviourId other{};
        auto captured = std::make_shared<QString>("once ");
        const std::weak_ptr<QString> watched = captured;
        self = run.loop.onUpdate([&, word = std::move(captured)](const FrameTime&) {
            run.loop.remove(self);
            run.loop.remove(other);
            for (int i = 0; i < 100; ++i) // enough to move the list
                run.loop.onRender({});
            run.loop.add(added);
            log += *word;
        });
        other = run.loop.add(removed);
        run.through({1ms, 1ms});
        QCOMPARE(log, "once nUnLnR");
        QVERIFY(watched.expired());
    }

    void callbacksGetTheirTimes()
    {
        FakeRun run({.timeScale = 0.5});
        FrameTime fixed;
        FrameTime late;
        run.loop.onFixedUpdate([&](const FrameTime& time) { fixed = time; });
        run.loop.onLateUpdate([&](const FrameTime& time) { late = time; });
        run.after(90ms);
        QCOMPARE(fixed.deltaSeconds(), 0.02);
        QCOMPARE(fixed.step, 2);
        QCOMPARE(late.delta, 45ms);
        QCOMPARE(late.unscaledDelta, 90ms);
        QCOMPARE(late.alpha, 0.25);
    }

    void aCostIsBookedToItsPhase()
    {
        FakeRun run;
        const auto taking = [](Duration time) {
            return [time](const FrameTime&) { std::this_thread::sleep_for(time); };
        };
        run.loop.onFixedUpdate(taking(1ms));
        run.loop.onUpdate(taking(3ms));
        run.loop.onLateUpdate(taking(4ms));
        run.loop.onRender(taking(5ms));
        const FrameRecord record = run.after(40ms);
        QVERIFY(record.fixedCost >= 2ms && record.updateCost >= 3ms);
        QVERIFY(record.lateCost >= 4ms && record.renderCost >= 5ms);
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

    void aThrowLeavesTheLoopUsable()
    {
        FakeRun run;
        QString log;
        Logger logger(log, "");
        run.loop.add(logger);
        run.loop.onFixedUpdate([](const FrameTime& time) {
            if (time.step == 1)
                throw std::runtime_error("from a callback");
        });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, run.after(60ms));
        QCOMPARE(run.after(20ms).delta, 20ms);
        QCOMPARE(log, "FFULR");

        run.loop.onUpdate([&](const FrameTime&) { run.after(1ms); });
        QVERIFY_THROWS_EXCEPTION(std::logic_error, run.after(1ms));
    }

    void badSettingsChangeNothing()
    {
        Loop loop;
        for (const LoopSettings& bad : std::initializer_list<LoopSettings>{{.targetFps = -1},
                                                                           {.targetFps = std::nan("")},
                                                                           {.targetFps = 10'001},
                                                                           {.fixedTime = 99us},
                                                                           {.fixedTime = 11s},
                                                                           {.maxDelta = 0s},
                                                                           {.maxSteps = 0},
                                                                           {.timeScale = -1},
                                                                           {.timeScale = 101}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, loop.setSettings(bad));
        QVERIFY(loop.settings() == LoopSettings());
    }

    void aStopFromAnotherThreadWaitsForTheCallback()
    {
        FakeRun run;
        std::atomic<int> begun = 0;
        std::atomic<int> ended = 0;
        run.loop.onFixedUpdate([&](const FrameTime&) {
            ++begun;
            while (run.loop.isRunning())
                std::this_thread::yield();
            std::this_thread::sleep_for(20ms);
            ++ended;
        });
        const std::jthread game([&] { run.after(300ms); });
        while (begun == 0)
            std::this_thread::yield();
        run.loop.stop();
        QCOMPARE(ended.load(), 1);
        QCOMPARE(begun.load(), 1);
    }

    void aStopEndsAWait()
    {
        Loop loop({.targetFps = 0.1});
        loop.start();
        const TimePoint deadline = loop.deadline();
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(10ms);
            loop.stop();
        });
        QVERIFY(loop.wait() < deadline);
    }

    void aWaitIsNeverEarly()
    {
        for (const WaitMode mode : {WaitMode::SleepThenSpin, WaitMode::SleepOnly}) {
            Loop loop({.targetFps = 1000, .waitMode = mode});
            loop.start();
            for (int i = 0; i < 20; ++i) {
                const TimePoint now = loop.wait();
                QVERIFY(now >= loop.deadline() && now <= Clock::now());
                loop.frame(now);
            }
        }
    }

    void aFrameAllocatesNothing()
    {
        const std::size_t beforeSetUp = allocationsSoFar();
        FakeRun run({.steady = true});
        int calls = 0;
        run.loop.onFixedUpdate([&](const FrameTime&) { ++calls; });
        const std::size_t before = allocationsSoFar();
        for (int i = 0; i < 1000; ++i) {
            run.loop.setSettings({.fixedTime = 5ms + i / 100 * 1ms, .steady = i % 300 < 200});
            run.after(17ms);
            std::ignore = run.loop.tick(run.now += 7ms);
        }
        QCOMPARE(allocationsSoFar(), before);
        QVERIFY(before > beforeSetUp && calls > 1000);
    }

    void theRecorderStampsInputsWithTheirStep()
    {
        FakeRun run;
        Recorder<char> recorder;
        std::string applied;
        run.loop.onFixedUpdate([&](const FrameTime& time) {
            for (const auto& stamped : recorder.beginStep(time.step))
                applied += stamped.input;
            recorder.checkpoint(time.step, applied.size());
        });
        run.after(20ms);
        recorder.submit('a');
        run.after(1ms);
        recorder.submit('b');
        run.after(40ms);
        const auto& recording = recorder.recording();
        QCOMPARE(applied, "ab");
        QCOMPARE(recording.inputsAt(2).size(), 2U);
        QVERIFY(recording.inputsAt(1).empty() && recording.inputsAt(3).empty());
        QVERIFY(recording.hashAt(1) == 0U && recording.hashAt(3) == 2U && !recording.hashAt(4));
    }

    void aCharHashesTheSameWhereverItIsSigned()
    {
        StateHash plain;
        StateHash portable;
        plain.add('\xe9');
        portable.add(std::uint8_t(0xe9));
        QCOMPARE(plain.value(), portable.value());
    }
};

STEPSCOPE_SUITE(LoopTest)
#include "tst_loop.moc"
