#pragma once

#include "game_process.h"

// Sentences on a linked game. `program` is null unless we started one.
namespace stepscope {

/// Why the program has not connected, and what to try.
[[nodiscard]] QString whyNoFrames(const GameProcess* program);
/// `game` is null before any has connected.
[[nodiscard]] QString linkStatus(const GameState* game, const GameProcess* program);

} // namespace stepscope
