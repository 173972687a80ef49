#include "bench.h"
#include "loop/durations.h"
#include "sources/game/linked_game.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QCoreApplication>
#include <QProcess>

#include <fmt/format.h>

namespace stepscope::bench {
namespace {

using namespace std::chrono_literals;

/// STEPSCOPE_BENCH_GAME may name another game, with its arguments.
GameOptions sampledGame()
{
    const QStringList named = QProcess::splitCommand(qEnvironmentVariable("STEPSCOPE_BENCH_GAME"));
    const QStringList own{QCoreApplication::applicationDirPath() + "/test-profiled-game", "cause=lock"};
    return {.command = named.isEmpty() ? own : named,
            .settings = {.targetFps = 60},
            .divertsOutput = true,
            .hook = true,
            .stacks = true};
}

/// This process's percentage of a core, and the longest that an event had to wait, in milliseconds.
Figures watchEvents()
{
    constexpr auto period = 20ms;
    Duration longest{};
    TimePoint last = Clock::now();
    QTimer probe;
    probe.setTimerType(Qt::PreciseTimer);
    probe.callOnTimeout([&] {
        const TimePoint before = std::exchange(last, Clock::now());
        longest = std::max(longest, last - before);
    });
    probe.start(period);
    const double before = cpuSeconds(CLOCK_PROCESS_CPUTIME_ID);
    const double seconds = secondsTaken([] { runEventsFor(20s); });
    return {100 * (cpuSeconds(CLOCK_PROCESS_CPUTIME_ID) - before) / seconds, toMs(longest)};
}

Figures withoutWindow()
{
    LinkedGame game(sampledGame());
    runEventsFor(5s);
    Figures figures = watchEvents();
    game.endGame();
    game.finish();
    return figures;
}

Figures onProfilePage()
{
    MainWindow window({});
    window.show();
    window.begin({.game = sampledGame()});
    runEventsFor(3s);
    const QList<QAction*> actions = window.findChildren<QAction*>();
    const auto profile = std::ranges::find(actions, QStringLiteral("Profile"), &QAction::text);
    if (profile == actions.end() || window.session().capture().samples.empty())
        throw std::runtime_error("the game gave no stack samples");
    (*profile)->trigger();
    runEventsFor(2s);
    Figures figures = watchEvents();
    window.finish(MainWindow::Ending::Scripted);
    return figures;
}

void liveProfile()
{
    const std::vector<Figures> results = interleaved(3, {withoutWindow, onProfilePage});
    printHeading("A hooked game at 60 FPS with stacks on, for 20 s",
                 {"Stepscope", "Share of a core, %", "Beyond the sampler's, %",
                  "Longest gap between events 20 ms apart, ms"});
    fmt::print("| With no window | {:.1f} | | {:.0f} |\n", results[0][0], results[0][1]);
    fmt::print("| On the Profile page | {:.1f} | {:.1f} | {:.0f} |\n", results[1][0],
               results[1][0] - results[0][0], results[1][1]);
}

const Benchmark liveProfileBenchmark("live-profile", liveProfile);

} // namespace
} // namespace stepscope::bench
