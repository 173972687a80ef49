#pragma once

#include "late_reports.h"

#include <deque>
#include <vector>

namespace stepscope::hook {

/// Why frames have no GPU time.
enum class NoGpuTime : std::uint8_t { NoTimestamps, NoClock, Disagrees, MayHaveIdled, OtherWork, TooLate };
[[nodiscard]] const char* reasonFor(NoGpuTime why);

/// Turns pairs of the GPU's timestamps into the time that it worked for each frame. A frame whose time is in
/// doubt gets none. It calls no driver and reads no clock.
class GpuTimeline {
public:
    struct Counter {
        double nanosecondsPerTick = 1;
        unsigned bits = 64;
        /// A software renderer starts at each flush, and takes the first timestamp only in its last tile.
        bool startsAtHandOver = false;
        /// No frame is then timed before the first `noteWaitForDriver()`.
        bool mayBeThreaded = false;
    };

    /// The commands between two timestamps.
    struct Work {
        /// From `addWork()`.
        std::uint64_t frame = 0;
        /// When the first timestamp was asked for, when the last command was given to the GPU, and when the
        /// second timestamp was asked for.
        TimePoint opened{};
        TimePoint handedOver{};
        TimePoint closed{};
        std::uint64_t beginTicks = 0;
        std::uint64_t endTicks = 0;
        /// If the hand-over was a draw that may have waited for the GPU: the most that it can have run
        /// instead.
        Duration running{};
    };

    struct Frame {
        FrameMark mark;
        /// In order, and apart.
        std::vector<Stretch> stretches;
        Duration busy{};
    };

    explicit GpuTimeline(Counter counter) : m_counter(counter) {}

    [[nodiscard]] bool wantsClock(TimePoint now) const;
    /// The GPU's counter was read between these two moments.
    void setClock(std::uint64_t ticks, TimePoint before, TimePoint after);

    /// Returns the frame, which waits for one `finishWork()` for each call.
    [[nodiscard]] std::uint64_t addWork();
    void finishWork(const Work& work, TimePoint seen);
    /// The current frame has work that cannot be timed.
    void spoilFrame(NoGpuTime why) { m_frames.back().spoiled = why; }
    /// At the end of the current frame, the game waited for the driver's own thread to run its commands. Such
    /// a frame shows whether that thread keeps the GPU fed, and speaks for the frames until the next.
    void noteWaitForDriver(Stretch wait) { m_frames.back().waitForDriver = wait; }
    /// Without a mark, the frame is nobody's.
    void endFrame(const std::optional<FrameMark>& mark);

    /// The frames that are finished. Those that the inspector would no longer take are given up.
    [[nodiscard]] std::vector<Frame> takeFrames(TimePoint now);
    /// Set once, when many frames have gone without.
    [[nodiscard]] std::optional<NoGpuTime> takeProblem() { return std::exchange(m_problem, std::nullopt); }
    /// What is true of the frames to come if the clock can be read no more, if anything is.
    [[nodiscard]] std::optional<NoGpuTime> reasonToStop() const;

private:
    struct Reading {
        std::uint64_t ticks = 0;
        TimePoint time;
        Duration doubt{};
    };
    struct OpenFrame {
        std::optional<FrameMark> mark{};
        std::size_t awaited = 0;
        std::vector<std::pair<Work, TimePoint>> finished{};
        std::optional<NoGpuTime> spoiled{};
        std::optional<Stretch> waitForDriver{};
    };

    [[nodiscard]] bool isDriverLagging() const { return m_timesDriverLagged > 0; }
    [[nodiscard]] TimePoint timeOf(std::uint64_t ticks) const;
    /// Returns what is wrong, if anything.
    std::optional<NoGpuTime> measure(const OpenFrame& open, Frame& frame);
    void judgeDriver(Stretch wait, const Frame& frame);
    void tally(std::optional<NoGpuTime> miss);

    Counter m_counter;
    std::optional<Reading> m_clock;
    TimePoint m_clockTried;
    /// The last two readings agree on how fast time passes.
    bool m_isClockSound = false;
    /// The last is still being drawn.
    std::deque<OpenFrame> m_frames{1};
    std::uint64_t m_firstFrame = 0;
    TimePoint m_lastEnd;
    /// How many waits in a row have found the GPU at work on commands that the driver was still giving it.
    std::size_t m_timesDriverLagged = 0;
    bool m_hasJudgedDriver = false;
    bool m_hasTimedAny = false;
    int m_missesAhead = 0;
    std::optional<NoGpuTime> m_problem;
};

} // namespace stepscope::hook
