#pragma once

#include "capture_builder.h"

#include <deque>
#include <map>

namespace stepscope {

/// Moves zones, markers and stack samples from a game's clock to its capture's, which leaves out the time
/// that is in no delta. Each waits for the frame in which it ends.
class ZonePlacer {
public:
    explicit ZonePlacer(CaptureBuilder& builder) : m_builder(builder) {}

    /// `clock` is the game's clock at the end of the frame's delta.
    void frameEnded(const Frame& frame, Duration clock);
    void add(ZoneTrackId track, Zone zone);
    void add(Marker marker);
    /// Slices do not wait: what goes on past the newest frame is cut there.
    void add(const SliceRun& run, Duration clockOffset);
    /// Empty before the first frame.
    [[nodiscard]] std::optional<Duration> newestClock() const
    {
        return m_frames.empty() ? std::nullopt : std::optional(m_frames.back().clock);
    }

    /// Stores what has ended by the newest frame.
    void place();
    /// No more frames will come on this clock. What goes on past the last one is cut there.
    void placeRest();
    /// Forgets what is waiting, and the frames so far.
    void restartClock();

private:
    struct FrameEnd {
        Duration clock;
        Duration time;
        /// Nothing in this frame is placed before this time.
        Duration earliest;
    };

    [[nodiscard]] bool admit(Duration end, std::size_t bytes);
    void placeUpTo(Duration lastEnd);
    [[nodiscard]] Duration timeOf(Duration clock);

    CaptureBuilder& m_builder;
    std::deque<FrameEnd> m_frames;
    std::size_t m_lastFound = 0;
    /// On the game's clock.
    Duration m_start{};

    std::map<ZoneTrackId, std::vector<Zone>> m_zones;
    std::vector<Marker> m_markers;
    std::size_t m_waitingBytes = 0;
    Duration m_firstEnd = Duration::max();
};

} // namespace stepscope
