#include "drivers/swap_schedule.h"
#include "loop/durations.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QTimer>

#include <thread>

using namespace stepscope;
using namespace std::chrono_literals;

namespace {

/// A window on a fake clock, with a 60 Hz display.
struct FakeWindow {
    enum class Swaps : std::uint8_t { Wait, ReturnAtOnce, Never };

    explicit FakeWindow(double fps) : loop({.targetFps = fps}) { schedule.begin(now); }

    void runFor(Duration time, Swaps swaps)
    {
        frames.clear();
        turns = 0;
        const Duration refresh = periodOf(60);
        for (const TimePoint end = now + time; now < end; ++turns) {
            if (swaps != Swaps::Never && std::exchange(isDirty, false)) {
                schedule.painted(50us);
                now += swaps == Swaps::Wait ? refresh - now.time_since_epoch() % refresh : 100us;
                schedule.swapped(now);
            } else {
                now = std::max(now, schedule.wakeTime().value_or(end));
                schedule.wake(now);
            }
        }
    }

    [[nodiscard]] std::int64_t hiddenFrames() const
    {
        return std::ranges::count_if(frames,
                                     [](const auto& frame) { return frame.events.has(FrameEvent::Hidden); });
    }

    Loop loop;
    TimePoint now;
    bool isDirty = false;
    /// Of the last `runFor()`: its frames, and how often the thread had to run.
    std::vector<FrameRecord> frames;
    int turns = 0;
    SwapSchedule schedule{loop, [this](const FrameRecord& record) { frames.push_back(record); },
                          [this] { isDirty = true; }};
};

using Swaps = FakeWindow::Swaps;

/// A timer driver, and the frames that it has run.
struct TimerRun {
    explicit TimerRun(const LoopSettings& settings) : loop(settings)
    {
        QObject::connect(&driver, &Driver::frameFinished,
                         [this](const FrameRecord& record) { frames.push_back(record); });
    }

    [[nodiscard]] bool reaches(std::size_t count) const
    {
        return QTest::qWaitFor([&] { return frames.size() >= count; }, 30'000);
    }

    Loop loop;
    TimerDriver driver{loop};
    std::vector<FrameRecord> frames;
};

} // namespace

class DriversTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void skippedTicksPresentButAreNoFrames()
    {
        FakeWindow window(30);
        window.runFor(5s, Swaps::Wait);
        QCOMPARE(window.schedule.pacing(), SwapPacing::Waits);
        QCOMPARE(window.frames.size(), 149U); // the last is yet to be painted
        QCOMPARE(window.turns, 300);
        QVERIFY(window.frames.back().renderCost >= 50us);
    }

    void aHiddenWindowGoesOnByTimer_data()
    {
        QTest::addColumn<double>("target");
        QTest::addColumn<int>("rate");
        QTest::newRow("30") << 30.0 << 30;
        QTest::newRow("60") << 60.0 << 60;
        QTest::newRow("above the display") << 144.0 << 60;
        QTest::newRow("uncapped") << 0.0 << 60;
    }
    void aHiddenWindowGoesOnByTimer()
    {
        QFETCH(const double, target);
        QFETCH(const int, rate);
        FakeWindow window(target);
        window.runFor(1s, Swaps::Wait);
        window.runFor(5s, Swaps::Never);
        QCOMPARE(window.schedule.pacing(), SwapPacing::Hidden);
        VERIFY_NEAR(window.hiddenFrames(), 4.9 * rate, 3);

        window.runFor(1s, Swaps::Wait);
        QCOMPARE(window.schedule.pacing(), SwapPacing::Waits);
        QCOMPARE(window.hiddenFrames(), 0);
        VERIFY_NEAR(window.frames.size(), rate, 2);
        for (const FrameRecord& frame : window.frames)
            QVERIFY(frame.fixedSteps <= 3 && frame.dropped == 0ns);
    }

    void withLowLatencyAFrameStartsJustBeforeItsSwap()
    {
        for (const double fps : {0, 60, 30}) {
            FakeWindow window(fps);
            window.loop.setSettings({.targetFps = fps, .lowLatency = true});
            window.runFor(2s, Swaps::Wait);
            window.runFor(5s, Swaps::Wait);
            QCOMPARE(window.schedule.pacing(), SwapPacing::Waits);
            VERIFY_NEAR(window.frames.size(), fps == 30 ? 150 : 300, 1);
            // The frame's own work is this machine's, so most will do.
            const auto isFresh = [](const FrameRecord& frame) {
                return frame.presented.value().latency < 8ms;
            };
            QVERIFY(2 * std::ranges::count_if(window.frames, isFresh) > std::ssize(window.frames));

            window.runFor(2s, Swaps::ReturnAtOnce);
            QCOMPARE(window.schedule.pacing(), SwapPacing::DoesNotWait);
        }
    }

    void aSwapThatDoesNotBlockIsPacedByTimer()
    {
        FakeWindow window(50);
        window.runFor(1s, Swaps::ReturnAtOnce);
        QCOMPARE(window.schedule.pacing(), SwapPacing::DoesNotWait);
        window.runFor(10s, Swaps::ReturnAtOnce);
        VERIFY_NEAR(window.frames.size(), 500, 1);
        VERIFY_NEAR(window.turns, 1000, 2); // one swap and one wake for each

        window.loop.setSettings({.targetFps = 0});
        window.runFor(100ms, Swaps::ReturnAtOnce);
        VERIFY_NEAR(window.frames.size(), 1000, 2);
        window.runFor(1s, Swaps::Wait);
        QCOMPARE(window.schedule.pacing(), SwapPacing::Waits);
    }

