#pragma once

#include "engines/replay.h"

namespace stepscope {

/// What is known of the game behind a capture. An empty part is not known.
struct GameProfile {
    /// The name of an engine model.
    std::optional<std::string> engine = std::nullopt;
    /// The step, the cap (0 for none) and the other settings of its loop.
    SettingOverrides settings{};
    /// The engine's own settings, as text by key.
    std::map<std::string, std::string> engineSettings{};
    std::optional<Duration> stepCost = std::nullopt;
    /// Then uneven step counts do no harm.
    bool interpolates = false;
    DisplayOptions display{};

    /// What the user has stated, with the rest taken from the newest frames of `range`, the link or the
    /// format. A step that nothing tells is the default of an engine that the user named.
    [[nodiscard]] GameProfile completedFrom(const Capture& capture, FrameRange range) const;
    [[nodiscard]] bool runsOurLoop() const { return engine == ReplayOptions().engine; }
    /// Runs this game's loop over frame times as they were recorded, so it applies no cap.
    [[nodiscard]] ReplayOptions replayOptions() const;

    friend bool operator==(const GameProfile&, const GameProfile&) = default;
};

/// The mean cost of one step, if the capture recorded it.
[[nodiscard]] std::optional<Duration> recordedStepCost(const Capture& capture, FrameRange range);

} // namespace stepscope
