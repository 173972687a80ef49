#pragma once

#include "event.h"
#include "ingest/frame_sink.h"

namespace stepscope {

/// For a trace that Stepscope wrote, which begins with its format's version.
[[nodiscard]] std::unique_ptr<TraceReader> ownTraceReader(FrameSink& sink);
/// For an engine's or a browser's trace.
[[nodiscard]] std::unique_ptr<TraceReader> foreignTraceReader(std::optional<std::string> frameZone,
                                                              FrameSink& sink);

} // namespace stepscope
