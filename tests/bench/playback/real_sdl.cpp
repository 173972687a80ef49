#include "real_sdl.h"

#include <cstdlib>
#include <ctime>
#include <optional>

#include <dlfcn.h>

namespace stepscope::playback {
namespace {

struct Delay {
    FakeMachine* machine = nullptr;
    TimePoint deadline;
    bool hasReadClock = false;
};

/// While SDL_DelayPrecise runs.
std::optional<Delay> runningDelay;

} // namespace

Contender realSdl()
{
    const char* path = std::getenv("STEPSCOPE_SDL3");
    void* library = dlopen(path != nullptr ? path : "libSDL3.so.0", RTLD_NOW);
    if (library == nullptr)
        return {};
    const auto ticks = reinterpret_cast<std::uint64_t (*)()>(dlsym(library, "SDL_GetTicksNS"));
    const auto delay = reinterpret_cast<void (*)(std::uint64_t)>(dlsym(library, "SDL_DelayPrecise"));
    if (ticks == nullptr || delay == nullptr)
        return {};
    ticks(); // its first call reads the clock more than once, which would look like a spin
    return [delay](FakeMachine& machine, TimePoint deadline) {
        runningDelay = {.machine = &machine, .deadline = deadline};
        delay(static_cast<std::uint64_t>(std::max(deadline - machine.now(), Duration::zero()).count()));
        runningDelay.reset();
    };
}

} // namespace stepscope::playback

// These two take the place of the C library's, for the whole program. Outside a delay, the clock stands at 1
// s. NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int clock_gettime(clockid_t, timespec* time) noexcept
{
    using namespace std::chrono;
    nanoseconds now = seconds(1);
    if (auto& delay = stepscope::playback::runningDelay) {
        // A second reading with no sleep between is a spin.
        if (std::exchange(delay->hasReadClock, true))
            delay->machine->spinUntil(delay->deadline);
        now += delay->machine->now().time_since_epoch();
    }
    *time = {.tv_sec = now / seconds(1), .tv_nsec = (now % seconds(1)).count()};
    return 0;
}

extern "C" int nanosleep(const timespec* length, timespec*)
{
    using namespace std::chrono;
    if (auto& delay = stepscope::playback::runningDelay) {
        delay->machine->sleepFor(seconds(length->tv_sec) + nanoseconds(length->tv_nsec));
        delay->hasReadClock = false;
    }
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
