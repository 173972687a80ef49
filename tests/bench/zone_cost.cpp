#include "bench.h"
#include "loop/durations.h"
#include "sources/game/linked_game.h"

#include <stepscope/link.h>
#include <stepscope/zone.h>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <thread>

#include <malloc.h>

namespace stepscope::bench {
namespace {

using namespace std::chrono_literals;

/// A game with a loop of its own, and an inspector in the same process.
struct ZoneGame {
    ZoneGame()
    {
        while (!link.isConnected())
            std::this_thread::sleep_for(1ms);
        endFrame();
    }

    void endFrame()
    {
        const TimePoint now = Clock::now();
        link.sync({.delta = now - std::exchange(lastFrame, now), .began = now}, settings);
        ++frames;
    }

    /// Once the last frame has come.
    [[nodiscard]] Capture received()
    {
        while (std::ssize(inspector.snapshot().front()) < frames)
            std::this_thread::sleep_for(10ms);
        std::this_thread::sleep_for(50ms);
        return inspector.snapshot().front();
    }

    LinkedGame inspector{{}};
    Link link{{.address = inspector.address().toStdString()}};
    LoopSettings settings;
    TimePoint lastFrame = Clock::now();
    std::int64_t frames = 0;
};

/// The median over bursts that the link keeps up with, because a zone that is dropped costs less.
template <typename Work>
double nanosecondsEach(Work work, ZoneGame* game = nullptr)
{
    constexpr int burst = 10'000;
    std::vector<double> times;
    for (int round = 0; round < 41; ++round) {
        const TimePoint began = Clock::now();
        for (int i = 0; i < burst; ++i)
            work();
        times.push_back(toSeconds(Clock::now() - began) * 1e9 / burst);
        if (game != nullptr)
            game->endFrame();
        std::this_thread::sleep_for(5ms);
    }
    if (game != nullptr && game->received().info.lost(Loss::Dropped) > 0)
        throw std::runtime_error("the link dropped zones, so their time means nothing");
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::uint64_t cycleCounter()
{
#ifdef __x86_64__
    return __builtin_ia32_rdtsc();
#else
    return detail::readCycles();
#endif
}

void printZoneCost()
{
    const auto twoReads = [] {
        benchmark::DoNotOptimize(cycleCounter());
        benchmark::DoNotOptimize(cycleCounter());
    };
    const auto zone = [] {
        STEPSCOPE_ZONE("Zone");
        benchmark::ClobberMemory();
    };
    const auto connected = [&] {
        ZoneGame game;
        return Figures{nanosecondsEach(zone, &game)};
    };
    const std::vector<Figures> results =
        interleaved(5,
                    {[&] { return Figures{nanosecondsEach(twoReads)}; }, connected,
                     [&] { return Figures{nanosecondsEach(zone)}; }});
    printHeading("The cost of a zone", {"Work", "Time, ns", "Of two reads"});
    std::size_t row = 0;
    for (const char* work :
         {"Two reads of the cycle counter", "A zone, connected", "A zone, not connected"}) {
        fmt::print("| {} | {:.1f} | {:.2f} |\n", work, results[row][0], results[row][0] / results[0][0]);
        ++row;
    }
}

/// Two seconds at 100 FPS, with zones three deep.
void printRateRow(std::int64_t millionsASecond)
{
    constexpr std::int64_t frames = 200;
    const std::int64_t treesInFrame = millionsASecond * 10'000 / 4;
    ZoneGame game;
    const auto heapBytes = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = heapBytes();
    const TimePoint start = Clock::now();
    for (std::int64_t frame = 1; frame <= frames; ++frame) {
        for (std::int64_t tree = 0; tree < treesInFrame; ++tree) {
            STEPSCOPE_ZONE("Entity");
            {
                STEPSCOPE_ZONE("Think");
                STEPSCOPE_ZONE("Path finding");
            }
            STEPSCOPE_ZONE("Move");
        }
        std::this_thread::sleep_until(start + frame * 10ms);
        game.endFrame();
    }
    const double seconds = toSeconds(Clock::now() - start);
    const Capture capture = game.received();
    const auto stored = static_cast<double>(capture.zones.size());
    fmt::print("| {:.2f} | {} | {} | {} | {:.1f} |\n",
               static_cast<double>(frames * treesInFrame * 4) / seconds / 1e6, frames * treesInFrame * 4,
               capture.zones.size(), capture.info.lost(Loss::Dropped), (heapBytes() - before) / stored);
}

void zoneCost()
{
    printZoneCost();
    printHeading("The rate of zones that the link holds",
                 {"Millions a second", "Made", "Stored", "Dropped", "Heap bytes a stored zone"});
    for (const std::int64_t millions : {1, 2, 4, 8})
        printRateRow(millions);
}

const Benchmark zoneBenchmark("zones", zoneCost);

} // namespace
} // namespace stepscope::bench
