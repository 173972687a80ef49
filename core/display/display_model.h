#pragma once

#include "loop/enum_words.h"

#include <stepscope/frame.h>

#include <deque>

namespace stepscope {

/// The values are stored in files, so add new ones at the end.
enum class SyncMode : std::uint8_t {
    /// A frame is shown when it is ready, and tears.
    Off,
    /// Frames are shown in turn, on refreshes.
    Vsync,
    /// A refresh shows the newest frame that is ready.
    Mailbox,
    /// A frame is shown when it is ready, but no sooner than one refresh after the last.
    Vrr,
};
template <>
inline constexpr auto enumWords<SyncMode> = std::array{"off", "vsync", "mailbox", "vrr"};

namespace limits {
inline constexpr int maxQueue = 8;
inline constexpr double minModelledRefreshRate = 1;
inline constexpr Duration maxGpuLoad = std::chrono::seconds(1);
} // namespace limits

struct DisplaySetup {
    SyncMode sync = SyncMode::Off;
    /// With variable refresh, the highest. It may be 0 while sync is off.
    double refreshRate = 0;
    /// The most frames that may be in flight: begun, and neither shown nor replaced.
    int queue = 2;

    friend bool operator==(const DisplaySetup&, const DisplaySetup&) = default;
};

/// One frame's way to the display.
struct Passage {
    std::int64_t frame = 0;
    TimePoint began;
    TimePoint submitted;
    Duration gpuTime{};
    TimePoint finished{};
    /// When it left the queue: the refresh that first showed it, or the end of the frame that replaced it.
    TimePoint left{};
    bool isShown = true;
    /// From the previous frame that was shown.
    std::optional<Duration> sinceShown = std::nullopt;
};

/// A GPU that draws frames in turn, and a display behind it. It reads no clock.
class DisplayModel {
public:
    /// Refreshes count from `origin`.
    DisplayModel(const DisplaySetup& setup, TimePoint origin) : m_setup(setup), m_origin(origin) {}

    [[nodiscard]] const DisplaySetup& setup() const { return m_setup; }
    /// When the queue has a place for the next frame.
    [[nodiscard]] TimePoint placeFreeAt() const;
    /// Takes a frame with its first four members filled in. Returns the frame before it, which nothing can
    /// replace any longer.
    std::optional<Passage> submit(Passage frame);
    /// The newest frame, as it fares if none follows.
    [[nodiscard]] const Passage& newest() const { return m_recent.back(); }
    /// The oldest frame that has left the queue by then and has not been reported, as a game would report it.
    [[nodiscard]] std::optional<Presentation> nextReport(TimePoint now);

private:
    [[nodiscard]] TimePoint refreshFrom(TimePoint earliest) const;
    [[nodiscard]] TimePoint showingOf(const Passage& frame) const;

    DisplaySetup m_setup;
    TimePoint m_origin;
    /// As many as the queue holds, and one more.
    std::deque<Passage> m_recent;
    /// Of the frames before the newest.
    std::optional<TimePoint> m_lastShown;
    std::int64_t m_reported = 0;
};

} // namespace stepscope
