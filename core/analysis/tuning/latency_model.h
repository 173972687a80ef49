#pragma once

#include "analysis/findings/play.h"
#include "game_profile.h"

namespace stepscope {

struct DisplayChoice {
    /// 0 is none.
    double cap = 0;
    SyncMode sync = SyncMode::Off;
    bool lowLatency = false;

    friend bool operator==(const DisplayChoice&, const DisplayChoice&) = default;
};

/// What the model makes of one choice.
struct DisplayPoint {
    DisplayChoice choice{};
    /// Of the frames that are shown.
    double fps = 0;
    /// The median, from a frame's start until it is shown.
    double latencyMs = 0;
    /// The mean, from an input until a frame shows it. Where the game's step is known, it waits for the next
    /// FixedUpdate, and for interpolation if that is on.
    double inputLatencyMs = 0;
    /// The root mean square of how far a frame's time on the display is from the game time that passed.
    double unevenMs = 0;
};

/// One game's frames, ready to go through the display model under other settings.
struct LatencyModel {
    enum class Trust : std::uint8_t {
        /// The capture tells neither the work of its frames nor their latency.
        NoBasis,
        /// A latency was recorded, but how the frames reach the display is not known.
        UnknownDisplay,
        /// It is off from the recorded latency by more than a fifth, or from the frame rate by a tenth.
        Refuted,
        /// There is no recorded latency to check it by.
        Unchecked,
        Checked,
    };

    static constexpr double mostError = 0.2;

    Trust trust = Trust::NoBasis;
    /// A snapshot, and in it the newest frames of the longest play.
    Capture capture{};
    FrameRange frames{};
    GameProfile game{};
    bool waitsForSteps = false;
    bool knowsCpuWork = false;
    bool knowsGpuWork = false;
    /// The desktop's compositor takes one more refresh for each frame, with vsync or mailbox.
    bool isComposed = false;
    /// The frame rate that the GPU allows, if it is slower than the CPU.
    std::optional<double> gpuFps = std::nullopt;
    /// A cap or vsync holds the game at this rate, and the capture does not tell that wait from its work.
    std::optional<double> hiddenCapFps = std::nullopt;
    /// The game as it is.
    DisplayPoint now{};
    /// The recorded latency and the model's, from the input if the recorder measured that. If both kinds were
    /// recorded, it is the pair that is further apart.
    std::optional<std::pair<double, double>> recordedAndModelledMs = std::nullopt;

    /// `game` is complete, and has the play's display.
    [[nodiscard]] static LatencyModel of(const Play& play, const GameProfile& game, bool waitsForSteps);

    [[nodiscard]] bool givesFigures() const { return trust >= Trust::Unchecked; }
    /// Empty if it gives no figures, if the choice needs a refresh rate and none is known, or if it would let
    /// the game run above `hiddenCapFps`. `step` and `interpolates` take the place of the game's.
    [[nodiscard]] std::optional<DisplayPoint> run(DisplayChoice choice, std::optional<Duration> step,
                                                  bool interpolates) const;
};
template <>
inline constexpr auto enumWords<LatencyModel::Trust> =
    std::array{"no_basis", "unknown_display", "refuted", "unchecked", "checked"};

} // namespace stepscope
