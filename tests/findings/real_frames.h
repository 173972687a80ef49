#pragma once

#include "model/capture.h"

namespace stepscope::test {

/// The play of one real capture.
struct RealFrames {
    std::string name;
    /// Every frame, hitches too.
    std::vector<Duration> deltas;
    double usualMs = 0;
    bool isCapped = false;
    /// Each frame over the mean of the second around it, less one, without hitches. Empty if the frames have
    /// a pattern of their own.
    std::vector<double> noise;
};

/// From the reference captures that have 20 s of play or more. Empty if that folder is not here.
[[nodiscard]] const std::vector<RealFrames>& realFrames();

} // namespace stepscope::test