    void anotherWidgetsSwapIsNoFrame()
    {
        FakeWindow window(0);
        int updates = 0;
        window.loop.onUpdate([&](const FrameTime&) { ++updates; });
        window.schedule.swapped(window.now += 17ms);
        QCOMPARE(updates, 0);
        window.schedule.painted(1ms);
        window.schedule.swapped(window.now += 17ms);
        window.schedule.swapped(window.now += 17ms);
        QCOMPARE(updates, 1);
        window.schedule.end();
        QCOMPARE(window.frames.size(), 1U);
        QCOMPARE(window.frames.front().delta, 34ms);
    }

    void theTimerNeverRunsAheadOfItsTarget()
    {
        TimerRun run({.targetFps = 200});
        run.driver.start();
        QVERIFY(run.reaches(20));
        for (const FrameRecord& frame : run.frames)
            QVERIFY(frame.time >= frame.frame * 5ms);

        run.driver.stop();
        const std::size_t count = run.frames.size();
        QTest::qWait(30);
        QCOMPARE(run.frames.size(), count);
    }

    void anUncappedTimerLetsEventsThrough()
    {
        TimerRun run({.targetFps = 0});
        run.driver.start();
        QVERIFY(run.reaches(100));
    }

    void eventsGetATurnBetweenFramesWhoseTimerDoesNotSleep()
    {
        TimerRun run({.targetFps = 240});
        bool isPosted = false;
        int framesWithoutATurn = 0;
        run.loop.onUpdate([&](const FrameTime&) {
            // Frames that are due within a millisecond share a turn.
            std::this_thread::sleep_for(1ms);
            framesWithoutATurn += std::exchange(isPosted, true) ? 1 : 0;
            QMetaObject::invokeMethod(&run.driver, [&] { isPosted = false; }, Qt::QueuedConnection);
        });
        run.driver.start();
        QVERIFY(run.reaches(20));
        QCOMPARE(framesWithoutATurn, 0);
    }

    void aLoopThatStopsItselfLeavesNoTimerRunning()
    {
        TimerRun run({.targetFps = 500});
        run.loop.onLateUpdate([&](const FrameTime&) { run.loop.stop(); });
        run.driver.start();
        QVERIFY(run.reaches(1));
        QVERIFY(!run.driver.findChild<QTimer*>()->isActive());
    }

    void aNewTargetNeedNotWaitForTheOldDeadline()
    {
        TimerRun run({.targetFps = 0.1});
        run.driver.start();
        run.loop.setSettings({.targetFps = 500});
        run.driver.reschedule();
        QVERIFY(run.reaches(1));
        QVERIFY(run.frames.front().delta < 9s);
    }

    void aSimulatedDisplayShowsTheNaiveRule()
    {
        TimerRun run({.targetFps = 60, .limiter = LimiterKind::Naive});
        run.driver.setSimulatedRefreshRate(75);
        run.driver.start();
        QVERIFY(run.reaches(10));
        QVERIFY(run.frames[9].time > 10 * periodOf(50));
    }

    void aRestartFromUpdateLeavesOneTimer()
    {
        TimerRun run({.targetFps = 200});
        run.loop.onUpdate([&](const FrameTime&) {
            run.driver.stop();
            run.driver.start();
        });
        run.driver.start();
        QVERIFY(run.reaches(10));
        for (const FrameRecord& frame : run.frames)
            QVERIFY(frame.delta >= 5ms);
    }

    void aThrowStopsTheLoopAndIsReported()
    {
        TimerRun run({.targetFps = 500});
        run.loop.onUpdate([](const FrameTime&) { throw std::runtime_error("out of cheese"); });
        QString reason;
        connect(&run.driver, &Driver::failed, [&](const QString& text) { reason = text; });
        run.driver.start();
        QTRY_COMPARE_WITH_TIMEOUT(reason, "out of cheese", 30'000);
        QVERIFY(!run.loop.isRunning());
    }

    void oneDriverTakesOverFromAnother()
    {
        TimerRun run({.targetFps = 200});
        run.driver.start();
        QVERIFY(run.reaches(2));
        run.driver.release();

        SwapDriver swap(run.loop);
        std::vector<FrameRecord> swapped;
        connect(&swap, &Driver::frameFinished, [&](const FrameRecord& record) { swapped.push_back(record); });
        connect(
            &swap, &SwapDriver::presentRequested, &swap,
            [&] {
                swap.paint([] {});
                swap.swapped();
            },
            Qt::QueuedConnection);
        swap.start();
        QVERIFY(QTest::qWaitFor([&] { return swapped.size() >= 5; }, 30'000));
        QCOMPARE(swapped.front().frame, run.frames.back().frame + 1);
        QVERIFY(!swapped.front().events.has(FrameEvent::Start));
    }
};

STEPSCOPE_SUITE(DriversTest)
#include "tst_drivers.moc"
