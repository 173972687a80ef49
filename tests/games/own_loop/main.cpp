// Like the Godot and Unity games beside it, this prints its frame count as it goes, and gives up after
// five minutes in case its test has died.

#include <stepscope/link.h>

#include <iostream>
#include <thread>

int main()
{
    using namespace stepscope;
    using namespace std::chrono_literals;
    Link link({.name = "Own loop"});
    if (!link.problem().empty())
        std::cerr << link.problem() << '\n';

    LoopSettings settings;
    const TimePoint start = Clock::now();
    TimePoint last = start;
    TimePoint nextPrint = start;
    Duration remainder{};
    for (std::int64_t frame = 1; last < start + 5min; ++frame) {
        std::this_thread::sleep_until(last + (settings.targetFps > 0 ? periodOf(settings.targetFps) : 0ns));
        const TimePoint now = Clock::now();
        remainder += now - last;
        const std::int64_t steps = remainder / settings.fixedTime;
        remainder %= settings.fixedTime;
        link.sync({.delta = now - last, .fixedSteps = steps}, settings);
        last = now;
        if (now >= nextPrint) {
            std::cout << "frames " << frame << '\n' << std::flush;
            nextPrint = now + 20ms;
        }
    }
}
