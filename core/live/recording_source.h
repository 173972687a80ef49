#pragma once

#include "live_capture.h"
#include "live_source.h"

namespace stepscope {

/// Where a run ends by itself.
struct RunLimit {
    std::optional<Duration> time = std::nullopt;
    std::optional<std::int64_t> frames = std::nullopt;

    [[nodiscard]] bool isReached(Duration timeSoFar, std::int64_t framesSoFar) const
    {
        return (time && timeSoFar >= *time) || (frames && framesSoFar >= *frames);
    }
};

/// A source of one stream, which it keeps in a bounded history and may write to a CSV.
class RecordingSource : public LiveSource {
    Q_OBJECT

public:
    [[nodiscard]] std::vector<Capture> snapshot() override;
    void clear() override { m_frames.clear(); }
    void finish() override;
    [[nodiscard]] bool hasRecordingFailed() const { return m_frames.recordingFailure().has_value(); }
    [[nodiscard]] bool isRecording() const { return m_frames.isRecording(); }

protected:
    explicit RecordingSource(const RecordingOptions& options);

    /// It replaces the CSV, so call it once nothing else can fail. Throws Error.
    void beginRecording();

    [[nodiscard]] LiveCapture& frames() { return m_frames; }
    /// Calls `end` a little after `time`, for a run whose frames are too far apart to end it.
    void endAfter(Duration time, const std::function<void()>& end);

private:
    LiveCapture m_frames;
};

} // namespace stepscope
