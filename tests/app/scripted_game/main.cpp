// A linked game whose frame times are made up, so that tests of `bench` do not depend on the machine's speed.
//     test-scripted-game MICROSECONDS [crash|hang FILE]
// Its first five frames take 100 ms, as loading does. It makes FILE, and misbehaves if that was there
// already.

#include <stepscope/link.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>
#include <vector>

namespace {

/// With no core file.
void crash()
{
#ifdef _WIN32
    std::_Exit(static_cast<int>(0xC0000005));
#else
    std::raise(SIGKILL);
#endif
}

} // namespace

int main(int argc, char** argv)
{
    using namespace std::chrono_literals;
    const std::vector<std::string> words(argv, argv + argc);
    const std::chrono::microseconds delta(std::stoi(words.at(1)));
    const bool mayMisbehave = words.size() > 3 && (words[2] == "crash" || words[2] == "hang");
    const bool misbehaves = mayMisbehave && std::filesystem::exists(words[3]);
    if (mayMisbehave)
        std::ofstream(words[3]).put('\n');

    stepscope::Link link;
    stepscope::LoopSettings settings;
    for (int tries = 0; !link.isConnected() && tries < 30'000; ++tries)
        std::this_thread::sleep_for(1ms);
    for (int frame = 0; link.isConnected(); ++frame) {
        if (!misbehaves || frame < 10)
            link.sync({.delta = frame < 5 ? 100ms : delta}, settings);
        else if (words[2] == "crash" && frame > 1000)
            crash();
        std::this_thread::sleep_for(1ms);
    }
}
