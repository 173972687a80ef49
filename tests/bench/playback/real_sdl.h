#pragma once

#include "playback/contenders.h"

namespace stepscope::playback {

/// The real SDL_DelayPrecise, whose clock and sleeps are the fake machine's. Empty if SDL3 is not installed.
[[nodiscard]] Contender realSdl();

} // namespace stepscope::playback
