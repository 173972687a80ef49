#pragma once

#include "analysis/hitches/hitches.h"
#include "analysis/hitches/usual_frame.h"

namespace stepscope {

/// The deepest zones that explain a hitch's excess over the usual frame, the largest first. Empty if the
/// zones do not explain it.
[[nodiscard]] std::vector<Contributor> zonesToBlame(const Capture& capture, const Hitch& hitch,
                                                    const UsualFrame& usual);

} // namespace stepscope
