#pragma once

#include "loop/enum_words.h"
#include "scene/synthetic_load.h"

namespace stepscope {

enum class DriverKind : std::uint8_t { Timer, Swap };
template <>
inline constexpr std::array enumWords<DriverKind>{"timer", "swap"};

/// All that can be set on the built-in loop.
struct LiveConfig {
    LoopSettings settings{};
    SyntheticLoad load{};
    DriverKind driver = DriverKind::Timer;
    /// The timer driver acts as a display of this rate. 0 is off.
    double simulatedRefreshRate = 0;

    friend bool operator==(const LiveConfig&, const LiveConfig&) = default;
};

} // namespace stepscope
