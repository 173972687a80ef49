#pragma once

#include "tick_rate.h"

#include <stepscope/settings.h>

namespace stepscope {

/// Decides when frames begin, either by deadline or among a display's ticks. It reads no clock.
class Limiter {
public:
    /// A new target counts from the previous frame. 0 is uncapped.
    void setTarget(double fps, LimiterKind kind);
    /// Starts the schedule afresh, as though a frame had begun at `now`.
    void restart(TimePoint now);

    [[nodiscard]] TimePoint deadline() const;
    /// Whether this tick of the display should begin a frame. If so, call `frameBegan()`.
    [[nodiscard]] bool admitsTick(TimePoint now);
    void frameBegan(TimePoint now);

private:
    /// The k for which the target counts as refresh/k.
    [[nodiscard]] std::optional<std::int64_t> lockedTicksPerFrame() const;

    double m_period = 0; // nanoseconds, with the fraction that keeps the mean rate exact
    LimiterKind m_kind = LimiterKind::Exact;
    TimePoint m_origin;
    std::int64_t m_framesSinceOrigin = 0;
    TimePoint m_lastFrame;
    TimePoint m_lastTick;
    TickRate m_ticks;
    bool m_restartAtNextFrame = false;
};

} // namespace stepscope
