#pragma once

#include "address_space.h"

namespace stepscope::profiler {

/// How far out a stack could be followed.
enum class Unwound : std::uint8_t { ToStart, Partly, ToUnmappedCode };

/// Adds the functions on a thread's stack, the innermost first. Where the callers cannot be followed to the
/// start of the thread, a last call says so.
Unwound unwind(const StackCopy& stack, AddressSpace& code, StackTable& table,
               std::vector<StackTable::Call>& calls);

} // namespace stepscope::profiler
