#pragma once

#include <stepscope/settings.h>

#include <algorithm>

namespace stepscope {

/// How much a window draws. Of those that present at once, the game's is taken to be the one that draws most.
class WindowWeight {
public:
    /// Zero if that is not known.
    std::int64_t pixels = 0;

    void addFrame(Duration delta)
    {
        ++m_frames;
        m_time += std::min(delta, longestCounted);
    }

    [[nodiscard]] std::int64_t frames() const { return m_frames; }
    [[nodiscard]] Duration usualFrame() const { return m_time / std::max<std::int64_t>(m_frames, 1); }

    /// Whether it draws this many times as many pixels in a second.
    [[nodiscard]] bool outweighs(const WindowWeight& other, double times = 1.25) const
    {
        const double sizes = pixels > 0 && other.pixels > 0
            ? static_cast<double>(pixels) / static_cast<double>(other.pixels)
            : 1;
        return sizes * other.countedFrame() > times * countedFrame();
    }

private:
    /// A freeze does not make a game any less the game.
    static constexpr Duration longestCounted = std::chrono::milliseconds(250);

    /// Nor is a window that runs uncapped any more so.
    [[nodiscard]] double countedFrame() const
    {
        return std::max(std::chrono::duration<double>(usualFrame()).count(), 1.0 / 60);
    }

    std::int64_t m_frames = 0;
    Duration m_time{};
};

} // namespace stepscope
