#pragma once

#include "game_process.h"
#include "link_hub.h"

// When a linked run is over, and how it went. `program` is null unless we started one.
namespace stepscope {

/// After a game has left or the program has ended, how long a game may yet take to be heard from.
[[nodiscard]] std::chrono::milliseconds timeUntilOver(const LinkSummary& link, const GameProcess* program);

struct GameEnding {
    /// Empty if all went well.
    std::string warning{};
    bool isFailure = false;
};

/// For a game that is no longer connected, and has not reached the run's limit.
[[nodiscard]] GameEnding judgeEnding(const GameState& game, const GameProcess* program, RunLimit limit);

} // namespace stepscope
