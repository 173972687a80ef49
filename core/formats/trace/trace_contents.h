#pragma once

#include "ingest/frame_sink.h"
#include "zone_collector.h"

#include <map>

namespace stepscope {

/// What another tool's profile holds, on its own clock and in any order. At the end it finds the frames.
/// Every function may throw Error.
class TraceContents {
public:
    struct Instant {
        Marker marker;
        std::int64_t process = 0;
        /// A browser's own, as against the page's.
        bool isInternal = false;
    };

    TraceContents(std::string format, FrameSink& sink);

    /// Adds the thread if it is new.
    [[nodiscard]] ZoneTrackId threadOf(std::int64_t process, std::int64_t thread);
    void nameThread(std::int64_t process, std::int64_t thread, std::string_view name);
    void nameProcess(std::int64_t process, std::string_view name);

    [[nodiscard]] ZoneCollector& zones() { return m_zones; }
    /// Where in the source a zone is. The first place stands.
    void locate(ZoneNameId id, std::string_view file, std::int64_t line);
    void addInstant(Instant instant);
    /// A counter keeps its value until the next reading.
    void addCounterValue(const std::string& counter, Duration time, double value);
    /// A browser has stopped asking for frames, as it has nothing to draw.
    void addRest(std::int64_t process, Duration time) { m_rests.emplace_back(process, time); }

    /// `frameZone` names the zone, or the instant, that begins each frame. Throws AmbiguousInput.
    void finish(const std::optional<std::string>& frameZone);

private:
    using ThreadKey = std::pair<std::int64_t, std::int64_t>;
    struct Reading {
        Duration time{};
        double value = 0;
    };
    struct Counter {
        SeriesId id{};
        std::vector<Reading> readings{};
    };

    [[nodiscard]] std::vector<Duration> findFrameStarts(const std::optional<std::string>& frameZone);
    /// Takes the instants of this name out of the markers, and gives those of the process that has most.
    [[nodiscard]] std::vector<Duration> takeInstants(const std::string& name);
    void nameThreads();
    void addFrames(std::span<const Duration> starts);
    void countPoint();

    FrameSink& m_sink;
    CaptureBuilder& m_stream;
    ZoneCollector m_zones;
    std::map<ThreadKey, ZoneTrackId> m_threads;
    std::map<ThreadKey, std::string> m_threadNames;
    std::map<std::int64_t, std::string> m_processNames;
    std::vector<Instant> m_instants;
    std::map<std::string, Counter> m_counters;
    std::vector<std::pair<std::int64_t, Duration>> m_rests;
    std::size_t m_points = 0;
    /// The one that draws the frames.
    std::int64_t m_process = 0;
};

} // namespace stepscope
