#pragma once

#include "formats/reading.h"
#include "formats/trace/event.h"
#include "json_splitter.h"

namespace stepscope {

/// Reads a trace as it arrives, or a CapFrameX session at its end. It borrows the options and the sink.
class JsonReader {
public:
    JsonReader(const ReadOptions& options, FrameSink& sink) : m_options(options), m_sink(sink) {}

    /// One thread may split while another reads earlier events. `fileBytes` is the size of a file that is not
    /// packed, or zero.
    void split(std::string_view text, EventBatch& batch, std::uint64_t fileBytes);
    void read(const EventBatch& batch);
    void finish(const std::stop_token& stop);

private:
    const ReadOptions& m_options;
    FrameSink& m_sink;
    JsonSplitter m_splitter;
    std::uint64_t m_bytes = 0;
    std::uint64_t m_commas = 0;
    std::unique_ptr<TraceReader> m_trace;
    bool m_hasTimedEvents = false;
};

/// Throws Error if JSON of this size, unpacked, is past a limit. Its commas count its values.
void checkJsonSize(std::uint64_t bytes, std::uint64_t commas, bool isTrace);

} // namespace stepscope
