#pragma once

#include "formats/json/json_value.h"
#include "ingest/frame_sink.h"

namespace stepscope {

/// A process or a thread, which a trace may give by number or by name.
struct TraceId {
    std::int64_t number = 0;
    std::string_view name{};
};

/// The fields of one Trace Event. It lasts as long as the JSON does.
struct TraceEvent {
    explicit TraceEvent(simdjson::dom::object json);

    char phase = 0;
    std::string_view name;
    std::string_view category;
    TraceId process;
    TraceId thread;
    std::optional<Duration> time;
    std::optional<Duration> length;
    JsonValue args = simdjson::NO_SUCH_FIELD;
    /// What pairs an asynchronous event's beginning with its end.
    JsonValue id = simdjson::NO_SUCH_FIELD;
};

/// Turns the events of one trace into its capture.
class TraceReader {
public:
    virtual ~TraceReader() = default;
    virtual void read(const TraceEvent& event) = 0;
    virtual void finish() = 0;
};

/// For a trace that Stepscope wrote, which begins with its format's version.
[[nodiscard]] std::unique_ptr<TraceReader> ownTraceReader(FrameSink& sink);
/// For an engine's or a browser's trace.
[[nodiscard]] std::unique_ptr<TraceReader> foreignTraceReader(std::optional<std::string> frameZone,
                                                              FrameSink& sink);

} // namespace stepscope
