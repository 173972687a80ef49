#include "../../core/clients/hook/gpu_timeline.h"
#include "../../core/clients/hook/time_split.h"
#include "loop/durations.h"
#include "support/suite.h"

namespace stepscope::test {

using namespace std::chrono_literals;
using hook::GpuTimeline;
using hook::NoGpuTime;

class GpuTimelineTest : public QObject {
    Q_OBJECT

    /// In milliseconds of its frame: when it was opened and handed over, and its two timestamps.
    struct Piece {
        double opened, handedOver, begin, end;
        std::optional<double> closed = std::nullopt;
        double running = 0;
    };

    /// A GPU whose frames are 200 ms apart.
    struct Gpu {
        GpuTimeline::Counter counter;
        double trueNanosecondsPerTick = counter.nanosecondsPerTick;
        GpuTimeline timeline{counter};
        TimePoint now{1h};

        [[nodiscard]] std::uint64_t ticksAt(TimePoint time) const
        {
            const auto ticks = static_cast<double>(time.time_since_epoch().count()) / trueNanosecondsPerTick;
            return static_cast<std::uint64_t>(ticks) & ~std::uint64_t() >> (64 - counter.bits);
        }

        /// Returns the frame's GPU time in microseconds, or -1.
        std::int64_t run(const std::vector<Piece>& pieces)
        {
            const auto at = [began = now](double ms) { return began + fromMs(ms); };
            timeline.setClock(ticksAt(now), now, now);
            now += 200ms;
            for (const Piece& piece : pieces)
                timeline.finishWork({timeline.addWork(), at(piece.opened), at(piece.handedOver),
                                     at(piece.closed.value_or(piece.handedOver)), ticksAt(at(piece.begin)),
                                     ticksAt(at(piece.end)), fromMs(piece.running)},
                                    now);
            timeline.endFrame(hook::FrameMark{1, at(0), now});
            timeline.setClock(ticksAt(now), now, now);
            const auto frames = timeline.takeFrames(now);
            return frames.empty() ? -1
                                  : std::chrono::round<std::chrono::microseconds>(frames.back().busy).count();
        }
    };

private Q_SLOTS:
    void idleTimeAndOverlapsAreNotCounted()
    {
        Gpu gpu{{.nanosecondsPerTick = 52.08}};
        QCOMPARE(gpu.run({{0, 0, 1, 5}, {50, 50, 51, 53}}), 6000);
        QCOMPARE(gpu.run({{0, 0, 3, 9}, {0, 0, 1, 5}, {0, 0, 4, 6}}), 8000);
        QCOMPARE(gpu.run({}), -1);
    }

