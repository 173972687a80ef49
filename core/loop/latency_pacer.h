#pragma once

#include <stepscope/frame.h>

#include <array>

namespace stepscope {

/// Works out the latest safe start of the next frame, from what became of earlier ones. It reads no clock.
class LatencyPacer {
public:
    struct Plan {
        TimePoint start;
        /// The refresh that the frame is meant for, if that is what decided its start.
        std::optional<TimePoint> target = std::nullopt;
    };

    /// `capped` is when the limiter wants the frame, for a target FPS of `capFps`.
    [[nodiscard]] Plan plan(TimePoint capped, double capFps) const;
    /// Frame numbers rise by one. `followed` is the plan that was in force, if any.
    void frameBegan(std::int64_t frame, TimePoint now, const std::optional<Plan>& followed);
    /// For a report that does not say when the newest frame was submitted.
    void frameTook(Duration work);
    /// Returns when that frame began. Empty for a report that is ignored: one that is out of order, of a
    /// frame too long ago, or with impossible times.
    std::optional<TimePoint> observe(const Presentation& report);

private:
    struct Flight {
        TimePoint began;
        Duration work{};
        /// Only if it began near its planned start.
        std::optional<Plan> aimed = std::nullopt;
    };
    struct Sample {
        TimePoint began;
        Duration cpu{};
        Duration gpu{};
        /// From the start to the GPU's end.
        Duration cost{};
    };
    /// Of the last second's samples.
    struct Load {
        /// Medians, and how far one frame in eight is slower on the CPU, or quicker on the GPU.
        Duration cpu{};
        Duration gpu{};
        Duration cpuSpread{};
        Duration gpuSpread{};
        Duration safeCost{};
    };

    static constexpr Duration leastMargin = std::chrono::milliseconds(1);

    [[nodiscard]] const Flight& flight(std::int64_t frame) const;
    [[nodiscard]] TimePoint refreshFrom(TimePoint earliest) const;
    void addSample(Sample sample);
    void followDisplay(TimePoint shown);
    void judgeAim(TimePoint target, TimePoint finished);

    std::array<Flight, 16> m_flights{};
    std::int64_t m_newest = 0;
    std::int64_t m_reported = 0;
    TimePoint m_lastFinished;

    std::array<Sample, 64> m_samples{};
    std::size_t m_sampleCount = 0;
    Duration m_lastCost{};
    Load m_load;

    /// Zero if no display holds frames back.
    Duration m_refresh{};
    bool m_isVariable = false;
    /// When the newest frame was shown, with the noise of its report taken out.
    std::optional<TimePoint> m_lastShown;
    /// For what the reports do not show, such as a compositor's deadline. Misses teach it.
    Duration m_margin = leastMargin;
    /// A further margin for the frames just after a miss.
    Duration m_retreat{};
    std::int64_t m_framesSinceMiss = 0;
};

} // namespace stepscope
