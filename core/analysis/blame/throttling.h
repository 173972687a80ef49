#pragma once

#include "blamer.h"

namespace stepscope {

/// A hot part or a fallen clock, which comes with the slow frames and not with the others.
[[nodiscard]] std::optional<Clue> throttlingClue(const Blamer& blamer, std::span<const std::size_t> slow,
                                                 std::span<const std::size_t> usual);

} // namespace stepscope
