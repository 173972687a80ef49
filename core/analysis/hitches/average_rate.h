#pragma once

#include "model/capture.h"

namespace stepscope {

/// A sampled log's estimate of frames over time. Empty if its rows do not tell it.
///
/// Most tools take a sample every so many milliseconds, and the average is then the mean of the rates. A log
/// with a row every so many frames has more rows where the game is quick, and needs the mean of the times.
[[nodiscard]] std::optional<double> averageRateOfSamples(const Capture& capture, FrameRange range);

} // namespace stepscope
