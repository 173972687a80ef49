#pragma once

#include "loop/cycle_counter.h"
#include "thread_times.h"

#include <stepscope/zone.h>

#include <algorithm>
#include <limits>
#include <tuple>

// How a graphics call is timed, whichever API it belongs to.
namespace stepscope::hook {

/// What one thread has done so far.
struct ThreadWork {
    /// Drivers and translation layers call hooked functions from within others. Only the outermost counts.
    bool isInCall = false;
    std::int64_t drawCalls = 0;
    std::uint64_t drawCycles = 0;
    /// The part of them in calls that took far longer than their size accounts for.
    std::uint64_t drawStallCycles = 0;
    /// In calls that do nothing but wait for the GPU or the display, and in those that work and may wait.
    std::uint64_t waitCycles = 0;
    std::uint64_t mayWaitCycles = 0;
    ThreadTimes presenting;
    /// Held back by the cap, and the part of that in which it waited for a core past the deadline.
    ThreadTimes capped;
    Duration lateWakeUp{};
    /// In our own calls that wait for a driver's thread.
    Duration ownWait{};

    /// These two are known once the thread has presented.
    double nanosecondsPerCycle = 0;
    std::uint64_t slowCallCycles = std::numeric_limits<std::uint64_t>::max();

    void calibrate(Duration time, std::uint64_t cycles)
    {
        constexpr double slowCallNanoseconds = 500'000;
        if (cycles == 0 || time <= Duration::zero())
            return;
        nanosecondsPerCycle = static_cast<double>(time.count()) / static_cast<double>(cycles);
        slowCallCycles =
            static_cast<std::uint64_t>(std::min(slowCallNanoseconds / nanosecondsPerCycle, 1e18));
    }

    [[nodiscard]] Duration lengthOf(std::uint64_t cycles) const
    {
        return Duration(static_cast<Duration::rep>(static_cast<double>(cycles) * nanosecondsPerCycle));
    }
};

[[gnu::tls_model("initial-exec")]] inline constinit thread_local ThreadWork threadWork;

[[nodiscard]] inline std::uint64_t cyclesSince(std::uint64_t began)
{
    const std::uint64_t ended = readCycleCounter();
    return ended > began ? ended - began : 0; // cores may disagree
}

class OutermostCall {
public:
    OutermostCall() { threadWork.isInCall = true; }
    ~OutermostCall() { threadWork.isInCall = false; }
    OutermostCall(const OutermostCall&) = delete;
    OutermostCall& operator=(const OutermostCall&) = delete;
};

/// Adds a call that has just ended to one of the thread's sums. There are thousands of these, so only a slow
/// one is a zone.
inline void addCall(std::uint64_t& sum, const char* zoneName, std::uint64_t cycles)
{
    sum += cycles;
    if (cycles > threadWork.slowCallCycles) [[unlikely]]
        reportZone(zoneName, Clock::now() - threadWork.lengthOf(cycles), threadWork.lengthOf(cycles));
}

// A timer lives around a call. It is made from its zone's name, which is a literal, and may take the call's
// arguments too.

template <std::uint64_t ThreadWork::* sum>
class SummedCall {
public:
    explicit SummedCall(const char* zoneName) : m_zoneName(zoneName) {}
    ~SummedCall() { addCall(threadWork.*sum, m_zoneName, cyclesSince(m_began)); }
    SummedCall(const SummedCall&) = delete;
    SummedCall& operator=(const SummedCall&) = delete;

private:
    const char* m_zoneName;
    std::uint64_t m_began = readCycleCounter();
};

/// Every call is a zone.
class ZonedCall : detail::LiteralZone {
public:
    explicit ZonedCall(const char* zoneName) : LiteralZone(zoneName) {}
};

/// One way to measure calls. Their zones are named by its category.
template <ZoneCategory kind, typename Timer>
struct Timed {
    static constexpr ZoneCategory category = kind;

    /// It is inlined so that a stack sample finds the wrapper, whose symbol names the call.
    [[gnu::always_inline]] static auto call(const char* zoneName, auto real, auto... arguments)
    {
        if (threadWork.isInCall)
            return real(arguments...);
        const OutermostCall outermost;
        const Timer timer = [&] {
            if constexpr (std::is_constructible_v<Timer, const char*>)
                return Timer(zoneName);
            else
                return Timer(zoneName, std::tuple(arguments...));
        }();
        return real(arguments...);
    }
};

using Upload = Timed<ZoneCategory::Upload, ZonedCall>;
/// A wait for the GPU or the display counts as presenting.
using Wait = Timed<ZoneCategory::Present, SummedCall<&ThreadWork::waitCycles>>;

/// As "Shader: glLinkProgram".
template <std::size_t size>
consteval auto zoneNameOf(ZoneCategory category, const char (&function)[size]) // NOLINT(*-avoid-c-arrays)
{
    constexpr std::array<std::string_view, 6> prefixes{"", "", "Shader: ", "Upload: ", "Draw: ", "Wait: "};
    std::array<char, size + prefixes[2].size()> name{};
    std::ranges::copy(function,
                      std::ranges::copy(prefixes[static_cast<std::size_t>(category)], name.begin()).out);
    return name;
}

} // namespace stepscope::hook
