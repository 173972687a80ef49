#pragma once

#include <cstdint>
#include <iterator>

namespace stepscope::profiler {

/// In a map of address ranges by where each begins, the one that holds this address. Null if none does.
template <typename Ranges>
[[nodiscard]] auto* rangeAt(Ranges& ranges, std::uint64_t address)
{
    const auto after = ranges.upper_bound(address);
    auto* range = after == ranges.begin() ? nullptr : &std::prev(after)->second;
    return range != nullptr && address < range->end ? range : nullptr;
}

} // namespace stepscope::profiler
