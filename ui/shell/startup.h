#pragma once

#include "formats/reading.h"
#include "sources/built_in/built_in_loop.h"
#include "sources/game/game_options.h"

namespace stepscope {

/// What the command line asks the window to show.
struct Startup {
    std::optional<GameOptions> game = std::nullopt;
    ReadOptions reading{};
    std::optional<std::string> stream = std::nullopt;
    std::vector<std::string> files{};
    /// Pipes and growing files.
    std::vector<std::string> followed{};
    std::size_t history = limits::defaultHistory;
    /// If empty, the remembered one.
    std::optional<LiveConfig> config = std::nullopt;
    BuiltInLoop::Options loop{};

    [[nodiscard]] bool runsBuiltInLoop() const { return !game && files.empty() && followed.empty(); }
};

} // namespace stepscope
