#include "bench.h"

#include "base/median.h"
#include "loop/durations.h"

#include <stepscope/loop.h>

#include <QCoreApplication>
#include <QEventLoop>
#include <QProcess>
#include <QTimer>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <random>

namespace stepscope::bench {

std::vector<Figures> interleaved(int repeats, const std::vector<std::function<Figures()>>& contenders)
{
    std::vector<std::vector<Figures>> byFigure(contenders.size());
    for (int repeat = 0; repeat < repeats; ++repeat) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            const Figures figures = contenders[i]();
            byFigure[i].resize(figures.size());
            for (std::size_t figure = 0; figure < figures.size(); ++figure)
                byFigure[i][figure].push_back(figures[figure]);
        }
    }
    std::vector<Figures> medians(contenders.size());
    for (std::size_t i = 0; i < contenders.size(); ++i)
        std::ranges::transform(byFigure[i], std::back_inserter(medians[i]), medianOf<double>);
    return medians;
}

double secondsTaken(const std::function<void()>& work)
{
    const TimePoint began = Clock::now();
    work();
    return toSeconds(Clock::now() - began);
}

void runEventsFor(std::chrono::milliseconds length)
{
    QEventLoop events;
    QTimer::singleShot(length, Qt::PreciseTimer, &events, &QEventLoop::quit);
    events.exec();
}

double cpuSeconds(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

Figures pacingErrors(const std::vector<Duration>& intervals, double fps)
{
    std::vector<double> errors;
    errors.reserve(intervals.size());
    for (const Duration interval : intervals)
        errors.push_back(std::abs(toSeconds(interval) - 1 / fps) * 1e6);
    std::ranges::sort(errors);
    const double rate =
        static_cast<double>(intervals.size()) / toSeconds(std::reduce(intervals.begin(), intervals.end()));
    const auto percentile = [&](std::size_t percent) { return errors[(errors.size() - 1) * percent / 100]; };
    return {100 * std::abs(rate / fps - 1), percentile(50), percentile(90), percentile(99)};
}

Capture recordingOf(std::size_t frames, const std::function<void()>& onAppend)
{
    std::mt19937_64 random(1); // the same frames every time
    const auto about = [&](Duration usual) {
        return usual + Duration(random() % static_cast<std::uint64_t>(usual.count() / 4));
    };
    Loop loop({.targetFps = 144});
    TimePoint now;
    loop.start(now);
    Capture capture;
    for (std::size_t i = 0; i < frames; ++i) {
        now += i == frames / 3 ? std::chrono::seconds(1) : about(periodOf(162));
        Frame frame = Frame::of(loop.frame(now), "timer");
        for (const auto cost : series::phasesAndWait)
            frame.set(cost, about(std::chrono::microseconds(1200)));
        frame.stateHash = random();
        capture.append(frame);
        if (onAppend)
            onAppend();
    }
    return capture;
}

std::optional<QByteArray> runProgram(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit
        || process.exitCode() != 0)
        return std::nullopt;
    return process.readAllStandardOutput();
}

QString stepscopePath()
{
    return QCoreApplication::applicationDirPath() + "/stepscope";
}

void printHeading(std::string_view title, std::initializer_list<std::string_view> columns)
{
    fmt::print("\n## {}\n\n| {} |\n|", title, fmt::join(columns, " | "));
    for (std::size_t i = 0; i < columns.size(); ++i)
        fmt::print("---|");
    fmt::print("\n");
}

} // namespace stepscope::bench
