#pragma once

#include <stepscope/settings.h>

#include <optional>
#include <utility>

// What the GPU and the display tell of a frame after it has ended.
namespace stepscope::hook {

class GpuTimeline;
enum class NoGpuTime : std::uint8_t;

/// Enough to find a frame again.
struct FrameMark {
    std::size_t window = 0;
    TimePoint began;
    /// When its present was called.
    TimePoint presented;
};

struct Stretch {
    TimePoint begin;
    TimePoint end;
};

/// `series` is a literal.
void reportValue(const FrameMark& frame, const char* series, Duration value);
/// Sends the frames that are finished, or why there are none.
void reportGpuTimes(GpuTimeline& timeline, TimePoint now);
void reportNoGpuTime(NoGpuTime why);

} // namespace stepscope::hook
