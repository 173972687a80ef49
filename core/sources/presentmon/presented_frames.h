#pragma once

#include "formats/reading.h"
#include "present_mon.h"
#include "sources/game/standing.h"
#include "sources/recording/live_capture.h"

#include <map>

namespace stepscope {

/// The captures that a game's rows make: one for each swap chain, in the order of their first frames. The
/// files and the limit are the main one's. It reads no clock.
class PresentedFrames {
public:
    /// Throws Error if it cannot write a file.
    PresentedFrames(const RecordingOptions& recording, RunLimit limit);

    /// Throws Error for what is not PresentMon's CSV.
    void add(std::string_view header, std::span<const PresentRow> rows, TimePoint now);
    /// There are no more rows.
    void finish(TimePoint now);

    /// Empty before the first frame.
    [[nodiscard]] std::vector<Capture> snapshot() const;
    [[nodiscard]] bool isEmpty() const { return m_streams.empty(); }
    [[nodiscard]] std::size_t mainIndex() const { return m_main; }
    /// It is there before its stream is.
    [[nodiscard]] LiveCapture& mainCapture() const { return *m_captures[m_main]; }
    /// Zero before the first frame.
    [[nodiscard]] std::int64_t mainProcess() const { return isEmpty() ? 0 : m_streams[m_main].processId; }
    [[nodiscard]] bool hasReachedLimit() const { return !isEmpty() && isFull(m_streams[m_main]); }
    /// Whether the time is up by the clock, and the frames that would reach the limit are not coming.
    [[nodiscard]] bool hasFallenSilent(TimePoint now) const;

private:
    struct Stream {
        /// The reader's name for it.
        std::string key;
        std::int64_t processId = 0;
        /// It goes on past the limit. Its times are those at which the rows came.
        Standing standing{};
        std::int64_t keptFrames = 0;
        Duration keptTime{};
    };

    [[nodiscard]] bool isFull(const Stream& stream) const
    {
        return stream.keptFrames > 0 && m_limit.isReached(stream.keptTime, stream.keptFrames);
    }
    void take(const std::vector<Capture>& read, TimePoint now);
    [[nodiscard]] std::size_t streamOf(const Capture& read);
    void chooseMain();

    std::size_t m_history;
    RunLimit m_limit;
    CaptureReader m_reader;
    std::map<std::int64_t, std::string> m_programs;
    std::vector<Stream> m_streams;
    std::vector<std::unique_ptr<LiveCapture>> m_captures;
    std::size_t m_main = 0;
};

} // namespace stepscope
