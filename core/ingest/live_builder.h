#pragma once

#include "zone_placer.h"

#include <map>

namespace stepscope {

/// Builds a capture from what a running game reports on its own clock. The newest frames stay open, because
/// GPU times and other values arrive late. They show in snapshots at once, and reach the listener when they
/// settle.
class LiveBuilder {
public:
    /// A frame is open until one has come that ends more than this after it.
    static constexpr Duration openTime = std::chrono::seconds(1);

    explicit LiveBuilder(const CaptureBuilder::Options& options)
        : m_listener(options.listener), m_settled(options), m_placer(m_settled)
    {}
    LiveBuilder(const LiveBuilder&) = delete;
    LiveBuilder& operator=(const LiveBuilder&) = delete;

    /// For names, tracks, series, facts and losses.
    [[nodiscard]] CaptureBuilder& settled() { return m_settled; }
    [[nodiscard]] CaptureInfo& info() { return m_settled.info(); }
    /// For zones and markers.
    [[nodiscard]] ZonePlacer& placer() { return m_placer; }

    /// Without this, a frame settles as soon as the next one has told how long it waited.
    void expectValues() { m_openTime = openTime; }
    /// Whether any value has come after its frame.
    [[nodiscard]] bool getsLateValues() const { return m_getsLateValues; }
    /// `clock` is the game's clock at the end of the frame's delta.
    void addFrame(Frame frame, Duration clock);
    /// For a source that numbers and times its frames, and has no late values.
    void addSettledFrame(const Frame& frame)
    {
        m_firstNumber = m_firstNumber.value_or(frame.number);
        m_settled.append(frame);
    }
    /// For the frame whose delta holds that moment, its end included. Of several, the last in time stands.
    void addValue(SeriesId id, Duration clock, double value);
    /// The source has run up to this frame, so any that have not come by now are lost.
    void sourceReached(std::int64_t frameNumber);

    /// For a source that has been silent for longer than frames stay open. A frame whose wait only the next
    /// one can tell stays open.
    void settleAfterSilence();
    /// For a source that has stopped.
    void settleAll();
    /// What comes next is on another clock.
    void restartClock();
    /// Forgets the frames in memory. The listener still gets those that are open.
    void clear();

    [[nodiscard]] Capture snapshot() const;
    /// A snapshot whose info is that of all that the listener gets.
    [[nodiscard]] Capture snapshotForListener() const;

private:
    struct OpenFrame {
        Frame frame;
        Duration clock{};
        /// How long before `clock` each value was taken, in nanoseconds.
        SeriesValues ages{};
        bool isCleared = false;
    };

    void landValues();
    void settleOldest();
    [[nodiscard]] Capture withOpenFrames() const;

    SettledListener* m_listener;
    CaptureBuilder m_settled;
    ZonePlacer m_placer;
    Duration m_openTime{};
    std::deque<OpenFrame> m_open;
    /// The game's clock at the end of the newest frame, and of the newest that has settled.
    Duration m_newestClock = Duration::min();
    Duration m_settledClock = Duration::min();
    /// Those that have not landed: by time, and then in order of arrival.
    std::multimap<Duration, std::pair<SeriesId, double>> m_values;
    bool m_getsLateValues = false;
    /// The first and the last frame's numbers, since it was last cleared.
    std::optional<std::int64_t> m_firstNumber;
    std::int64_t m_lastNumber = 0;
    std::int64_t m_lostAfterLast = 0;
    /// The losses and warnings from before it was last cleared.
    CaptureInfo m_cleared;
};

} // namespace stepscope
