#pragma once

#include <stepscope/settings.h>

#include <algorithm>
#include <array>
#include <utility>

namespace stepscope::hook {

/// Finds the frames of a window that are long only because the hook waited for a driver's own thread. The
/// wait's length cannot tell, because it may take the place of a wait in the present.
class OwnStalls {
public:
    /// Returns whether this frame is one.
    [[nodiscard]] bool addFrame(Duration length, Duration ownWait)
    {
        const bool hasWaited = ownWait > Duration::zero();
        const bool isStall = hasWaited && isLongBy(ownWait, length);
        if (hasWaited && !areTooMany())
            m_inARow = isStall ? m_inARow + 1 : 0;
        // A wait lets the driver catch up, which makes the next frame short.
        const bool isShortened = std::exchange(m_hasJustWaited, hasWaited) && !hasWaited;
        if (!isStall && !isShortened)
            m_recent.at(m_counted++ % m_recent.size()) = length;
        return isStall;
    }

    /// For good.
    [[nodiscard]] bool areTooMany() const { return m_inARow == mostInARow; }

private:
    /// Fewer can be the chance of a game whose frames vary.
    static constexpr int mostInARow = 3;
    static constexpr Duration harmless = std::chrono::milliseconds(1);

    [[nodiscard]] bool isLongBy(Duration wait, Duration length) const
    {
        if (m_counted == 0)
            return wait > std::max(length / 4, harmless);
        auto sorted = m_recent;
        std::ranges::sort(sorted, std::greater());
        const Duration usual = sorted.at((std::min(m_counted, sorted.size()) - 1) / 2);
        const Duration longest = usual + std::max(usual / 4, harmless);
        // The driver is about a frame behind at most, so a far longer frame is the game's own hitch.
        return length > longest && length - wait <= longest && wait > harmless && length < 3 * usual;
    }

    std::array<Duration, 5> m_recent{};
    std::size_t m_counted = 0;
    /// The first present waits too.
    bool m_hasJustWaited = true;
    int m_inARow = 0;
};

} // namespace stepscope::hook
