#pragma once

#include "thread_times.h"

#include <stepscope/zone.h>

#include <algorithm>
#include <limits>

// How a graphics call is timed, whichever API it belongs to.
namespace stepscope::hook {

/// What one thread has done so far.
struct ThreadWork {
    /// Drivers and translation layers call hooked functions from within others. Only the outermost counts.
    bool isInCall = false;
    std::int64_t drawCalls = 0;
    std::uint64_t drawCycles = 0;
    std::uint64_t gpuWaitCycles = 0;
    ThreadTimes presenting;
    /// Held back by the cap, and the part of that in which it waited for a core past the deadline.
    ThreadTimes capped;
    Duration lateWakeUp{};

    /// These two are known once the thread has ended a frame.
    double nanosecondsPerCycle = 0;
    std::uint64_t slowDrawCycles = std::numeric_limits<std::uint64_t>::max();

    void calibrate(Duration time, std::uint64_t cycles)
    {
        constexpr double slowDrawNanoseconds = 500'000;
        if (cycles == 0 || time <= Duration::zero())
            return;
        nanosecondsPerCycle = static_cast<double>(time.count()) / static_cast<double>(cycles);
        slowDrawCycles =
            static_cast<std::uint64_t>(std::min(slowDrawNanoseconds / nanosecondsPerCycle, 1e18));
    }

    [[nodiscard]] Duration lengthOf(std::uint64_t cycles) const
    {
        return Duration(static_cast<Duration::rep>(static_cast<double>(cycles) * nanosecondsPerCycle));
    }
};

[[gnu::tls_model("initial-exec")]] inline constinit thread_local ThreadWork threadWork;

[[nodiscard]] inline std::uint64_t readCycles()
{
#ifdef __x86_64__
    return __builtin_ia32_rdtsc();
#else
    return static_cast<std::uint64_t>(Clock::now().time_since_epoch().count());
#endif
}

class OutermostCall {
public:
    OutermostCall() { threadWork.isInCall = true; }
    ~OutermostCall() { threadWork.isInCall = false; }
    OutermostCall(const OutermostCall&) = delete;
    OutermostCall& operator=(const OutermostCall&) = delete;
};

template <ZoneCategory kind>
class SummedCall {
public:
    explicit SummedCall(const char* zoneName) : m_zoneName(zoneName) {}
    SummedCall(const SummedCall&) = delete;
    SummedCall& operator=(const SummedCall&) = delete;

    ~SummedCall()
    {
        const std::uint64_t ended = readCycles();
        const std::uint64_t cycles = ended > m_began ? ended - m_began : 0; // cores may disagree
        if constexpr (kind == ZoneCategory::Wait) {
            threadWork.gpuWaitCycles += cycles;
        } else {
            ++threadWork.drawCalls;
            threadWork.drawCycles += cycles;
            if (cycles > threadWork.slowDrawCycles) [[unlikely]]
                reportZone(m_zoneName, Clock::now() - threadWork.lengthOf(cycles),
                           threadWork.lengthOf(cycles));
        }
    }

private:
    const char* m_zoneName;
    std::uint64_t m_began = readCycles();
};

/// Each shader or upload call is a zone. There are thousands of draws, so they are summed, and only a slow
/// one is a zone. A wait for the GPU or the display counts as presenting. `zoneName` must be a literal. It is
/// inlined so that a stack sample finds the wrapper, whose symbol names the call.
template <ZoneCategory kind, typename Function, typename... Arguments>
[[gnu::always_inline]] inline auto timeCall(const char* zoneName, Function function, Arguments... arguments)
{
    if (threadWork.isInCall)
        return function(arguments...);
    const OutermostCall outermost;
    using Timer = std::conditional_t<kind == ZoneCategory::Shader || kind == ZoneCategory::Upload,
                                     detail::LiteralZone, SummedCall<kind>>;
    const Timer timer(zoneName);
    return function(arguments...);
}

} // namespace stepscope::hook
