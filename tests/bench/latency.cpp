#include "../support/refresh_grid.h"
#include "base/median.h"
#include "bench.h"

#include <stepscope/loop.h>

#include <fmt/format.h>

#include <numeric>

namespace stepscope::bench {
namespace {

using namespace std::chrono_literals;

enum class Deadline : std::uint8_t {
    /// A refresh shows any frame that was finished before it.
    AtRefresh,
    /// The frame must be there half a refresh before, as with some compositors. The loop is not told.
    HalfBefore,
};

/// A game with 3 ms of work that waits for vsync. Returns its rate, and the mean, the median and the p99 of
/// the time from reading input to the refresh, in milliseconds.
Figures play(bool lowLatency, Deadline deadline)
{
    constexpr std::int64_t warmUpFrames = 60;
    constexpr std::int64_t frames = 600;
    test::RefreshGrid grid;
    Loop loop({.targetFps = 0, .lowLatency = lowLatency});
    TimePoint input;
    loop.onUpdate([&](const FrameTime&) {
        for (input = Clock::now(); Clock::now() < input + 3ms;) {
        }
    });
    std::vector<double> latencies;
    TimePoint first;
    TimePoint last;
    loop.start();
    for (std::int64_t frame = 1; frame <= warmUpFrames + frames; ++frame) {
        if (deadline == Deadline::AtRefresh)
            grid.ask();
        loop.frame(loop.wait());
        const TimePoint finished = Clock::now();
        if (deadline == Deadline::HalfBefore)
            grid.ask();
        for (last = grid.wait().time; last < finished; last = grid.wait().time)
            grid.ask();
        loop.presented({.frame = frame, .shown = last, .refresh = periodOf(60)});
        if (frame > warmUpFrames)
            latencies.push_back(toMs(last - input));
        else
            first = last;
    }
    return {frames / toSeconds(last - first), std::reduce(latencies.begin(), latencies.end()) / frames,
            medianOf(latencies), quantileOf(latencies, 0.99)};
}

void measureLatency()
{
    printHeading(
        "From input to the refresh, with 3 ms of work on X Present's 60 Hz grid",
        {"A frame is due", "Loop", "FPS", "Mean, ms", "Median, ms", "p99, ms", "Mean, over plain vsync's"});
    for (const Deadline deadline : {Deadline::AtRefresh, Deadline::HalfBefore}) {
        const std::vector<Figures> results =
            interleaved(3, {[=] { return play(false, deadline); }, [=] { return play(true, deadline); }});
        for (const Figures& each : results)
            fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |\n",
                       deadline == Deadline::AtRefresh ? "At the refresh" : "Half a refresh before",
                       &each == results.data() ? "Plain vsync" : "Low latency", each[0], each[1], each[2],
                       each[3], each[1] / results[0][1]);
    }
}

const Benchmark latency("latency", measureLatency);

} // namespace
} // namespace stepscope::bench
