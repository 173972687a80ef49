#pragma once

#include "model/capture.h"

#include <QStringList>

#include <ctime>
#include <functional>

namespace stepscope::bench {

/// Adds a benchmark, which prints Markdown tables, to those that can be run. Define one at namespace scope.
struct Benchmark {
    Benchmark(const char* name, void (*run)()) noexcept;
};

/// Some figures from one run. Empty if the contender is not installed.
using Figures = std::vector<double>;

/// Runs every contender in turn, `repeats` times over, and returns the median of each one's figures.
[[nodiscard]] std::vector<Figures> interleaved(int repeats,
                                               const std::vector<std::function<Figures()>>& contenders);

[[nodiscard]] double secondsTaken(const std::function<void()>& work);
void runEventsFor(std::chrono::milliseconds length);
[[nodiscard]] double cpuSeconds(clockid_t clock);

/// The mean rate's error in percent, and the median, p90 and p99 of the intervals' errors in microseconds.
[[nodiscard]] Figures pacingErrors(const std::vector<Duration>& intervals, double fps);

/// Every column as the built-in loop fills it, at 144 FPS with noise and one spike of a second.
/// `onAppend` is called after each frame.
[[nodiscard]] Capture recordingOf(std::size_t frames, const std::function<void()>& onAppend = {});

/// Its standard output. Empty if it failed.
[[nodiscard]] std::optional<QByteArray> runProgram(const QString& program, const QStringList& arguments);
[[nodiscard]] QString stepscopePath();

void printHeading(std::string_view title, std::initializer_list<std::string_view> columns);

} // namespace stepscope::bench
