#pragma once

#include "capture/capture.h"

#include <QString>

namespace stepscope {

/// A few words on the settings and events that are new in this frame.
[[nodiscard]] QString describeChange(const Capture& capture, std::size_t index);

/// The frame's number, time, FPS, steps and costs, a line for each.
[[nodiscard]] QStringList describeFrame(const Capture& capture, std::size_t index);

} // namespace stepscope
