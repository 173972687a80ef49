#pragma once

#include "advice.h"

namespace stepscope {

/// Adds the findings on the steps and on the cap, and the headroom. `advice.game` must be complete.
/// Recorded steps are judged as they are, unless `stated` describes another loop: then they are worked out.
void judgeLoop(const Blamer& blamer, FrameRange range, const GameProfile& stated, Advice& advice,
               const std::stop_token& stop);

} // namespace stepscope
