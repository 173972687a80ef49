#pragma once

#include <stepscope/drivers.h>

#include <array>

namespace stepscope {

/// The swap driver's decisions, with time passed in: which swaps are ticks, whether they wait for
/// the display, and when a timer must stand in for them.
class SwapSchedule {
public:
    using FrameSink = std::function<void(const FrameRecord&)>;

    SwapSchedule(Loop& loop, FrameSink sink, std::function<void()> requestPresent);

    void setRefreshPeriod(Duration period) { m_refreshPeriod = period; }
    void begin(TimePoint now);
    /// Hands over a frame that is still waiting for its render cost, and goes idle.
    void end();

    void painted(Duration cost);
    void swapped(TimePoint now);
    /// When `wake()` should be called, unless a swap comes first.
    [[nodiscard]] std::optional<TimePoint> wakeTime() const;
    void wake(TimePoint now);

    [[nodiscard]] SwapPacing pacing() const { return m_pacing; }
    /// Whether the next wake begins a frame at the loop's own deadline.
    [[nodiscard]] bool awaitsDeadline() const { return m_stage == Stage::AwaitingDeadline; }
    [[nodiscard]] bool nextSwapIsTick() const { return m_stage == Stage::Painted && !timerHoldsTarget(); }

private:
    enum class Stage : std::uint8_t { Idle, Requested, Painted, AwaitingDeadline };

    [[nodiscard]] bool timerHoldsTarget() const;
    void present(TimePoint now);
    void hold(const std::optional<FrameRecord>& record, TimePoint now);
    void deliver();
    void judgePacing(TimePoint now);
    [[nodiscard]] Duration turnaround(TimePoint now) const;

    Loop& m_loop;
    FrameSink m_sink;
    std::function<void()> m_requestPresent;
    Duration m_refreshPeriod = periodOf(60);
    Stage m_stage = Stage::Idle;
    SwapPacing m_pacing = SwapPacing::Unknown;
    std::optional<FrameRecord> m_held;
    TimePoint m_cycleStart; // the tick or wake that led to the outstanding request
    TimePoint m_requestedAt;
    TimePoint m_lastFrameAt;
    TimePoint m_lastSwapAt;
    /// The frame that the next swap shows, until that has been reported.
    std::optional<Presentation> m_unreported;
    std::array<Duration, 15> m_turnarounds{};
    std::size_t m_swapsSeen = 0;
};

} // namespace stepscope
