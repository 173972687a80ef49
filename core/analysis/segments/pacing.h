#pragma once

#include "analysis/hitches/display.h"
#include "analysis/hitches/hitches.h"

namespace stepscope {

/// Past this share of a block's frames, hitches are part of its level.
inline constexpr double rareHitchShare = 0.2;

/// About half a second of frames, and at least a dozen unless the log is sampled.
struct Block {
    FrameRange frames;
    TimeSpan time;
    /// The mean frame time in milliseconds, without its hitches if they are few.
    double level = 0;
};

/// The frame times of a range as the player got them: on the display under frame generation, and from the
/// rates of a sampled log. It borrows the capture.
class Pacing {
public:
    Pacing(const Capture& of, FrameRange frames, const std::stop_token& stop = {});

    const Capture& capture;
    FrameRange range;
    DisplayRole display;
    /// In order of time.
    std::vector<Hitch> hitches;

    /// In milliseconds, by index in the capture. An idle, exempt or zero-length frame repeats the one before.
    [[nodiscard]] std::span<const float> times(FrameRange frames) const
    {
        return std::span(m_times).subspan(frames.begin - range.begin, frames.size());
    }
    [[nodiscard]] double time(std::size_t index) const { return m_times[index - range.begin]; }
    /// False if no frame has a length.
    [[nodiscard]] bool hasTimes() const { return !m_times.empty() && m_times.front() > 0; }
    /// A sample stands for the time since the one before.
    [[nodiscard]] TimeSpan span(FrameRange frames) const;
    [[nodiscard]] double seconds(FrameRange frames) const { return toSeconds(span(frames).length()); }
    /// The median, of a large sample if there are many.
    [[nodiscard]] double medianMs(std::span<const FrameRange> ranges) const;
    /// Frames over time, or the mean of a sampled log's rates. Time with nothing to draw is left out.
    [[nodiscard]] double averageFps(std::span<const FrameRange> ranges) const;
    [[nodiscard]] std::vector<Block> blocksOf(FrameRange frames) const;

private:
    [[nodiscard]] double levelOf(FrameRange frames) const;

    std::vector<float> m_times;
};

} // namespace stepscope
