#pragma once

#include "csv_stream.h"
#include "formats/trace_writer.h"
#include "ingest/capture_builder.h"
#include "recording_options.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace stepscope {

/// Writes a growing CSV and trace on a thread of its own, ten times a second. Whoever adds to them never
/// waits for the disk: past a bound, what is added is lost and counted.
class FileRecorder final : public SettledListener {
public:
    /// `snapshot` is called on that thread, once there is a frame, for names and losses. Throws Error.
    FileRecorder(RecordingOptions options, std::function<Capture()> snapshot);
    ~FileRecorder() override;
    FileRecorder(const FileRecorder&) = delete;
    FileRecorder& operator=(const FileRecorder&) = delete;

    void expectMarkers() { m_markersColumn = CsvRowWriter::Markers::Yes; }
    void add(const Frame& frame) override;
    void add(ZoneTrackId track, std::span<const Zone> zones) override;
    void add(const Marker& marker) override;
    void add(const SliceRun& run) override;
    /// From now on the files are another capture's, and begin with what that has settled so far. A pipe that
    /// has been written to fails.
    void startOver(Capture settled, std::function<Capture()> snapshot);
    /// Keeps what is added from a pipe for this long, in case it has to start over.
    void holdPipesBack(Duration length);
    /// Writes what is left, and ends the thread.
    void finish() { m_thread = {}; }

    /// What the files lack, as losses and warnings.
    [[nodiscard]] CaptureInfo omissions() const;
    /// Why writing has ended early, if it has.
    [[nodiscard]] std::optional<std::string> failure() const;

private:
    struct Batch {
        std::vector<Frame> frames;
        std::vector<std::pair<ZoneTrackId, Zone>> zones;
        std::vector<Marker> markers;
        std::vector<SliceRun> runs;
        std::size_t slices = 0;
        /// Set if the files start over with it.
        std::optional<Capture> before;
    };

    void run(const std::stop_token& stop);
    void open();
    void write(const Batch& batch, const Capture& capture, bool isLast);
    void writeAfresh(const Capture& settled, const Capture& capture);
    void finishCsv(const Capture& capture);
    void writeTrace(const Capture& capture, const Batch& batch);
    /// Keeps the first failure, and throws none, so that the other file can still be finished.
    void attempt(const std::function<void()>& task);

    RecordingOptions m_options;
    bool m_hasPipe = false;
    bool m_hasWritten = false;
    std::optional<CsvStream> m_csv;
    std::optional<TraceWriter> m_trace;
    std::atomic<CsvRowWriter::Markers> m_markersColumn = CsvRowWriter::Markers::No;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::function<Capture()> m_snapshot;
    Batch m_waiting;
    TimePoint m_heldUntil;
    bool m_hasBegun = false;
    CaptureInfo m_omissions;
    std::optional<std::string> m_failure;
    std::jthread m_thread;
};

} // namespace stepscope
