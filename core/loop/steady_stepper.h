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
    /// Nothing has been drawn yet, so the first frame may put the phase where it has most room.
    SteadyStepper() = default;
    explicit SteadyStepper(Duration phase) : m_phase(phase), m_isPlaced(true) {}

    /// The steps to run when `delta` joins `remainder`.
    [[nodiscard]] std::int64_t advance(Duration delta, Duration remainder, Duration step);

    /// The drawn time past the older of the two newest steps: from zero to one step.
    [[nodiscard]] Duration phase() const { return m_phase; }

private:
    void learn(double stepsInFrame);
    [[nodiscard]] std::optional<std::int64_t> usualCount() const;

    Duration m_phase{};
    bool m_isPlaced = false;
    double m_meanStepsPerFrame = 0;
    double m_meanMovedBy = 0;
    int m_framesInMean = 0;
    /// How many frames in a row lay far above the mean, or if negative, far below it.
    int m_outliersInRow = 0;
    std::optional<std::int64_t> m_framesSinceStep;
};

} // namespace stepscope
