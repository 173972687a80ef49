#pragma once

#include "analysis/profile/profile.h"

namespace stepscope {

/// A flame graph for the HTML report, with a line on what it is of. Empty for a profile of no frames. It
/// names no paths.
[[nodiscard]] std::string flameSvg(const Profile& profile);

} // namespace stepscope
