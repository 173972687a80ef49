#include "bench.h"
#include "ui/profile/flame_graph.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <fmt/format.h>

#include <random>

#include <sys/resource.h>

namespace stepscope::bench {
namespace {

double childrensSeconds()
{
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec)
        + static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

/// The game's own seconds for a fixed amount of work, the processor seconds of all else, and the file's size.
Figures costUnder(const QString& script)
{
    const QTemporaryDir folder;
    const QString file = folder.filePath("out");
    const QString game = QCoreApplication::applicationDirPath() + "/test-profiled-game";
    const double before = childrensSeconds();
    const auto output =
        runProgram("sh", {"-c", script, "sh", file, stepscopePath(), game, "fixed=24000000", "frames=600"});
    const double all = childrensSeconds() - before;
    const auto times =
        QRegularExpression(R"(took (\d+) ns, and (\d+) ns)").match(QString::fromUtf8(output.value_or("")));
    if (!times.hasMatch())
        return {};
    return {times.captured(1).toDouble() / 1e9, all - times.captured(2).toDouble() / 1e9,
            static_cast<double>(QFileInfo(file).size())};
}

void compareWithPerf()
{
    const std::array<std::pair<const char*, QString>, 4> contenders{
        {{"Nothing", R"(shift 2; "$@")"},
         {"`--hook`", R"(f=$1 s=$2; shift 2; "$s" attach --headless --hook --trace "$f" -- "$@")"},
         {"**`--stacks`**", R"(f=$1 s=$2; shift 2; "$s" attach --headless --stacks --trace "$f" -- "$@")"},
         {"`perf record` and `perf script`",
          R"(f=$1; shift 2; perf record -q -N -e cpu-clock -F 1000 --call-graph dwarf -o "$f" -- "$@" &&)"
          R"( perf script --no-inline -i "$f" >/dev/null)"}}};
    std::vector<std::function<Figures()>> runs;
    runs.reserve(contenders.size());
    for (const auto& contender : contenders)
        runs.emplace_back([&contender] { return costUnder(contender.second); });
    const std::vector<Figures> results = interleaved(9, runs);
    printHeading(
        "Profiling one busy thread, 35 calls deep, 1,000 times a second",
        {"Under", "The game's time, s", "Slowdown, %", "The profiler's share of a core, %", "File, MB"});
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (results[i].empty() || results[0].empty())
            fmt::print("| {} did not run | | | | |\n", contenders.at(i).first);
        else
            fmt::print("| {} | {:.2f} | {:.1f} | {:.1f} | {:.2f} |\n", contenders.at(i).first, results[i][0],
                       100 * (results[i][0] / results[0][0] - 1), 100 * results[i][1] / results[i][0],
                       results[i][2] / 1e6);
    }
}

/// Random walks down a tree of calls 20 deep, in which each function has a few callees of falling weight.
Capture captureWithSamples(std::int64_t count)
{
    constexpr Duration period = std::chrono::milliseconds(1);
    constexpr int depth = 20;
    constexpr std::uint32_t functions = 5000;
    Capture capture;
    StackSamples& samples = capture.samples;
    samples.period = period;
    samples.threads.push_back({"Main thread"});
    for (std::uint32_t id = 0; id < functions; ++id)
        samples.tables.functions.append({fmt::format("World::function{}", id), "game"});
    std::map<std::pair<StackId, std::uint32_t>, StackId> callees;
    std::minstd_rand chance;
    std::geometric_distribution<std::uint32_t> branch(0.9);
    for (std::int64_t index = 1; index <= count; ++index) {
        StackId stack = noStack;
        for (int level = 0; level < depth; ++level) {
            const auto [callee, isNew] =
                callees.try_emplace({stack, branch(chance)}, static_cast<StackId>(callees.size()));
            if (isNew)
                samples.tables.stacks.append({static_cast<FunctionId>(chance() % functions), stack});
            stack = callee->second;
        }
        samples.append({{}, (index - 1) * period, {{index * period, stack, noThread, ThreadState::Running}}});
        if (index % 16 == 0)
            capture.append({.number = index / 16, .time = index * period, .delta = 16 * period});
    }
    return capture;
}

void redrawFlames()
{
    std::array<FlameGraph, 2> graphs;
    const std::array<std::int64_t, 2> counts{10'000, 10'000'000};
    std::vector<std::function<Figures()>> redraws;
    for (std::size_t i = 0; i < graphs.size(); ++i) {
        const Capture capture = captureWithSamples(counts.at(i));
        std::shared_ptr<const Profile> profile;
        const double building = secondsTaken([&] {
            profile =
                std::make_shared<const Profile>(profileOf(capture, ProfileOf::FrameTime, {{capture.all()}}));
        });
        FlameGraph& graph = graphs.at(i);
        graph.resize(1200, 600);
        graph.show();
        graph.setProfile(profile);
        redraws.emplace_back([&graph, building, nodes = static_cast<double>(profile->nodes.size())] {
            return Figures{1000 * secondsTaken([&] {
                               graph.zoomTo(0);
                               std::ignore = graph.grab();
                           }),
                           nodes, building};
        });
    }
    const std::vector<Figures> results = interleaved(25, redraws);
    printHeading("Laying out and drawing a flame graph, 1200 px wide",
                 {"Samples", "Calls in the tree", "Built once, s", "Redraw, ms", "Ratio"});
    for (std::size_t i = 0; i < results.size(); ++i)
        fmt::print("| {} | {} | {:.2f} | {:.1f} | {:.2f} |\n", counts.at(i), results[i][1], results[i][2],
                   results[i][0], results[i][0] / results[0][0]);
}

const Benchmark profilerBenchmark("profiler", compareWithPerf);

const Benchmark flamesBenchmark("redraw-flames", redrawFlames);

} // namespace
} // namespace stepscope::bench
