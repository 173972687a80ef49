#pragma once

#include "model/capture.h"

namespace stepscope {

/// A frame may reach the display this many presents after its own.
inline constexpr std::size_t deepestQueue = 3;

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

/// The longest interval on the display around a frame, in milliseconds, if none there is much longer than
/// usual. A queue has then absorbed whatever the presents did.
[[nodiscard]] std::optional<double> evenDisplayAround(const Capture& capture, std::size_t index);

} // namespace stepscope
