#include "bench.h"

#include <QCoreApplication>

#include <fmt/format.h>

namespace stepscope::bench {
namespace {

void lateWakeUps()
{
    const auto rows = runProgram(QCoreApplication::applicationDirPath() + "/stepscope-bench-playback", {});
    if (!rows)
        throw std::runtime_error("the playback failed: run stepscope-bench-playback to see why");
    printHeading("Late wake-ups, played on a fake clock",
                 {"Wake-ups", "FPS", "Method", "Median, us", "p90, us", "p99, us", "CPU, %", "Median / SDL",
                  "p90 / SDL", "p99 / SDL", "CPU / SDL"});
    fmt::print("{}", rows->toStdString());
}

const Benchmark lateWakeUpsBenchmark("late-wakeups", lateWakeUps);

} // namespace
} // namespace stepscope::bench
