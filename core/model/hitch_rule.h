#pragma once

#include "capture.h"

namespace stepscope {

/// How many frames on each side of a frame say what is usual there.
inline constexpr std::size_t hitchNeighbours = 15;

/// A hitch is at least 1.5 times as long as is usual, and at least 4 ms longer.
[[nodiscard]] constexpr bool standsOut(Duration interval, Duration usual)
{
    return interval >= usual + std::max<Duration>(usual / 2, std::chrono::milliseconds(4));
}

[[nodiscard]] inline bool mayBeHitch(const Capture& capture, std::size_t index)
{
    const EnumSet<FrameTag> tags = capture.tags(index);
    return !tags.has(FrameTag::Idle) && !tags.has(FrameTag::Exempt);
}

/// A frame of no length, or one that can be no hitch, says nothing of what is usual.
[[nodiscard]] inline bool countsAsUsual(const Capture& capture, std::size_t index)
{
    return capture.delta(index) > Duration::zero() && mayBeHitch(capture, index);
}

/// The neighbours on one side of a frame.
struct Neighbours {
    FrameRange frames;
    /// Zero if none of them counts.
    Duration medianDelta{};
};

/// The side that says what is usual at this frame. It is the slower one, so that a lasting change of frame
/// rate is no hitch.
[[nodiscard]] Neighbours usualSide(const Capture& capture, std::size_t index);
/// The usual delta, if this frame may be a hitch and stands out from it.
[[nodiscard]] std::optional<Duration> usualIfHitch(const Capture& capture, std::size_t index);

} // namespace stepscope
