#pragma once

#include "event.h"

#include <functional>

// Stack samples in our own traces. They are metadata events, which other viewers pass over.
namespace stepscope {

class SampleWriter {
public:
    /// Writes one event, from its name and the JSON of its arguments.
    using Sink = std::function<void(std::string_view name, std::string_view args)>;

    explicit SampleWriter(Sink sink) : m_sink(std::move(sink)) {}

    /// Writes what is new in the tables and the threads' names.
    void describe(const StackSamples& samples);
    void add(const SliceRun& run);
    /// The slices in this span, and which of its frames have kept theirs.
    void addAll(const StackSamples& samples, TimeSpan span, const std::stop_token& stop);

private:
    Sink m_sink;
    std::size_t m_functions = 0;
    std::size_t m_stacks = 0;
    std::string m_threadsJson;
};

class SampleReader {
public:
    explicit SampleReader(CaptureBuilder& builder) : m_builder(builder), m_samples(builder.samples()) {}

    /// Takes any metadata event. Throws Error for a damaged one, and past a limit.
    void read(const TraceEvent& event);

private:
    void readFunctions(const JsonValue& args);
    void readStacks(const JsonValue& args);
    void readThreads(const JsonValue& args);
    void readSlices(const JsonValue& args);
    void readKeptFrames(const JsonValue& args);

    CaptureBuilder& m_builder;
    StackSamples& m_samples;
    /// By stack.
    std::vector<std::uint16_t> m_depths;
    std::size_t m_slices = 0;
};

} // namespace stepscope
