#pragma once

#include "link/window_weight.h"

namespace stepscope {

/// What tells the game's stream from those of its launcher, its splash screen and its tool windows. The times
/// are on the machine's steady clock, which all hooked processes share.
struct Standing {
    /// A window that has presented for less may be no more than a splash screen.
    static constexpr Duration brief = std::chrono::seconds(5);

    WindowWeight weight{};
    Duration firstSeen{};
    Duration lastSeen{};
    bool isOpen = true;

    void addFrame(Duration end, Duration delta);
    [[nodiscard]] Duration length() const { return lastSeen - firstSeen; }
    /// What has closed, or fallen silent, before the game's last second takes nothing back from it.
    [[nodiscard]] bool isBeside(const Standing& game) const
    {
        return lastSeen + std::chrono::seconds(1) > game.lastSeen && (isOpen || !game.isOpen);
    }
    /// Whether this is rather the game than the one that was taken for it so far.
    [[nodiscard]] bool displaces(const Standing& game) const;
};

} // namespace stepscope
