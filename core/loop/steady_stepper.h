#pragma once

#include <stepscope/settings.h>

namespace stepscope {

/// Chooses step counts that ignore timing noise, and an alpha that stays smooth all the same.
///
/// The remainder may lie anywhere within one step of zero, so every frame has a choice of two
/// counts. When frames come at about a whole ratio to the step, the usual count wins while it is
/// one of the two. The drawn time is kept apart, as `phase`: it advances by each frame's delta, and
/// bends only where it would leave the two newest steps.
class SteadyStepper {
public:
    explicit SteadyStepper(Duration phase = {}) : m_phase(phase) {}

    /// The steps to run when `delta` joins `remainder`.
    [[nodiscard]] std::int64_t advance(Duration delta, Duration remainder, Duration step);

    /// The drawn time past the older of the two newest steps: from zero to one step.
    [[nodiscard]] Duration phase() const { return m_phase; }

private:
    void learn(double stepsInFrame);
    [[nodiscard]] std::optional<std::int64_t> usualCount() const;

    Duration m_phase;
    double m_meanStepsPerFrame = 0;
    std::int64_t m_framesSinceStep = 0;
};

} // namespace stepscope
