#pragma once

#include <stepscope/settings.h>

#include <array>
#include <atomic>

#include <sys/types.h>

namespace stepscope::hook {

/// Names the file that holds a FrameDeadlines. It is set only when stacks are sampled.
inline constexpr const char* frameDeadlinesVariable = "STEPSCOPE_FRAME_DEADLINES";

/// The frame that one process is working on.
struct FrameDeadline {
    std::atomic<pid_t> process = 0;
    std::atomic<pid_t> thread = 0;
    std::atomic<std::size_t> window = 0;
    /// From this time on the frame is late. The maximum while the game presents, or waits for the cap.
    std::atomic<TimePoint> lateAt = TimePoint::max();
    /// When the last late frame began to present.
    std::atomic<TimePoint> lateWorkEnded;
};

/// Memory that the inspector shares with hooked processes, so that a frame on time costs no system call.
struct FrameDeadlines {
    /// Each process takes the next slot, in a circle.
    std::atomic<unsigned> slotsTaken = 0;
    std::array<FrameDeadline, 8> slots;
};

static_assert(std::atomic<TimePoint>::is_always_lock_free, "a lock would not be shared between processes");

} // namespace stepscope::hook
