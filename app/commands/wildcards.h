#pragma once

#include <string>
#include <vector>

namespace stepscope {

/// The paths that match a pattern with * or ? in any of its parts, in the order of their names, as a POSIX
/// shell gives them. Windows' shells leave this to the program. Letters match in either case, and brackets
/// are no wildcards. A path with no wildcard is returned as it is. Throws Error if nothing matches.
[[nodiscard]] std::vector<std::string> expandWildcards(const std::string& pattern);

} // namespace stepscope
