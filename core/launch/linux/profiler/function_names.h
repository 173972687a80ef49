#pragma once

#include <string>
#include <string_view>

namespace stepscope::profiler {

/// "World::step" for a symbol, without parameters or template arguments. A lambda is "World::step::lambda".
[[nodiscard]] std::string nameOfSymbol(std::string_view symbol);
/// The graphics call that one of the hook's functions stands in for. Empty for its other functions.
[[nodiscard]] std::string nameOfHookSymbol(std::string_view symbol);
/// Shortens a name that is not mangled.
[[nodiscard]] std::string plainName(std::string_view name);

} // namespace stepscope::profiler
