#pragma once

#include "ingest/live_builder.h"
#include "recording_options.h"

#include <memory>
#include <mutex>

namespace stepscope {

class FileRecorder;

/// A builder that one thread fills while others take snapshots. What it settles goes to the files that the
/// options name.
class LiveCapture {
public:
    /// The builder, with the lock on it.
    struct Locked {
        std::unique_lock<std::mutex> lock;
        LiveBuilder* builder;

        LiveBuilder* operator->() const { return builder; }
    };

    /// Opens the files, which keep what they hold until the first frame. Throws Error.
    explicit LiveCapture(const RecordingOptions& options);
    ~LiveCapture();

    /// Call nothing else here while holding it.
    [[nodiscard]] Locked edit() { return {std::unique_lock(m_mutex), &m_builder}; }
    /// Keeps frames open for values, and gives the CSV a column for markers. Call it before the first frame.
    void expectValuesAndMarkers();

    [[nodiscard]] Capture snapshot() const;
    [[nodiscard]] bool isRecording() const { return recorder() != nullptr; }
    /// The files, if there are any, start over with the other's frames. Call it on the thread that fills
    /// both.
    void handFilesTo(LiveCapture& other);
    /// The files start over with the frames that are in memory. Call it on the thread that fills it.
    void restartFiles();
    /// Keeps its frames from a pipe for this long, in case the files are handed on.
    void holdPipesBack(Duration length) const;
    /// Why the files have ended early, if they have.
    [[nodiscard]] std::optional<std::string> recordingFailure() const;
    /// Writes the files' last frames. Nothing may be added afterwards. Throws Error if a file is not whole.
    void finishRecording();
    /// The same, with no word of a failure.
    void closeFiles();

private:
    /// Passes what settles on to the recorder, while there is one.
    struct Relay final : SettledListener {
        void add(const Frame& frame) override;
        void add(ZoneTrackId track, std::span<const Zone> zones) override;
        void add(const Marker& marker) override;
        void add(const SliceRun& run) override;

        std::shared_ptr<FileRecorder> recorder;
    };

    [[nodiscard]] std::shared_ptr<FileRecorder> recorder() const;
    [[nodiscard]] Capture snapshotForFiles() const;

    mutable std::mutex m_mutex;
    Relay m_relay;
    LiveBuilder m_builder;
};

} // namespace stepscope
