#pragma once

#include "browser_frames.h"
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

    /// `frameZone` names the zone, or the instant, that begins each frame.
    TraceContents(std::string format, std::optional<std::string> frameZone, FrameSink& sink);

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
    [[nodiscard]] BrowserFrames& browserFrames() { return m_browserFrames; }

    /// Throws AmbiguousInput.
    void finish();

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

    [[nodiscard]] std::vector<FrameStart> findFrameStarts();
    [[nodiscard]] std::vector<FrameStart> startsOfPage(BrowserFrames::Surface& page,
                                                       std::span<const LooseZones> threads);
    [[nodiscard]] std::vector<FrameStart> startsOfZone(std::span<const LooseZones> threads);
    /// Takes the instants of this name out of the markers, and gives those of the process that has most.
    [[nodiscard]] std::vector<FrameStart> takeInstants(const std::string& name);
    [[nodiscard]] std::size_t countInstants(const std::string& name) const;
    void nameThreads();
    void addFrames(std::span<const FrameStart> starts);
    void addMarker(Marker marker);
    void countPoint();

    std::optional<std::string> m_frameZone;
    FrameSink& m_sink;
    CaptureBuilder& m_stream;
    ZoneCollector m_zones;
    std::map<ThreadKey, ZoneTrackId> m_threads;
    std::map<ThreadKey, std::string> m_threadNames;
    std::map<std::int64_t, std::string> m_processNames;
    std::vector<Marker> m_markers;
    std::size_t m_markerBytes = 0;
    /// The instants that may mark frames, of which there can be far more than of markers. By name and
    /// process.
    std::map<std::string, std::map<std::int64_t, std::vector<FrameStart>>> m_frameMarks;
    BrowserFrames m_browserFrames;
    bool m_isBrowsers = false;
    std::map<std::string, Counter> m_counters;
    std::size_t m_points = 0;
    /// The one that draws the frames.
    std::int64_t m_process = 0;
};

} // namespace stepscope
