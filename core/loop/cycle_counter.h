#pragma once

#include <stepscope/settings.h>

#include <atomic>
#include <string_view>

#if defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
#include <intrin.h>
#endif

namespace stepscope {

/// `isInvariant` is the processor's word that its counter keeps its rate through changes of speed and sleep.
/// `clockSources` are those that the kernel trusts, where it says: Linux drops "tsc" when cores disagree.
[[nodiscard]] bool isCycleCounterSteady(bool isInvariant, std::string_view clockSources);
/// Asks this machine, once. Until then, and where the counter is not steady, `Clock` stands in for it.
void chooseCycleCounter();

namespace detail {
extern std::atomic<bool> usesCycleCounter;
}

[[nodiscard]] inline std::uint64_t readCycleCounter() noexcept
{
#if defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
    if (detail::usesCycleCounter.load(std::memory_order_relaxed))
        return __rdtsc();
#elif defined(__x86_64__) || defined(__i386__)
    if (detail::usesCycleCounter.load(std::memory_order_relaxed))
        return __builtin_ia32_rdtsc();
#endif
    return static_cast<std::uint64_t>(Clock::now().time_since_epoch().count());
}

} // namespace stepscope
