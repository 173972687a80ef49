#pragma once

#include "analysis/findings/finding.h"
#include "game_profile.h"

#include <span>

namespace stepscope {

/// The one answer to "which settings should I ship?". What it leaves empty should stay as it is.
struct Recommendation {
    std::optional<Duration> fixedTime = std::nullopt;
    std::optional<double> targetFps = std::nullopt;
    bool interpolate = false;
    /// The finding that it chiefly answers. A spiral that no usual step rate cures changes nothing.
    std::optional<FindingKind> cures = std::nullopt;

    [[nodiscard]] bool changesAnything() const { return fixedTime || targetFps || interpolate; }
    /// Empty if nothing changes, or if there is no code for this engine.
    [[nodiscard]] std::string codeFor(const EngineSpec& engine) const;

    friend bool operator==(const Recommendation&, const Recommendation&) = default;
};

/// Prefers the cheapest cure, and proposes only rates that engines take and games ship with.
/// `sustainedFps` is the rate that nine frames of ten reach.
[[nodiscard]] Recommendation recommend(const GameProfile& game, std::span<const Finding> findings,
                                       double sustainedFps);

} // namespace stepscope
