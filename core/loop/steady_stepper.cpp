#include "steady_stepper.h"

#include "durations.h"

#include <algorithm>
#include <cmath>

namespace stepscope {
namespace {

// Wide enough for a noisy mean, and narrow enough that 50 Hz at 60 FPS is not taken for 1:1.
constexpr double wholeRatioTolerance = 0.125;
constexpr double meanWeight = 1.0 / 16;
// Past this, one frame more or less between steps cannot be seen.
constexpr double mostFramesPerStep = 8;

/// The nearest of ... 1/3, 1/2, 1, 2, 3 ...
double nearestWholeRatio(double ratio)
{
    return ratio > 2.0 / 3 ? std::round(ratio) : 1 / std::round(1 / ratio);
}

} // namespace

std::int64_t SteadyStepper::advance(Duration delta, Duration remainder, Duration step)
{
    if (delta == Duration::zero())
        return 0;
    learn(fractionOf(delta, step));

    // The counts that leave the remainder strictly within one step of zero.
    const Duration owed = std::max(remainder + delta, Duration::zero());
    const std::int64_t fewest = owed / step;
    const std::int64_t most = fewest + (owed % step == Duration::zero() ? 0 : 1);

    const std::int64_t smoothest = std::clamp<std::int64_t>((m_phase + delta) / step, fewest, most);
    const std::int64_t usual = usualCount().value_or(smoothest);
    const std::int64_t count = usual >= fewest && usual <= most ? usual : smoothest;

    m_phase = std::clamp(m_phase + delta - count * step, Duration::zero(), step);
    m_framesSinceStep = count > 0 ? 0 : m_framesSinceStep + 1;
    return count;
}

void SteadyStepper::learn(double stepsInFrame)
{
    if (m_meanStepsPerFrame == 0) {
        m_meanStepsPerFrame = nearestWholeRatio(stepsInFrame);
        return;
    }
    // Bounded, so that one hitch does not unseat the usual count.
    const double reach = std::min(m_meanStepsPerFrame / 2, 1.0);
    const double error = stepsInFrame - m_meanStepsPerFrame;
    m_meanStepsPerFrame += meanWeight * std::clamp(error, -reach, reach);
}

std::optional<std::int64_t> SteadyStepper::usualCount() const
{
    const double ratio = nearestWholeRatio(m_meanStepsPerFrame);
    if (std::abs(m_meanStepsPerFrame - ratio) > wholeRatioTolerance * std::min(ratio, 1.0))
        return std::nullopt;
    if (ratio >= 1)
        return std::llround(ratio);
    if (1 / ratio > mostFramesPerStep)
        return std::nullopt;
    return m_framesSinceStep + 1 >= std::llround(1 / ratio) ? 1 : 0;
}

} // namespace stepscope
