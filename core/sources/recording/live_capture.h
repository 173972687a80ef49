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
    [[nodiscard]] bool isRecording() const { return m_recorder != nullptr; }
    /// Why the files have ended early, if they have.
    [[nodiscard]] std::optional<std::string> recordingFailure() const;
    /// Writes the files' last frames. Nothing may be added afterwards. Throws Error if a file is not whole.
    void finishRecording();

private:
    [[nodiscard]] Capture snapshotForFiles() const;
    void closeFiles();

    mutable std::mutex m_mutex;
    std::unique_ptr<FileRecorder> m_recorder;
    LiveBuilder m_builder;
};

} // namespace stepscope