    void aShortCounterMayWrap()
    {
        Gpu gpu{{.nanosecondsPerTick = 1, .bits = 30}};
        for (int frame = 0; frame < 20; ++frame)
            QCOMPARE(gpu.run({{0, 0, 1, 191}}), 190'000);
    }

    void aGpuThatMayHaveRunDryGivesNoTime()
    {
        Gpu gpu{};
        QCOMPARE(gpu.run({{0, 60, 1, 62}}), -1);
        QCOMPARE(gpu.run({{0, 5, 1, 61}}), 60'000);
        QCOMPARE(gpu.run({{0, 60, 61, 62}}), 1000);
    }

    void aDriverThreadThatLagsGivesNoTimeUntilItKeepsUp()
    {
        Gpu gpu{};
        const auto runWaiting = [&](const Piece& piece) {
            gpu.timeline.noteWaitForDriver({gpu.now + 2ms, gpu.now + 20ms});
            return gpu.run({piece});
        };
        const Piece fedSlowly{0, 2, 10, 21};
        QCOMPARE(gpu.run({fedSlowly}), 11'000);
        QCOMPARE(runWaiting(fedSlowly), -1);
        QCOMPARE(gpu.run({fedSlowly}), -1);
        QVERIFY(gpu.timeline.wantsClock(gpu.now + 1s));
        QCOMPARE(runWaiting(fedSlowly), -1);
        QVERIFY(!gpu.timeline.wantsClock(gpu.now + 5s));

        const Piece behindTheFrameBefore{0, 2, 20, 38};
        QCOMPARE(runWaiting(behindTheFrameBefore), 18'000);
        QCOMPARE(gpu.run({behindTheFrameBefore}), 18'000);
        QVERIFY(gpu.timeline.wantsClock(gpu.now + 1s));
    }

    void aDriverThatMayBeThreadedGivesNoTimeBeforeItIsJudged()
    {
        Gpu gpu{{.mayBeThreaded = true}};
        for (int frame = 0; frame < 30; ++frame)
            QCOMPARE(gpu.run({{0, 2, 10, 21}}), -1);
        QVERIFY(!gpu.timeline.takeProblem());
        gpu.timeline.noteWaitForDriver({gpu.now + 2ms, gpu.now + 2ms});
        QCOMPARE(gpu.run({{0, 2, 10, 21}}), 11'000);
        QCOMPARE(gpu.run({{0, 2, 10, 21}}), 11'000);
    }

    void theReasonToStopIsTrueOrMissing()
    {
        Gpu gpu{};
        QCOMPARE(gpu.timeline.reasonToStop(), NoGpuTime::NoClock);
        QCOMPARE(gpu.run({{0, 2, 10, 21}}), 11'000);
        QVERIFY(!gpu.timeline.reasonToStop());
        gpu.timeline.noteWaitForDriver({gpu.now + 2ms, gpu.now + 20ms});
        QCOMPARE(gpu.run({{0, 2, 10, 21}}), -1);
        QCOMPARE(gpu.timeline.reasonToStop(), NoGpuTime::MayHaveIdled);
    }

    void aSoftwareRendererStartsAtTheFlush()
    {
        Gpu gpu{{.startsAtHandOver = true}};
        QCOMPARE(gpu.run({{0, 10, 38, 40}}), 30'000);
        QCOMPARE(gpu.run({{0, 10, 38, 40}, {11, 12, 49, 50}}), 40'000);
        QCOMPARE(gpu.run({{0, 30, 29, 40}}), -1); // it flushed by itself
        // A slow draw that waited, one that did not flush, and one that went on to compile.
        QCOMPARE(gpu.run({{0, 2, 30, 33, 32, 2}}), 31'000);
        QCOMPARE(gpu.run({{0, 2, 34, 35, 32, 32}}), 3000);
        QCOMPARE(gpu.run({{0, 2, 3, 101, 100, 98}}), -1);
    }

    void timestampsMustAgreeWithTheClock()
    {
        Gpu early{};
        QCOMPARE(early.run({{10, 10, 5, 20}}), -1);
        QCOMPARE(early.run({{10, 10, 20, 250}}), -1);
        QCOMPARE(early.run({{10, 10, 20, 15}}), -1);
        QVERIFY(!early.timeline.takeProblem());

        Gpu fast{.counter = {}, .trueNanosecondsPerTick = 0.95};
        for (int frame = 0; frame < 30; ++frame)
            QCOMPARE(fast.run({{0, 0, 100, 110}}), -1);
        QCOMPARE(fast.timeline.takeProblem(), NoGpuTime::Disagrees);
    }

    void aResultThatNeverComesHoldsNoOtherBack()
    {
        Gpu gpu{};
        std::ignore = gpu.timeline.addWork();
        for (int frame = 0; frame < 5; ++frame)
            QCOMPARE(gpu.run({{0, 0, 1, 2}}), -1);
        QCOMPARE(gpu.run({{0, 0, 1, 2}}), 1000);
        gpu.timeline.spoilFrame(NoGpuTime::OtherWork);
        QCOMPARE(gpu.run({{0, 0, 1, 2}}), -1);
    }

    void aWaitCountsAsPresentingWhetherItSleepsOrSpins()
    {
        const auto split = [](Duration running, const hook::ThreadWork& work) {
            const hook::FrameEdge end{
                .thread = {}, .times = {.wall = 50ms, .running = running}, .disk = {}, .work = work};
            std::map<std::string, double> values;
            for (const auto& [name, value] : hook::splitTime({}, end, true))
                values[name != nullptr ? name : ""] = value;
            return std::pair(values["running_ms"], values["present_ms"]);
        };
        const auto in = [](std::uint64_t hook::ThreadWork::* calls) {
            hook::ThreadWork work;
            work.nanosecondsPerCycle = 1e6;
            work.*calls = 40;
            return work;
        };
        QCOMPARE(split(10ms, in(&hook::ThreadWork::waitCycles)), std::pair(10.0, 40.0));
        QCOMPARE(split(50ms, in(&hook::ThreadWork::waitCycles)), std::pair(10.0, 40.0));
        QCOMPARE(split(10ms, in(&hook::ThreadWork::mayWaitCycles)), std::pair(10.0, 40.0));
        QCOMPARE(split(50ms, in(&hook::ThreadWork::mayWaitCycles)), std::pair(50.0, 0.0));
        QCOMPARE(split(10ms, in(&hook::ThreadWork::drawCycles)), std::pair(10.0, 30.0));
    }
};

STEPSCOPE_SUITE(GpuTimelineTest)

} // namespace stepscope::test

#include "tst_gpu_timeline.moc"
