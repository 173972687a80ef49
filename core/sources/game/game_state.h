#pragma once

#include "link/wire.h"

namespace stepscope {

/// What is known of one game besides its frames.
struct GameState {
    enum class Presence : std::uint8_t { Connected, SaidGoodbye, BrokeOff, Dropped };

    /// Users' text, and perhaps empty.
    std::string name{};
    // From its `game` line, which is optional.
    std::string id{};
    std::int64_t processId = 0;
    std::string engine{};
    bool hasZones = false;
    /// The frames are measured by our hook, and not by the game itself.
    bool isHook = false;

    wire::Settings confirmed{};
    Presence presence = Presence::Connected;

    [[nodiscard]] bool isConnected() const { return presence == Presence::Connected; }
    /// A game's own link tells more than the hook, which may have seen its first frames before that
    /// connected.
    [[nodiscard]] bool replaces(const GameState& other) const
    {
        return other.isHook && !isHook && processId != 0 && processId == other.processId;
    }
};

} // namespace stepscope
