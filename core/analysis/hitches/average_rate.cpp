#include "average_rate.h"

#include "base/median.h"
#include "loop/durations.h"

#include <algorithm>
#include <cmath>

namespace stepscope {
namespace {

/// Calls `visit(rate, step, delta)` for each sample that has a rate. The step is the time since the row
/// before, and both times are in seconds.
template <typename Visitor>
void forEachRate(const Capture& capture, FrameRange range, Visitor visit)
{
    const bool hasRates = capture.knows(series::frameRate);
    for (std::size_t i = range.begin; i < range.end; ++i) {
        const double delta = toSeconds(capture.delta(i));
        const double rate = hasRates ? capture.value(series::frameRate, i) : 1 / delta;
        if (std::isfinite(rate))
            visit(rate, i > 0 ? toSeconds(capture.time(i) - capture.time(i - 1)) : 0, delta);
    }
}

/// The mean distance from the median, as a ratio's logarithm.
double spreadOf(const std::vector<float>& values, double median)
{
    double sum = 0;
    for (const float value : values)
        sum += std::abs(std::log(static_cast<double>(value) / median));
    return sum / static_cast<double>(std::max<std::size_t>(values.size(), 1));
}

} // namespace

std::optional<double> averageRateOfSamples(const Capture& capture, FrameRange range)
{
    if (!capture.tellsFrameRate())
        return std::nullopt;
    std::vector<float> steps;
    std::vector<float> framesInSteps;
    forEachRate(capture, range, [&](double rate, double step, double) {
        if (rate > 0 && step > 0) {
            steps.push_back(static_cast<float>(step));
            framesInSteps.push_back(static_cast<float>(step * rate));
        }
    });
    const double period = medianOf(steps);
    const bool isEvenInFrames =
        2 * spreadOf(framesInSteps, medianOf(framesInSteps)) < spreadOf(steps, period);

    double rates = 0;
    double weights = 0;
    forEachRate(capture, range, [&](double rate, double step, double delta) {
        // A tool that logs from within the game writes no rows during a freeze.
        double weight = period > 0 ? std::max(1.0, std::min(step, delta) / period) : 1;
        if (isEvenInFrames && rate > 0)
            weight = 1 / rate;
        rates += rate * weight;
        weights += weight;
    });
    return weights > 0 ? std::optional(rates / weights) : std::nullopt;
}

} // namespace stepscope
