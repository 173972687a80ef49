#pragma once

#include "model/capture.h"

namespace stepscope {

/// What the intervals between displayed frames count for.
enum class DisplayRole : std::uint8_t {
    /// The capture has none, or they do not add up to its length.
    Ignored,
    BesidePresents,
    /// Frame generation makes presents bunch, so only the display tells how smooth the game is.
    InsteadOfPresents,
};

/// It looks at a few thousand frames, spread over the range.
[[nodiscard]] DisplayRole displayRoleOf(const Capture& capture, FrameRange range);

} // namespace stepscope
