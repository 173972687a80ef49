#pragma once

#include "capture/capture.h"

#include <functional>
#include <memory>
#include <mutex>

namespace stepscope {

class CsvRecorder;

struct RecordingOptions {
    /// The newest this many frames stay in memory.
    std::size_t history = limits::defaultHistory;
    /// Every frame also goes to this file.
    std::optional<std::string> csvPath = std::nullopt;
};

/// Whether the system would still grant enough for the window and the statistics.
[[nodiscard]] bool hasSpareMemory();

/// A capture that one thread fills while others take snapshots.
class LiveCapture {
public:
    /// Once `hasRoom` says no, the history grows no further until it is cleared.
    explicit LiveCapture(RecordingOptions options, std::function<bool()> hasRoom = hasSpareMemory);
    ~LiveCapture();

    /// Replaces the CSV, if one is wanted. Call it before the first frame. Throws Error.
    void beginRecording();

    void append(std::span<const Frame> frames);
    /// The source has run up to this frame, so any that have not come by now are lost.
    void sourceReached(std::int64_t frameNumber);
    void setStream(std::string name);
    /// Repeats are left out.
    void warn(const std::string& warning);
    /// Forgets the frames in memory. The CSV goes on.
    void clear();

    [[nodiscard]] Capture snapshot() const;
    [[nodiscard]] bool isRecording() const { return m_recorder != nullptr; }
    /// Why the CSV has ended early, if it has.
    [[nodiscard]] std::optional<std::string> recordingFailure() const;
    /// Writes the CSV's last rows. No frame may be appended afterwards.
    void finishRecording();

private:
    void checkRoom();

    RecordingOptions m_options;
    std::function<bool()> m_hasRoom;
    std::unique_ptr<CsvRecorder> m_recorder;
    mutable std::mutex m_mutex;
    Capture m_capture;
    std::optional<std::size_t> m_framesThatFit;
    Frame m_last;
    std::int64_t m_lostInGaps = 0;
    std::int64_t m_lostAfterLast = 0;
};

} // namespace stepscope
