#include "display/display_model.h"
#include "replaying.h"
#include "support/suite.h"

#include <rapidcheck.h>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

struct ModelRun {
    DisplaySetup setup;
    std::vector<Passage> frames;
};

/// A loop that only the queue and its own work hold back, with random work on a random display.
ModelRun randomRun(std::optional<SyncMode> sync = std::nullopt)
{
    const auto upTo = [](int least, int most) {
        return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    };
    ModelRun run{.setup = {.sync = sync.value_or(static_cast<SyncMode>(upTo(0, 3))),
                           .refreshRate = *rc::gen::element(30.0, 59.94, 60.0, 144.0, 240.0),
                           .queue = upTo(1, limits::maxQueue)},
                 .frames = {}};
    DisplayModel model(run.setup, {});
    const int cpuUs = upTo(1, 30'000);
    const int gpuUs = upTo(0, 30'000);
    TimePoint now;
    for (std::int64_t frame = 1; frame <= 200; ++frame) {
        const TimePoint began = std::max(now, model.placeFreeAt());
        now = began + std::chrono::microseconds(upTo(1, cpuUs));
        if (const auto before = model.submit({frame, began, now, std::chrono::microseconds(upTo(0, gpuUs))}))
            run.frames.push_back(*before);
    }
    run.frames.push_back(model.newest());
    return run;
}

/// The first refresh at or after a time, found the slow way.
TimePoint refreshFrom(TimePoint time, double hertz)
{
    for (double number = 0;; ++number) {
        if (const TimePoint refresh(fromSeconds(number / hertz)); refresh >= time - 1ns)
            return refresh;
    }
}

bool isSame(TimePoint a, TimePoint b)
{
    return std::chrono::abs(a - b) <= 1ns;
}

double meanOf(const Capture& capture, SeriesId id)
{
    const FrameRange late{capture.size() / 2, capture.size()};
    return capture.total(id, late) / static_cast<double>(late.size());
}

} // namespace

class DisplayModels : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theQueueHoldsAndLittlesLawDoes()
    {
        QVERIFY(rc::check([] {
            const auto [setup, frames] = randomRun();
            // The frames in flight, counted at every moment at which that changes.
            std::map<TimePoint, int> changes;
            Duration latencies{};
            for (const Passage& frame : frames) {
                ++changes[frame.began];
                --changes[frame.left];
                latencies += frame.left - frame.began;
            }
            Duration inFlight{};
            int count = 0;
            for (TimePoint before; const auto& [time, change] : changes) {
                inFlight += count * (time - std::exchange(before, time));
                count += change;
                RC_ASSERT(count <= setup.queue);
            }
            RC_ASSERT(inFlight == latencies);
            // A loop waits only while the queue is full.
            for (std::size_t i = 1; i < frames.size(); ++i) {
                const auto isInFlight = [&](const Passage& other) {
                    return other.began < frames[i].began && other.left >= frames[i].began;
                };
                RC_ASSERT(frames[i].began == frames[i - 1].submitted
                          || std::ranges::count_if(frames, isInFlight) == setup.queue);
                RC_ASSERT(frames[i].finished
                          == std::max(frames[i].submitted, frames[i - 1].finished) + frames[i].gpuTime);
            }
        }));
    }

    void aFullQueueGivesTheQueueTimesTheFrameTime()
    {
        QVERIFY(rc::check([] {
            const int queue = *rc::gen::inRange(2, limits::maxQueue + 1);
            const SyncMode sync = *rc::gen::element(SyncMode::Off, SyncMode::Vsync, SyncMode::Vrr);
            const Duration gpu = std::chrono::milliseconds(*rc::gen::resize(100, rc::gen::inRange(4, 9)));
            const Capture capture =
                replayAll(captureOf(std::vector<Duration>(400, 2ms)),
                          {.display = {.refreshRate = 100, .sync = sync, .queue = queue, .gpuLoad = gpu}});
            const double frameMs = sync == SyncMode::Off ? toMs(gpu) : 10;
            RC_ASSERT(toMs(capture.delta(399)) == frameMs);
            RC_ASSERT(std::abs(meanOf(capture, series::latency) - queue * frameMs) < 1e-6);
        }));
    }

    void aLoopThatIsHeldBackEarlierHasOnlyItsWork()
    {
        for (const SyncMode sync : {SyncMode::Off, SyncMode::Vrr}) {
            const Capture capture =
                replayAll(captureOf(std::vector<Duration>(400, 2ms)),
                          {.overrides = {.targetFps = 97},
                           .display = {.refreshRate = 100, .sync = sync, .queue = 3, .gpuLoad = 9ms}});
            VERIFY_NEAR(meanOf(capture, series::latency), 11, 1e-6);
            VERIFY_NEAR(meanOf(capture, series::displayed), 1000.0 / 97, 1e-5);
        }
    }

    void offShowsAFrameWhenItIsReady()
    {
        QVERIFY(rc::check([] {
            for (const Passage& frame : randomRun(SyncMode::Off).frames)
                RC_ASSERT(frame.isShown && frame.left == frame.finished);
        }));
    }

    void vsyncShowsFramesInTurnOnRefreshes()
    {
        QVERIFY(rc::check([] {
            const auto [setup, frames] = randomRun(SyncMode::Vsync);
            for (TimePoint last; const Passage& frame : frames) {
                RC_ASSERT(frame.isShown);
                RC_ASSERT(
                    isSame(frame.left, refreshFrom(std::max(frame.finished, last + 1us), setup.refreshRate)));
                last = frame.left;
            }
        }));
    }

    void mailboxShowsTheNewest()
    {
        QVERIFY(rc::check([] {
            const auto [setup, frames] = randomRun(SyncMode::Mailbox);
            for (std::size_t i = 0; i + 1 < frames.size(); ++i) {
                const TimePoint refresh = refreshFrom(frames[i].finished, setup.refreshRate);
                RC_ASSERT(frames[i].isShown == (frames[i + 1].finished > refresh));
                RC_ASSERT(isSame(frames[i].left, frames[i].isShown ? refresh : frames[i + 1].finished));
            }
        }));
    }

    void variableRefreshKeepsOneRefreshBetweenFrames()
    {
        QVERIFY(rc::check([] {
            const auto [setup, frames] = randomRun(SyncMode::Vrr);
            for (std::size_t i = 1; i < frames.size(); ++i)
                RC_ASSERT(frames[i].left
                          == std::max(frames[i].finished, frames[i - 1].left + periodOf(setup.refreshRate)));
        }));
    }

    void aReplaySaysWhatIsModelledAndCanBeReplayedAgain()
    {
        const Capture first = replayAll(captureOf(std::vector<Duration>(300, 3ms)),
                                        {.display = {.refreshRate = 60, .queue = 3, .gpuLoad = 2ms}});
        VERIFY_CONTAINS(QString::fromStdString(std::string(first.info.fact("modelled"))), "latency_ms");
        QCOMPARE(first.described(series::latency).label(), "Latency to the display (modelled)");
        VERIFY_NEAR(meanOf(first, series::latency), 50, 1e-5);
        // The work and the display come from the recording, whose frame times are 16.7 ms.
        const Capture second = replayAll(first, {.overrides = {.lowLatency = true}});
        VERIFY_NEAR(meanOf(second, series::latency), 6, 0.01);
        QVERIFY(replayAll(first).described(series::displayed).isModelled);
        VERIFY_CONTAINS(
            errorOf([] { std::ignore = replayAll(captureOf({1ms}), {.display = {.sync = SyncMode::Vrr}}); }),
            "refresh rate");
    }
};

STEPSCOPE_SUITE(DisplayModels)
#include "tst_display_model.moc"
