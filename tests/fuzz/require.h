#pragma once

#include <cstdio>
#include <cstdlib>

namespace stepscope::fuzz {

/// Aborts, so that libFuzzer keeps the input.
inline void require(bool holds, const char* promise)
{
    if (!holds) {
        std::fprintf(stderr, "Broken promise: %s\n", promise);
        std::abort();
    }
}

} // namespace stepscope::fuzz
