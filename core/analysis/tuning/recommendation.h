#pragma once

#include "analysis/findings/finding.h"
#include "latency_model.h"

#include <span>

namespace stepscope {

/// The one answer to "which settings should I ship?". What it leaves empty should stay as it is.
struct Recommendation {
    std::optional<Duration> fixedTime = std::nullopt;
    std::optional<double> targetFps = std::nullopt;
    bool interpolate = false;
    /// The mode that the cap is meant for, which may be the game's own.
    std::optional<SyncMode> sync = std::nullopt;
    bool keepsSync = false;
    bool lowLatency = false;
    /// The finding that it chiefly answers. A spiral that no usual step rate cures changes nothing.
    std::optional<FindingKind> cures = std::nullopt;
    /// What the model makes of it, where that gives figures.
    std::optional<DisplayPoint> expected = std::nullopt;

    [[nodiscard]] bool changesAnything() const
    {
        return fixedTime || targetFps || interpolate || sync || lowLatency;
    }
    [[nodiscard]] bool isAboutDisplay() const
    {
        return sync || lowLatency || cures == FindingKind::QueuedFrames;
    }
    [[nodiscard]] GameChanges changesTo(const GameProfile& game) const;
    /// Empty if nothing changes, or if there is no code for this engine.
    [[nodiscard]] std::string codeFor(const EngineSpec& engine, const GameProfile& game) const;
};

/// Prefers the cheapest cure, and proposes only rates that engines take and games ship with.
/// `sustainedFps` is the rate that nine frames of ten reach.
[[nodiscard]] Recommendation recommend(const GameProfile& game, std::span<const Finding> findings,
                                       double sustainedFps);
/// Empty where the model gives no figure for it.
[[nodiscard]] std::optional<DisplayPoint> expectedOf(const Recommendation& advised,
                                                     const LatencyModel& model);

} // namespace stepscope
