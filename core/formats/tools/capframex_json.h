#pragma once

#include "formats/reading.h"
#include "ingest/frame_sink.h"

#include <simdjson.h>

namespace stepscope {

/// Reads a CapFrameX session. Its runs are joined end to end, as CapFrameX joins them.
void readCapFrameXJson(simdjson::dom::element session, const ReadOptions& options, FrameSink& sink,
                       const std::stop_token& stop);

} // namespace stepscope
