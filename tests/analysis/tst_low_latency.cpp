#include "display/display_model.h"
#include "replaying.h"
#include "support/suite.h"

#include <numeric>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

struct Load {
    Duration cpu{};
    Duration gpu{};
};

struct LateRun {
    DisplaySetup display{.sync = SyncMode::Vsync, .refreshRate = 60, .queue = 3};
    LoopSettings settings{.targetFps = 0, .lowLatency = true};
    std::function<Load(std::int64_t frame)> load;
    /// What the game leaves out of its reports.
    std::function<void(Presentation&)> blur = [](Presentation&) {};
    std::int64_t frames = 3000;

    /// The library's own loop, on a fake clock, in front of the model.
    [[nodiscard]] std::vector<Passage> run() const
    {
        Loop loop(settings);
        DisplayModel model(display, {});
        TimePoint now;
        loop.start(now);
        std::vector<Passage> passages;
        for (std::int64_t frame = 1; frame <= frames; ++frame) {
            const TimePoint began = std::max(now, loop.deadline());
            loop.frame(began);
            const Load work = load(frame);
            if (const auto before = model.submit({frame, began, began + work.cpu, work.gpu}))
                passages.push_back(*before);
            now = std::max(began + work.cpu, model.placeFreeAt());
            while (auto report = model.nextReport(now)) {
                blur(*report);
                loop.presented(*report);
            }
        }
        return passages;
    }
};

struct Result {
    double fps = 0;
    double meanMs = 0;
    double worstMs = 0;
    /// The share of refreshes, or of every `refreshes`, that showed no new frame.
    double missed = 0;
};

Result resultOf(std::span<const Passage> all, TimePoint from = TimePoint(1s), double expectedFps = 60)
{
    const auto frames = std::span(std::ranges::lower_bound(all, from, {}, &Passage::began), all.end());
    Result result{.fps = static_cast<double>(frames.size() - 1)
                      / toSeconds(frames.back().left - frames.front().left)};
    for (const Passage& frame : frames) {
        result.meanMs += toMs(frame.left - frame.began) / static_cast<double>(frames.size());
        result.worstMs = std::max(result.worstMs, toMs(frame.left - frame.began));
    }
    result.missed = 1 - result.fps / expectedFps;
    return result;
}

std::function<Load(std::int64_t)> steady(Duration cpu, Duration gpu)
{
    return [=](std::int64_t) { return Load{cpu, gpu}; };
}

enum class Noise : std::uint8_t { Uniform, Normal };

/// Within a fifth either way, or with a standard deviation of a fifth.
std::function<Load(std::int64_t)> noisy(Duration cpu, Duration gpu, Noise noise)
{
    return [=, random = std::mt19937(7)](std::int64_t) mutable {
        const auto factor = [&] {
            const auto unit = [&] {
                return static_cast<double>(random()) / static_cast<double>(std::mt19937::max());
            };
            double sum = -6;
            for (int i = 0; i < 12; ++i)
                sum += unit();
            return std::max(1 + 0.2 * (noise == Noise::Normal ? sum : 2 * unit() - 1), 0.0);
        };
        return Load{partOf(cpu, factor()), partOf(gpu, factor())};
    };
}

} // namespace

