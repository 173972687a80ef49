#include "base/median.h"
#include "bench.h"
#include "loop/durations.h"

#include <QCoreApplication>

#include <fmt/format.h>

namespace stepscope::bench {
namespace {

/// Runs the test game behind `launcher`, and returns its frame times by its own clock, from frame 2 on.
std::vector<Duration> intervalsUnder(const QStringList& launcher, int frames, const QStringList& options = {})
{
    const QLatin1String program(options.contains("Vulkan") ? "/test-hook-vulkan-game" : "/test-hook-game");
    const QStringList game{QCoreApplication::applicationDirPath() + program, "intervals=1",
                           "frames=" + QString::number(frames)};
    std::vector<Duration> intervals;
    const QByteArray output =
        runProgram(launcher.front(), launcher.mid(1) + game + options).value_or(QByteArray());
    for (const QByteArray& line : output.split('\n')) {
        if (const qint64 nanoseconds = line.toLongLong(); nanoseconds > 0)
            intervals.emplace_back(nanoseconds);
    }
    return intervals;
}

QStringList hookAt(int fps)
{
    return {stepscopePath(), "attach", "--headless", "--hook", "--fps", QString::number(fps), "--"};
}

void compareCaps()
{
    printHeading("Capping an unchanged game, timed from inside it",
                 {"FPS", "Cap", "Rate error, %", "Median, us", "p90, us", "Median / MangoHud"});
    for (const int fps : {30, 60, 144}) {
        const auto errorsUnder = [fps](const QStringList& launcher) {
            constexpr int warmUp = 15;
            const std::vector<Duration> all = intervalsUnder(launcher, warmUp + std::max(fps, 45));
            return all.size() > warmUp ? pacingErrors({all.begin() + warmUp, all.end()}, fps) : Figures();
        };
        const QStringList mangoHud{"env", QStringLiteral("MANGOHUD_CONFIG=fps_limit=%1,no_display").arg(fps),
                                   "mangohud"};
        const std::vector<Figures> results =
            interleaved(3, {[&] { return errorsUnder(mangoHud); }, [&] { return errorsUnder(hookAt(fps)); }});
        for (std::size_t i = 0; i < results.size(); ++i) {
            const char* name = i == 0 ? "MangoHud" : "**The hook**";
            if (results[i].empty())
                fmt::print("| {} | {} did not run | | | | |\n", fps, name);
            else
                fmt::print(
                    "| {} | {} | {:.4f} | {:.2f} | {:.2f} | {} |\n", fps, name, results[i][0], results[i][1],
                    results[i][2],
                    i == 0 || results[0].empty() ? "" : fmt::format("{:.2f}", results[1][1] / results[0][1]));
        }
    }
}

/// Hooked and unhooked frames take turns in one process, so that both meet the same noise.
void measureHookCost()
{
    printHeading("What the hook adds to a frame",
                 {"The frame", "Unhooked frame, us", "The hook adds, us", "%"});
    for (const char* options : {"draws=1", "draws=1 side=1024", "Vulkan side=32", "draws=1000",
                                "draws=1000 uniforms=1 triangles=12"}) {
        const auto run = [words = ("alternate=1 " + QString::fromLatin1(options)).split(u' ')] {
            const std::vector<Duration> all =
                intervalsUnder(hookAt(0), words.contains("draws=1") ? 3000 : 2000, words);
            std::vector<double> unhooked;
            std::vector<double> added;
            for (std::size_t i = 100; i + 1 < all.size(); i += 2) {
                unhooked.push_back(1000 * toMs(all[i]));
                added.push_back(1000 * toMs(all[i + 1] - all[i]));
            }
            return added.empty() ? Figures() : Figures{medianOf(unhooked), medianOf(added)};
        };
        if (const Figures result = interleaved(3, {run}).front(); !result.empty())
            fmt::print("| {} | {:.0f} | {:.1f} | {:.1f} |\n", options, result[0], result[1],
                       100 * result[1] / result[0]);
    }
}

const Benchmark hookCapBenchmark("hook-cap", compareCaps);

const Benchmark hookCostBenchmark("hook-cost", measureHookCost);

} // namespace
} // namespace stepscope::bench
