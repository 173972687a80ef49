#pragma once

#include "model/capture.h"
#include "output_file.h"

#include <stop_token>

namespace stepscope {

class GzipWriter;
class SampleWriter;

/// Writes Trace Event JSON as a capture grows, in gzip if the path ends in ".gz". A file that is never
/// finished opens with all that was flushed. Every function may throw Error.
class TraceWriter {
public:
    explicit TraceWriter(const std::string& path, OutputFile::Mode mode = OutputFile::Mode::Growing);
    ~TraceWriter();

    /// Writes what is new in the info, the series, the zones' names and tracks, and the stacks. Call it
    /// before adding anything that uses a new id, and once more at the end. It takes microseconds.
    void describe(const Capture& capture);

    /// `totals` is for a frame whose zones are not added.
    void addFrame(const Frame& frame, std::span<const ZoneTotal> totals = {});
    /// In order for each track and depth. Zones that would take the file past a limit count as lost.
    void addZone(ZoneTrackId track, std::optional<std::size_t> depth, Zone zone);
    /// In any order. A reader nests them by their times.
    void addZone(ZoneTrackId track, Zone zone) { addZone(track, std::nullopt, zone); }
    void addMarker(const Marker& marker, std::string_view category = "marker");
    void addSlices(const SliceRun& run);

    /// The frames, with the zones, samples, markers and notes of their time. Describe the capture first.
    void addCapture(const Capture& capture, FrameRange range, const std::stop_token& stop = {});

    /// Not for a pipe or a device.
    [[nodiscard]] bool isGrowing() const { return m_file.isGrowing(); }
    void flush();
    void finish();

private:
    struct WrittenName {
        ZoneName name;
        std::string json;
    };

    void describeZones(const Zones& zones);
    void addMetadata(std::string_view name, std::string_view args, std::int64_t track = 0);
    void addSettings(const FrameSettings& settings);
    void writeIfFull();

    OutputFile m_file;
    std::unique_ptr<GzipWriter> m_gzip;
    std::unique_ptr<SampleWriter> m_samples;
    std::string m_text;
    std::uint64_t m_bytes = 0;
    std::size_t m_frames = 0;
    std::size_t m_zones = 0;
    std::int64_t m_zonesLeftOut = 0;
    std::size_t m_slices = 0;
    std::int64_t m_slicesLeftOut = 0;

    // What has been written so far. The lists are by id.
    std::string m_infoJson = "{}";
    std::optional<ZoneTrackId> m_mainThread;
    std::vector<std::string> m_seriesKeys;
    std::vector<WrittenName> m_zoneNames;
    std::vector<std::string> m_trackJson;
    FrameSettings m_settings;
};

/// Writes the frames, and the zones, samples, markers and notes of their time, to `path`, or to standard
/// output for
/// "-". The file is replaced only once all of it is written. Throws Error or Cancelled.
void exportTrace(const Capture& capture, FrameRange range, const std::string& path,
                 const std::stop_token& stop = {});

} // namespace stepscope
