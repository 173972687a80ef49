#pragma once

#include "capture/reading.h"
#include "frame_sink.h"

namespace stepscope {

/// Reads a CapFrameX session. Its runs are joined end to end, as CapFrameX joins them.
void readCapFrameXJson(std::string text, const ReadOptions& options, FrameSink& sink,
                       const std::stop_token& stop);

} // namespace stepscope
