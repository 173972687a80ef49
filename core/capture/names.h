#pragma once

#include "frame.h"

#include <string>
#include <string_view>

namespace stepscope {

/// The CSV's `event` cell: words with a space between them.
[[nodiscard]] std::string eventWords(FrameEvents events, EnumSet<FrameTag> tags);
/// Sets the frame's events and tags. Unknown words are ignored.
void parseEventWords(std::string_view words, Frame& frame);

/// A swap chain's address in lower case, without the zeros that some layouts pad it with.
[[nodiscard]] std::string plainAddress(std::string_view address);

/// "FixedUpdate", "Update" and so on.
[[nodiscard]] std::string nameOf(Cost cost);

} // namespace stepscope
