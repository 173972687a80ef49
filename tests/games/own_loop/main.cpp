// Like the Godot and Unity games beside it, this prints its frame count as it goes, and gives up after
// five minutes in case its test has died.
//     test-own-loop-game [FILE-FOR-ITS-PROCESS-ID [FILE-FOR-ITS-OUTPUT]]

#include <stepscope/link.h>

#include <fstream>
#include <iostream>
#include <thread>

#include <unistd.h>

int main(int argc, char** argv)
{
    using namespace stepscope;
    using namespace std::chrono_literals;
    if (argc > 1)
        std::ofstream(argv[1]) << getpid();
    std::ofstream file;
    if (argc > 2)
        file.open(argv[2]);
    std::ostream& output = argc > 2 ? file : std::cout;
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
            output << "frames " << frame << '\n' << std::flush;
            nextPrint = now + 20ms;
        }
    }
}
