#pragma once

#include "event.h"

#include <map>

namespace stepscope {

/// A frame's start. It is idle if the program had nothing to draw for most of the time until the next.
struct FrameStart {
    Duration time{};
    bool isIdle = false;
};

/// Finds a page's frames in Chromium's trace, by the model of DevTools: a frame starts at the BeginFrame that
/// was drawn, and one that was dropped, whole or in part, prolongs the frame before it.
class BrowserFrames {
public:
    /// One compositor's events: a page's, an iframe's or those of the browser's own window.
    struct Surface {
        enum class Step : std::uint8_t { Begin, Drop, Commit, Draw };
        struct Event {
            Duration time{};
            /// Old versions number no frames.
            std::int64_t sequence = -1;
            Step step = Step::Begin;
        };

        std::int64_t process = 0;
        std::optional<std::int64_t> mainThread = std::nullopt;
        std::size_t draws = 0;
        std::vector<Event> events{};

        /// `mainZones` are those of the main thread, sorted.
        [[nodiscard]] std::vector<FrameStart> frameStarts(std::span<const Zone> mainZones);
    };

    /// Throws Error past a limit.
    void read(const TraceEvent& event);
    /// The one that draws most, and a page's before the browser's own. Null if none draws twice.
    [[nodiscard]] Surface* busiest(const std::map<std::int64_t, std::string>& processNames);

private:
    /// By process and layer tree.
    std::map<std::pair<std::int64_t, std::int64_t>, Surface> m_surfaces;
    std::size_t m_eventCount = 0;
};

} // namespace stepscope
