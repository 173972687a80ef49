#include "steady_stepper.h"

#include "durations.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stepscope {
namespace {

// Wide enough for a noisy mean, and narrow enough that 50 Hz at 60 FPS is not taken for 1:1.
constexpr double wholeRatioTolerance = 0.125;
constexpr int mostFramesInMean = 32;
// This many outliers on one side are a new frame rate, not a hitch.
constexpr int outliersOfNewRate = 4;
// Past this, one frame more or less between steps cannot be seen.
constexpr double mostFramesPerStep = 8;

bool stepsEveryFrame(double stepsPerFrame)
{
    return stepsPerFrame > 2.0 / 3;
}

/// The nearest of ... 1/3, 1/2, 1, 2, 3 ...
double nearestWholeRatio(double ratio)
{
    return stepsEveryFrame(ratio) ? std::round(ratio) : 1 / std::round(1 / ratio);
}

/// With several frames to a step, a half makes the remainder swing evenly about zero. Otherwise the
/// phase needs more room above, because displays run a little slow, as at 59.94 Hz.
double firstAlpha(double stepsInFrame)
{
    return stepsEveryFrame(stepsInFrame) ? 0.25 : 0.5;
}

} // namespace

std::int64_t SteadyStepper::advance(Duration delta, Duration remainder, Duration step)
{
    if (delta == Duration::zero())
        return 0;
    const double stepsInFrame = fractionOf(delta, step);
    if (!std::exchange(m_isPlaced, true))
        m_phase = partOf(step, firstAlpha(stepsInFrame));
    learn(stepsInFrame);

    // The counts that leave the remainder strictly within one step of zero.
    const Duration owed = std::max(remainder + delta, Duration::zero());
    const std::int64_t fewest = owed / step;
    const std::int64_t most = fewest + (owed % step == Duration::zero() ? 0 : 1);

    const std::int64_t smoothest = std::clamp<std::int64_t>((m_phase + delta) / step, fewest, most);
    const std::int64_t usual = usualCount().value_or(smoothest);
    const std::int64_t count = usual >= fewest && usual <= most ? usual : smoothest;

    m_phase = std::clamp(m_phase + delta - count * step, Duration::zero(), step);
    if (count > 0)
        m_framesSinceStep = 0;
    else if (m_framesSinceStep)
        ++*m_framesSinceStep;
    return count;
}

void SteadyStepper::learn(double stepsInFrame)
{
    const double error = stepsInFrame - m_meanStepsPerFrame;
    const double reach = std::min(m_meanStepsPerFrame, 1.0);
    if (std::abs(error) <= reach / 2)
        m_outliersInRow = 0;
    else
        m_outliersInRow = error > 0 ? std::max(m_outliersInRow, 0) + 1 : std::min(m_outliersInRow, 0) - 1;
    if (std::abs(m_outliersInRow) == outliersOfNewRate)
        m_framesInMean = m_outliersInRow = 0;

    // Once there is a mean to trust, a frame's pull is bounded, so that a hitch cannot unseat it.
    m_framesInMean = std::min(m_framesInMean + 1, mostFramesInMean);
    const double pull = m_framesInMean > outliersOfNewRate ? std::clamp(error, -reach, reach) : error;
    m_meanStepsPerFrame += pull / m_framesInMean;
    m_meanMovedBy = std::abs(pull) / m_framesInMean;
}

std::optional<std::int64_t> SteadyStepper::usualCount() const
{
    const double ratio = nearestWholeRatio(m_meanStepsPerFrame);
    // The mean of a few noisy frames is no surer than its last move.
    const double tolerance = std::max(wholeRatioTolerance * std::min(ratio, 1.0), m_meanMovedBy);
    if (std::abs(m_meanStepsPerFrame - ratio) > tolerance)
        return std::nullopt;
    if (ratio >= 1)
        return std::llround(ratio);
    if (!m_framesSinceStep || ratio * mostFramesPerStep < 1)
        return std::nullopt;
    return *m_framesSinceStep + 1 >= std::llround(1 / ratio) ? 1 : 0;
}

} // namespace stepscope
