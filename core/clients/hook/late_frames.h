#pragma once

#include "frame_deadlines.h"

namespace stepscope::hook {

/// Tells the inspector's stack sampler when the current frame will be late. Does nothing unless it asked.
class LateFrames {
public:
    LateFrames();

    /// `delta` is the length of the frame that has just ended.
    void frameBegan(std::size_t window, TimePoint now, Duration delta, double targetFps);
    void workEnded(TimePoint now);

private:
    FrameDeadline* m_slot = nullptr; // mapped until the process ends
    std::array<Duration, 15> m_deltas{};
    std::size_t m_frames = 0;
};

} // namespace stepscope::hook
