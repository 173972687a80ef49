#pragma once

#include "display/display_options.h"
#include "engine.h"
#include "loop/overrides.h"
#include "model/capture.h"

#include <stop_token>

namespace stepscope {

struct ReplayOptions {
    std::string engine = "stepscope";
    /// What is not given comes from a recording of our own loop, or else from the engine's defaults.
    /// A target FPS is a sleeping cap: it lengthens short frames, and shortens none.
    SettingOverrides overrides{};
    /// The engine's own settings, as text by key.
    std::map<std::string, std::string> extras{};
    /// The frames are a display's ticks, and the rows are those that the limiter lets fire. It needs
    /// a target FPS, and the limiter matters only then.
    bool asTicks = false;
    /// The cost of one step, for an estimate of what more or fewer steps do to the frame times.
    std::optional<Duration> fixedLoad = std::nullopt;
    /// With any of these, or with low latency, each frame's work goes through a model of the GPU and the
    /// display, which then sets the frame times. The target FPS is then the loop's own limiter.
    DisplayOptions display{};

    [[nodiscard]] bool modelsDisplay() const { return display != DisplayOptions() || overrides.lowLatency; }
};

/// Throws an Error that names a setting which the engine lacks or would not take.
[[nodiscard]] EngineSetup setUpEngine(const ReplayOptions& options);

/// What our own scheduler starts from for a frame that was recorded with these settings. Empty if they
/// name no step.
[[nodiscard]] std::optional<LoopSettings> followedSettings(const FrameSettings& recorded);

/// Feeds the frames' times to an engine, and returns what it made of them. Throws Error or Cancelled.
[[nodiscard]] Capture replay(const Capture& source, FrameRange range, const ReplayOptions& options,
                             const std::stop_token& stop = {});

} // namespace stepscope
