#pragma once

#include <string>
#include <string_view>

namespace stepscope {

// The hook and the sampler give names of their own. Captures keep them in English, so that files and JSON are
// the same in every language. These translate them for showing, and leave a game's names as they are.

/// `shortZoneName`, translated.
[[nodiscard]] std::string shownZoneName(std::string_view name);
[[nodiscard]] std::string shownThreadName(std::string_view name);
/// For a fact's value or a function's name.
[[nodiscard]] std::string shownOwnText(std::string_view value);

} // namespace stepscope
