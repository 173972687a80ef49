#include "bench.h"
#include "formats/output_file.h"
#include "formats/reading.h"

#include <QDir>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <random>

namespace stepscope::bench {
namespace {

/// Three runs a build, with 2 % of noise between runs and a loss of 8 % in the middle. Returns the files.
std::vector<std::string> writeBuilds(const QDir& folder, int builds, int frames)
{
    std::mt19937 random(1); // the same runs every time
    std::normal_distribution noise(1.0, 0.02);
    std::vector<std::string> files;
    for (int build = 0; build < builds; ++build) {
        folder.mkdir(QString::number(build));
        for (int run = 0; run < 3; ++run) {
            const double speed = noise(random);
            std::string text = "frametime_ms,physics_ms,render_ms\n";
            for (int frame = 0; frame < frames; ++frame) {
                const double physics = (2 * build < builds ? 4 : 4.87) * speed * noise(random);
                const double render = 6 * speed * noise(random);
                fmt::format_to(std::back_inserter(text), "{:.4f},{:.4f},{:.4f}\n", physics + render, physics,
                               render);
            }
            writeFile(
                files.emplace_back(fmt::format("{}/{}/{}.csv", folder.path().toStdString(), build, run)),
                text);
        }
    }
    return files;
}

void trendBesideReading()
{
    printHeading("trend beside reading its files",
                 {"Builds of 3 runs", "Frames a run", "trend, s", "Reading, s", "Ratio"});
    for (const auto& [builds, frames] :
         {std::pair(1000, 1000), std::pair(1000, 6000), std::pair(10'000, 300)}) {
        const QTemporaryDir folder;
        const std::vector<std::string> files = writeBuilds(folder.path(), builds, frames);
        const auto judge = [&] {
            std::ignore = runProgram(stepscopePath(), {"trend", folder.path(), "--json"}).value();
        };
        const auto read = [&] {
            for (const std::string& file : files)
                std::ignore = readCaptureFile(file);
        };
        const std::vector<Figures> times = interleaved(
            3, {[&] { return Figures{secondsTaken(judge)}; }, [&] { return Figures{secondsTaken(read)}; }});
        fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.2f} |\n", builds, frames, times[0][0], times[1][0],
                   times[0][0] / times[1][0]);
    }
}

const Benchmark trendBenchmark("trend", trendBesideReading);

} // namespace
} // namespace stepscope::bench
