#include "cycle_counter.h"

#include <array>
#include <fstream>
#include <string>

#if !defined(_MSC_VER) && (defined(__x86_64__) || defined(__i386__))
#include <cpuid.h>
#endif

namespace stepscope {
namespace {

bool hasInvariantCounter()
{
    [[maybe_unused]] constexpr unsigned powerLeaf = 0x8000'0007;
    std::array<unsigned, 4> registers{};
#if defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
    __cpuid(reinterpret_cast<int*>(registers.data()), static_cast<int>(powerLeaf));
#elif defined(__x86_64__) || defined(__i386__)
    __get_cpuid(powerLeaf, registers.data(), &registers[1], &registers[2], &registers[3]);
#endif
    return (registers[3] & 0x100U) != 0;
}

std::string trustedClockSources()
{
    std::string names;
#ifdef __linux__
    std::getline(std::ifstream("/sys/devices/system/clocksource/clocksource0/available_clocksource"), names);
#endif
    return names;
}

} // namespace

constinit std::atomic<bool> detail::usesCycleCounter = false;

bool isCycleCounterSteady(bool isInvariant, std::string_view clockSources)
{
    return isInvariant
        && (clockSources.empty()
            || (' ' + std::string(clockSources) + ' ').find(" tsc ") != std::string::npos);
}

void chooseCycleCounter()
{
    static const bool isSteady = isCycleCounterSteady(hasInvariantCounter(), trustedClockSources());
    detail::usesCycleCounter = isSteady;
}

} // namespace stepscope
