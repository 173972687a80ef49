#pragma once

#include "commands/attach.h"

namespace stepscope {

Command windowCommand();

/// Opens the window: on this game if there is one, and otherwise on what the arguments name.
ExitStatus showWindow(const Arguments& arguments, const std::optional<GameOptions>& game);

} // namespace stepscope
