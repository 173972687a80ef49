#include "engines/replay.h"
#include "formats/reading.h"
#include "sources/built_in/built_in_loop.h"
#include "sources/built_in/demo_game.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <thread>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

LiveConfig briskConfig()
{
    return {.settings = {.targetFps = 500, .fixedTime = 2ms}};
}

Capture framesOf(BuiltInLoop& loop)
{
    return loop.snapshot().front();
}

/// Waits until any frame so far has been one of which `holds` is true.
bool hasRunFrame(BuiltInLoop& loop, const std::function<bool(const Frame&)>& holds)
{
    bool found = false;
    return QTest::qWaitFor(
        [&] {
            const Capture capture = framesOf(loop);
            capture.forEach(capture.all(), [&](const Frame& frame) { found = found || holds(frame); });
            return found;
        },
        30'000);
}

bool hasRunAStep(BuiltInLoop& loop)
{
    return hasRunFrame(loop, [](const Frame& frame) { return frame.get(series::fixedSteps) > 0; });
}

/// Stands in for a widget whose swaps return at once.
void presentAtOnce(BuiltInLoop& loop)
{
    QObject::connect(
        &loop, &BuiltInLoop::presentRequested, &loop,
        [&loop] {
            loop.paint([] {});
            loop.swapped();
        },
        Qt::QueuedConnection);
}

} // namespace

class BuiltInLoopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsWhileItsOwnerIsBusy()
    {
        BuiltInLoop loop(briskConfig(), {});
        loop.start();
        const TimePoint giveUp = Clock::now() + 30s;
        while (framesOf(loop).size() < 20 && Clock::now() < giveUp)
            std::this_thread::sleep_for(5ms); // with no event loop
        loop.stop();
        const std::size_t count = framesOf(loop).size();
        QVERIFY(count >= 20);
        QTest::qWait(40);
        QCOMPARE(framesOf(loop).size(), count);
    }

    void endsOnceAtItsLimit_data()
    {
        QTest::addColumn<double>("fps");
        QTest::newRow("by a frame") << 500.0;
        QTest::newRow("between frames") << 0.1;
    }
    void endsOnceAtItsLimit()
    {
        QFETCH(const double, fps);
        BuiltInLoop loop({.settings = {.targetFps = fps}}, {.limit = {.time = 20ms}});
        int endings = 0;
        connect(&loop, &LiveSource::ended, [&] { ++endings; });
        loop.start();
        QTRY_VERIFY_WITH_TIMEOUT(endings > 0, 30'000);
        QTest::qWait(200);
        QCOMPARE(endings, 1);
        QVERIFY(!loop.isActive() && framesOf(loop).size() <= 10);
    }

    void aTunedRecordingReplaysAndVerifies()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("run.csv").toStdString();
        BuiltInLoop loop(briskConfig(), {.recording = {.csvPath = path}});
        presentAtOnce(loop);
        loop.start();
        loop.push({.x = 170, .y = 130});
        QVERIFY(hasRunFrame(loop, [](const Frame& frame) { return frame.inputs.ends_with("@170x130"); }));
        loop.tune({.fixedTime = 3ms, .steady = true});
        QVERIFY(hasRunFrame(loop, [](const Frame& frame) { return frame.settings.fixedTime == 3ms; }));
        loop.setPaused(true);
        loop.singleStep();
        QVERIFY(hasRunFrame(loop, [](const Frame& frame) { return frame.events.has(FrameEvent::Step); }));
        loop.setPaused(false);
        loop.resetClock();
        QVERIFY(hasRunFrame(loop, [](const Frame& frame) { return frame.events.has(FrameEvent::Reset); }));
        LiveConfig config = loop.config();
        for (const DriverKind driver : {DriverKind::Swap, DriverKind::Timer}) {
            const std::int64_t before = std::ssize(framesOf(loop));
            config.driver = driver;
            config.load.jitter += 200us;
            loop.configure(config);
            QVERIFY(hasRunFrame(loop, [&](const Frame& frame) {
                return frame.number > before && frame.settings.driver == wordFor(driver)
                    && frame.get(series::fixedSteps) > 0;
            }));
        }
        loop.finish();

        const Capture kept = framesOf(loop);
        const Capture written = readCaptureFile(path).front();
        const Capture replayed = replay(written, written.all(), {});
        QCOMPARE(written.size(), kept.size());
        QCOMPARE(written.lostFrames(written.all()), 0);
        for (std::size_t i = 0; i < kept.size(); ++i) {
            QCOMPARE(written.delta(i), kept.delta(i));
            QCOMPARE(*replayed.frame(i).get(series::fixedSteps), *kept.frame(i).get(series::fixedSteps));
        }
        const Verification verified = verify(written, 7);
        QVERIFY(!verified.firstMismatch);
        QCOMPARE(verified.scene.hash(), loop.scene().hash());
    }

    void theCsvKeepsWhatTheHistoryLetsGo()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("run.csv").toStdString();
        BuiltInLoop loop({.settings = {.targetFps = 0}},
                         {.recording = {.history = 100, .csvPath = path}, .limit = {.frames = 5000}});
        loop.start();
        QTRY_VERIFY_WITH_TIMEOUT(!loop.isActive(), 30'000);
        loop.finish();
        const Capture kept = framesOf(loop);
        QCOMPARE(kept.size(), 100U);
        QCOMPARE(kept.number(0), 4901);
        QCOMPARE(kept.info.evicted, 4900);
        QCOMPARE(readCaptureFile(path).front().size(), 5000U);
    }

    void aFullQueueLosesFramesAndCountsThem()
    {
        LiveCapture capture({});
        DemoGame game(capture);
        TimePoint now;
        game.loop().start(now);
        for (int round = 0; round < 2; ++round) {
            for (int i = 0; i < 40'000; ++i)
                game.publish(game.loop().frame(now += 1ms));
            game.drain();
        }
        capture.edit()->sourceReached(game.newestFrame());
        const Capture kept = capture.snapshot();
        QVERIFY(kept.size() < 80'000);
        QCOMPARE(kept.number(kept.size() / 2), 40'001);
        QCOMPARE(std::ssize(kept) + kept.lostFrames(kept.all()), 80'000);
    }

    void theLoadIsSpentAndAHitchIsMarked()
    {
        LiveConfig config = briskConfig();
        config.load = {.perFixedUpdate = 100us, .perUpdate = 200us, .hitch = 30ms};
        BuiltInLoop loop(config, {});
        loop.start();
        loop.hitchOnce();
        QVERIFY(hasRunFrame(loop, [](const Frame& frame) {
            return frame.tags.has(FrameTag::Hitch) && frame.get(series::updateCost) >= 30'200us;
        }));
        QVERIFY(hasRunFrame(loop, [](const Frame& frame) {
            return frame.get(series::fixedSteps) > 0
                && frame.get(series::fixedCost) >= *frame.get(series::fixedSteps) * 100us;
        }));
    }

    void theModelHoldsTheLoopBackAndIsLabelled()
    {
        LiveConfig config{
            .settings = {.targetFps = 0},
            .display = {.refreshRate = 100, .sync = SyncMode::Vsync, .queue = 3, .gpuLoad = 2ms}};
        BuiltInLoop loop(config, {});
        loop.start();
        QVERIFY(hasRunFrame(loop, [](const Frame& frame) { return frame.get(series::latency) > 25ms; }));
        config.settings.lowLatency = true;
        loop.configure(config);
        QVERIFY(hasRunFrame(loop, [](const Frame& frame) {
            return frame.get(series::lowLatency) && frame.get(series::latency) < 9ms
                && frame.get(series::latency);
        }));
        loop.stop();
        const Capture capture = framesOf(loop);
        QVERIFY(std::ssize(capture) <= capture.endTime() / 10ms + 5);
        QVERIFY(!capture.info.fact("modelled").empty());
        capture.forEachValue(series::displayed, capture.all(),
                             [](double ms) { QCOMPARE(std::remainder(ms, 10), 0); });
    }

    void aStopEndsAnEndlessFrame()
    {
        BuiltInLoop loop(briskConfig(), {});
        loop.start();
        QVERIFY(hasRunAStep(loop));
        loop.configure({.settings = {.fixedTime = 100us}, .load = {.perFixedUpdate = 1h}});
        const auto isCutShort = [&] {
            loop.start();
            QTest::qWait(50);
            loop.stop();
            const Capture capture = framesOf(loop);
            return capture.frame(capture.size() - 1).events.has(FrameEvent::CutShort);
        };
        QTRY_VERIFY_WITH_TIMEOUT(isCutShort(), 30'000);
    }

    void theSwapDriverWillNotFreezeTheWindow()
    {
        BuiltInLoop loop({.load = {.perUpdate = 1h}, .driver = DriverKind::Swap}, {});
        QString problem;
        connect(&loop, &LiveSource::problem, [&](const QString& message) { problem = message; });
        presentAtOnce(loop);
        loop.start();
        QTRY_VERIFY_WITH_TIMEOUT(!loop.isActive(), 30'000);
        VERIFY_CONTAINS(problem, "would have held the window");
    }

    void clearStartsTheSceneAfresh()
    {
        BuiltInLoop loop(briskConfig(), {});
        loop.start();
        QVERIFY(hasRunAStep(loop));
        loop.stop();
        loop.clear();
        QVERIFY(framesOf(loop).empty());
        QCOMPARE(loop.scene().hash(), Scene().hash());
        loop.start();
        QVERIFY(hasRunAStep(loop));
        QCOMPARE(framesOf(loop).number(0), 1);
    }
};

STEPSCOPE_SUITE(BuiltInLoopTest)
#include "tst_built_in_loop.moc"
