// Prints the rows of the late-wakeups benchmark.

#include "loop/durations.h"
#include "real_sdl.h"

#include <fmt/format.h>

#include <tuple>

namespace stepscope::playback {
namespace {

using namespace std::chrono_literals;

void compare(const WakeUps& wakeUps, double fps, const Contender& installedSdl)
{
    const auto scoreOf = [&](const Contender& contender) { return play(contender, wakeUps, fps, 10min, 1); };
    const Score sdl = scoreOf(installedSdl ? installedSdl : sdlModel());
    const auto printRow = [&](std::string_view method, const Score& own) {
        // An error under a microsecond counts as one.
        const auto ratio = [&](Duration Score::* error) {
            return fractionOf(std::max<Duration>(own.*error, 1us), std::max<Duration>(sdl.*error, 1us));
        };
        fmt::print("| {} | {} | {} | {} | {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |\n",
                   wakeUps.name, fps, method, own.median / 1us, own.p90 / 1us, own.p99 / 1us,
                   100 * own.shareOfCore, ratio(&Score::median), ratio(&Score::p90), ratio(&Score::p99),
                   own.shareOfCore / sdl.shareOfCore);
    };
    printRow(installedSdl ? "SDL_DelayPrecise" : "A model of SDL, which is not installed", sdl);
    if (const Score model = scoreOf(sdlModel()); model != sdl)
        printRow("The tests' model of SDL, which differs", model);
    printRow("**Loop::wait**", scoreOf(loopWait()));
    printRow("**TimerDriver**", scoreOf(timerDriver()));
}

} // namespace
} // namespace stepscope::playback

int main()
try {
    using namespace stepscope::playback;
    const Contender sdl = realSdl();
    std::vector<WakeUps> all = spells();
    all.insert(all.begin(), recorded("quiet"));
    for (const WakeUps& wakeUps : all) {
        for (const double fps : {30, 60, 144, 240})
            compare(wakeUps, fps, sdl);
    }
    return 0;
} catch (const std::exception& error) {
    std::ignore = std::fputs(error.what(), stderr);
    std::ignore = std::fputc('\n', stderr);
    return 2;
}
