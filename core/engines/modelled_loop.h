#pragma once

#include "display/display_model.h"
#include "frame_work.h"
#include "loop/latency_pacer.h"
#include "loop/limiter.h"

namespace stepscope {

/// Our loop's pacing in front of the display model, on a clock of its own.
class ModelledLoop {
public:
    struct Outcome {
        /// From this frame's start to the next one's.
        Duration delta{};
        /// The frame before this one.
        std::optional<Passage> settled;
    };

    explicit ModelledLoop(const DisplaySetup& display) : m_display(display, {}) {}

    [[nodiscard]] const DisplayModel& display() const { return m_display; }
    /// Runs one frame. Of the settings, it reads the target FPS, the limiter and low latency.
    Outcome run(FrameWork work, const LoopSettings& settings)
    {
        const TimePoint submitted = m_began + work.cpu;
        m_pacer.frameBegan(++m_frame, m_began, m_plan);
        Outcome outcome{
            .settled = m_display.submit(
                {.frame = m_frame, .began = m_began, .submitted = submitted, .gpuTime = work.gpu})};

        // As a game does, it waits for a place, learns what has left the queue, and waits for its deadline.
        TimePoint next = std::max(submitted, m_display.placeFreeAt());
        m_limiter.setTarget(settings.targetFps, settings.limiter);
        m_plan.reset();
        if (settings.lowLatency) {
            while (const auto report = m_display.nextReport(next))
                m_pacer.observe(*report);
            m_plan = m_pacer.plan(m_limiter.deadline(), settings.targetFps);
        }
        next = std::max(next, m_plan ? m_plan->start : m_limiter.deadline());
        m_limiter.frameBegan(next);
        outcome.delta = next - m_began;
        m_began = next;
        return outcome;
    }

private:
    DisplayModel m_display;
    Limiter m_limiter;
    LatencyPacer m_pacer;
    std::int64_t m_frame = 0;
    TimePoint m_began;
    std::optional<LatencyPacer::Plan> m_plan;
};

} // namespace stepscope