class LowLatency : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSteadyLoadHasItsWorkAndTwoMilliseconds()
    {
        for (const SyncMode sync : {SyncMode::Vsync, SyncMode::Mailbox, SyncMode::Vrr, SyncMode::Off}) {
            for (const double hertz : {30.0, 59.94, 144.0, 240.0}) {
                for (const int queue : {2, 3, 8}) {
                    for (const auto& [cpu, gpu] : {std::pair(0.1, 0.0), {0.2, 0.3}, {0.1, 0.9}, {0.8, 0.7}}) {
                        const Load load{partOf(periodOf(hertz), cpu), partOf(periodOf(hertz), gpu)};
                        const Result result = resultOf(
                            LateRun{.display = {sync, hertz, queue}, .load = steady(load.cpu, load.gpu)}
                                .run());
                        const double fps = sync == SyncMode::Off ? hertz / std::max(cpu, gpu) : hertz;
                        QVERIFY2(result.worstMs <= toMs(load.cpu + load.gpu + 2ms)
                                     && result.fps > 0.999 * fps,
                                 qPrintable(QString("%1 %2 Hz, queue %3, %4 + %5: %6 ms at %7 FPS")
                                                .arg(static_cast<int>(sync))
                                                .arg(hertz)
                                                .arg(queue)
                                                .arg(cpu)
                                                .arg(gpu)
                                                .arg(result.worstMs)
                                                .arg(result.fps)));
                    }
                }
            }
        }
    }

    void noiseCostsUnderOneRefreshInAHundred()
    {
        for (const Noise noise : {Noise::Uniform, Noise::Normal}) {
            for (const double hertz : {30, 60, 144}) {
                for (const auto& [cpu, gpu] :
                     {std::pair(0.2, 0.0), {0.2, 0.3}, {0.6, 0.0}, {0.1, 0.7}, {0.6, 0.6}}) {
                    const Duration period = periodOf(hertz);
                    const Result result =
                        resultOf(LateRun{.display = {SyncMode::Vsync, hertz, 3},
                                         .load = noisy(partOf(period, cpu), partOf(period, gpu), noise),
                                         .frames = 10'000}
                                     .run(),
                                 TimePoint(1s), hertz);
                    QVERIFY2(result.missed < 0.01 && result.meanMs < 1.8 * (cpu + gpu) * toMs(period) + 2,
                             qPrintable(QString("%1 Hz, %2 + %3: %4 missed, %5 ms")
                                            .arg(hertz)
                                            .arg(cpu)
                                            .arg(gpu)
                                            .arg(result.missed)
                                            .arg(result.meanMs)));
                }
            }
        }
    }

    void aBusyGpuKeepsItsRateWithNoQueue()
    {
        for (const SyncMode sync : {SyncMode::Off, SyncMode::Vrr, SyncMode::Vsync, SyncMode::Mailbox}) {
            for (const Noise noise : {Noise::Uniform, Noise::Normal}) {
                for (const Duration cpu : {2ms, 12ms}) {
                    LateRun late{.display = {sync, 60, 4}, .load = noisy(cpu, 25ms, noise), .frames = 5000};
                    LateRun plain = late;
                    plain.settings.lowLatency = false;
                    const Result with = resultOf(late.run());
                    const Result without = resultOf(plain.run());
                    QVERIFY2(with.fps >= 0.97 * without.fps && with.meanMs < 0.65 * without.meanMs,
                             qPrintable(QString("%1: %2 of %3 FPS, %4 ms")
                                            .arg(static_cast<int>(sync))
                                            .arg(with.fps)
                                            .arg(without.fps)
                                            .arg(with.meanMs)));
                }
            }
        }
    }

    void itBacksOffAtOnceAndCreepsBack()
    {
        const auto frames = LateRun{.load = [](std::int64_t frame) {
                                return Load{2ms, frame >= 600 && frame < 1200 ? 10ms : 1ms};
                            }}.run();
        const auto missesIn = [&](std::size_t from, std::size_t to) {
            return std::ranges::count_if(std::span(frames).subspan(from, to - from),
                                         [](const Passage& frame) { return frame.sinceShown > 20ms; });
        };
        QCOMPARE(missesIn(10, 590), 0);
        QCOMPARE(missesIn(590, 2900), 1);
        QVERIFY(resultOf(std::span(frames).first(1190), frames[700].began).worstMs <= 14);
        QVERIFY(resultOf(frames, frames[1300].began).worstMs <= 5);
    }

    void aLoneHitchIsNoReasonToStartEarly()
    {
        const auto frames =
            LateRun{.load = [](std::int64_t frame) { return Load{frame == 600 ? 100ms : 3ms, 1ms}; },
                    .frames = 700}
                .run();
        QVERIFY(resultOf(frames, frames[625].began).worstMs <= 6);
    }

    void missesTeachWhatTheReportsLeaveOut()
    {
        for (const Duration hidden : {3ms, 8ms, 13ms}) {
            const Result result =
                resultOf(LateRun{.load = steady(2ms, hidden),
                                 .blur = [](Presentation& report) { report.finished.reset(); },
                                 .frames = 10'000}
                             .run(),
                         TimePoint(1s));
            QVERIFY2(result.missed < 0.002 && result.meanMs < toMs(hidden + 4ms),
                     qPrintable(QString("%1 missed, %2 ms").arg(result.missed).arg(result.meanMs)));
        }
    }

    void lateReportsOfARefreshCauseNoMiss()
    {
        const auto jitter = [random = std::mt19937(3)](Presentation& report) mutable {
            *report.shown += random() % 50 == 0 ? 5000us : std::chrono::microseconds(random() % 400);
        };
        const Result result = resultOf(LateRun{.load = steady(3ms, 0ms), .blur = jitter}.run());
        QVERIFY(result.missed < 0.001 && result.meanMs < 5);
    }

    void theTargetFpsStillHolds()
    {
        for (const auto& [cap, fps] : {std::pair(30.0, 29.97), {60, 59.94}, {45, 45}, {200, 59.94}}) {
            const auto frames = LateRun{.display = {SyncMode::Vsync, 59.94, 3},
                                        .settings = {.targetFps = cap, .lowLatency = true},
                                        .load = noisy(3ms, 3ms, Noise::Uniform)}
                                    .run();
            VERIFY_NEAR(resultOf(frames).fps, fps, 0.05);
            QVERIFY(resultOf(frames).meanMs < 10);
        }
    }

    void withoutReportsOrWithImpossibleOnesItChangesNothing()
    {
        Loop loop({.targetFps = 100, .lowLatency = true});
        loop.start({});
        for (std::int64_t frame = 1; frame <= 50; ++frame) {
            QCOMPARE(loop.deadline(), TimePoint(frame * 10ms));
            QVERIFY(!loop.frame(loop.deadline()).presented);
            loop.presented({.frame = frame + 1, .finished = TimePoint(1h)});
            loop.presented({.frame = frame, .finished = TimePoint::max()});
            loop.presented({.frame = frame, .shown = TimePoint::min(), .refresh = Duration::max()});
        }
        loop.presented({.frame = 50, .shown = TimePoint(507ms)});
        QCOMPARE(loop.frame(TimePoint(510ms)).presented.value().latency, 7ms);
    }
};

STEPSCOPE_SUITE(LowLatency)
#include "tst_low_latency.moc"
