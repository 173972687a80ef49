#pragma once

#include <cstddef>

namespace stepscope::test {

/// How many times this thread has called `operator new`.
[[nodiscard]] std::size_t allocationsSoFar();

} // namespace stepscope::test
