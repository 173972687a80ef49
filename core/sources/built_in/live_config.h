#pragma once

#include "display/display_options.h"
#include "scene/synthetic_load.h"

namespace stepscope {

enum class DriverKind : std::uint8_t { Timer, Swap };
template <>
inline constexpr auto enumWords<DriverKind> = std::array{"timer", "swap"};

/// All that can be set on the built-in loop.
struct LiveConfig {
    LoopSettings settings{};
    SyntheticLoad load{};
    DriverKind driver = DriverKind::Timer;
    /// For the timer driver. With a sync mode, frames go through the display model. With only a refresh rate,
    /// they begin on its ticks.
    DisplayOptions display{};

    [[nodiscard]] bool modelsDisplay() const { return display.sync && driver == DriverKind::Timer; }

    friend bool operator==(const LiveConfig&, const LiveConfig&) = default;
};

} // namespace stepscope
