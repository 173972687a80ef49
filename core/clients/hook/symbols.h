#pragma once

#include <string_view>

namespace stepscope::hook {

/// The definition that the game would have called without us, or null if it has loaded none.
[[nodiscard]] void* realFunction(const char* name);

/// Keeps the library that holds `function` from being unloaded while we point into it.
void pinLibraryOf(void* function);

/// `realFunction()`, for one that we keep.
template <typename Signature>
[[nodiscard]] Signature* realFunctionAs(const char* name)
{
    void* function = realFunction(name);
    if (function != nullptr)
        pinLibraryOf(function);
    return reinterpret_cast<Signature*>(function);
}

/// Takes a function that the game has looked up, and returns the one to give it.
using Wrap = void* (*)(void* real);
/// Null for a function that is not hooked. It may be called before any constructor has run.
[[nodiscard]] Wrap wrapFor(std::string_view name);

} // namespace stepscope::hook
