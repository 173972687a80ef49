#pragma once

#include "link/window_weight.h"

#include <memory>
#include <thread>
#include <vector>

namespace stepscope::hook {

/// What tells a process's windows apart.
struct Surface {
    std::uint64_t handle = 0;
    std::thread::id thread{};
    TimePoint firstPresent{};
    TimePoint lastPresent{};
    std::int64_t presents = 0;
    WindowWeight weight{};
};

/// A process's windows, of a type that derives from Surface. A game may make its window again, as when it
/// goes full screen, and the new one then goes on where the old one ended.
template <typename Window>
class WindowList {
public:
    struct Present {
        /// Null if there are too many.
        std::shared_ptr<Window> window{};
        /// The one whose place it takes from now on.
        std::shared_ptr<Window> replaced{};
    };

    [[nodiscard]] Present onPresent(std::uint64_t handle, std::thread::id thread, TimePoint now)
    {
        auto found = std::ranges::find(m_windows, handle, [](const auto& window) { return window->handle; });
        if (found == m_windows.end()) {
            if (m_windows.size() == most)
                return {};
            found = m_windows.insert(found, std::make_shared<Window>());
            (*found)->handle = handle;
            (*found)->firstPresent = now;
        }
        Present present{.window = *found};
        present.window->thread = thread;
        present.window->lastPresent = now;
        if (++present.window->presents == 2)
            present.replaced = takeReplacedBy(*present.window);
        return present;
    }

    [[nodiscard]] const std::vector<std::shared_ptr<Window>>& all() const { return m_windows; }

private:
    static constexpr std::size_t most = 256;

    /// One of the same thread that has missed its turn since the new one came.
    std::shared_ptr<Window> takeReplacedBy(const Window& window)
    {
        std::shared_ptr<Window> best;
        for (const auto& old : m_windows) {
            const bool hasEnded = old->thread == window.thread && old->weight.frames() > 0
                && old->lastPresent < window.firstPresent
                && window.lastPresent - old->lastPresent > old->weight.usualFrame() * 3 / 2;
            if (hasEnded && (!best || old->weight.outweighs(best->weight)))
                best = old;
        }
        std::erase(m_windows, best);
        return best;
    }

    std::vector<std::shared_ptr<Window>> m_windows;
};

} // namespace stepscope::hook
