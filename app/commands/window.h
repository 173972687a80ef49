#pragma once

#include "live/linked_game.h"
#include "output.h"

namespace stepscope {

inline constexpr Option screenshotOption{"screenshot", "PNG", "Save a picture of the window on exit"};
inline constexpr Option listenOption{"listen", "[PORT]", "Wait for a linked game that is started elsewhere"};

/// The options of a link, for `command` or, if that is empty, for --listen.
[[nodiscard]] LinkedGame::Options readLinkOptions(const Arguments& arguments,
                                                  const std::vector<std::string>& command);

/// Opens the window: on this game if there is one, and otherwise on what the arguments name.
ExitStatus showWindow(const Arguments& arguments, const std::optional<LinkedGame::Options>& game);

} // namespace stepscope
