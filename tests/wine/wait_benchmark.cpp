// Loop::wait beside Sleep, each to the same deadlines, in turn. It prints a Markdown table.

#include <stepscope/loop.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <vector>

#include <windows.h>

namespace {

using namespace stepscope;
using Microseconds = std::chrono::duration<double, std::micro>;
/// Waits for the next frame.
using Wait = std::function<void()>;

Wait bySleep(double fps)
{
    return [fps, deadline = Clock::now()]() mutable {
        deadline += periodOf(fps);
        const auto left = std::chrono::round<std::chrono::milliseconds>(deadline - Clock::now());
        Sleep(static_cast<DWORD>(std::max<std::int64_t>(left.count(), 0)));
    };
}

template <WaitMode Mode>
Wait byLoop(double fps)
{
    const auto loop = std::make_shared<Loop>(LoopSettings{.targetFps = fps, .waitMode = Mode});
    loop->start();
    return [loop] { loop->frame(loop->wait()); };
}

Microseconds processorTime()
{
    std::array<FILETIME, 4> times{}; // creation, exit, kernel and user
    GetThreadTimes(GetCurrentThread(), times.data(), &times[1], &times[2], &times[3]);
    const auto ticks = [](FILETIME time) { return std::ldexp(time.dwHighDateTime, 32) + time.dwLowDateTime; };
    return Microseconds((ticks(times[2]) + ticks(times[3])) / 10);
}

struct Method {
    const char* name;
    Wait (*begin)(double fps);
    /// Of each interval, in microseconds.
    std::vector<double> errors{};
    Microseconds busy{};
    Microseconds elapsed{};

    void run(double fps)
    {
        const Wait wait = begin(fps);
        for (int frame = 0; frame < fps / 5; ++frame)
            wait();
        const Microseconds busyBefore = processorTime();
        TimePoint last = Clock::now();
        for (int frame = 0; frame < 2 * fps; ++frame) {
            wait();
            const Duration interval = Clock::now() - last;
            last += interval;
            elapsed += interval;
            errors.push_back(std::abs(Microseconds(interval - periodOf(fps)).count()));
        }
        busy += processorTime() - busyBefore;
        std::ranges::sort(errors);
    }

    [[nodiscard]] double error(std::size_t percentile) const
    {
        return errors[errors.size() * percentile / 100];
    }
};

} // namespace

int main()
{
    timeBeginPeriod(1); // as a game that uses Sleep does
    std::cout << "\n## The wait, built for Windows\n\n| FPS | Method | Median, us | p90, us | p99, us | CPU, "
                 "% | Median / Sleep "
                 "| p90 / Sleep |\n|---|---|---|---|---|---|---|---|\n"
              << std::fixed;
    for (const int fps : {30, 60, 144, 240}) {
        std::array<Method, 3> methods{{{"Sleep", bySleep},
                                       {"**Loop::wait**", byLoop<WaitMode::SleepThenSpin>},
                                       {"Loop::wait, no spin", byLoop<WaitMode::SleepOnly>}}};
        for (int repeat = 0; repeat < 3; ++repeat) {
            for (Method& method : methods)
                method.run(fps);
        }
        for (const Method& method : methods)
            std::cout << "| " << fps << " | " << method.name << std::setprecision(1) << " | "
                      << method.error(50) << " | " << method.error(90) << " | " << method.error(99) << " | "
                      << 100 * (method.busy / method.elapsed) << std::setprecision(3) << " | "
                      << method.error(50) / methods.front().error(50) << " | "
                      << method.error(90) / methods.front().error(90) << " |\n";
    }
}
