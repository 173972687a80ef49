#pragma once

#include "capture/capture.h"

#include <QString>

namespace stepscope {

/// The row whose costs explain this frame's delta. Empty at the start, and after lost frames.
[[nodiscard]] std::optional<Frame> frameBefore(const Capture& capture, std::size_t index);

/// A few words on the settings and events that are new in this frame.
[[nodiscard]] QString describeChange(const Capture& capture, std::size_t index);

/// The frame's number, time, FPS, steps and costs, a line for each.
[[nodiscard]] QStringList describeFrame(const Capture& capture, std::size_t index);

} // namespace stepscope
