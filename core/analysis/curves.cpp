#include "curves.h"

#include "capture/text/numbers.h"
#include "columns.h"
#include "loop/durations.h"

#include <algorithm>
#include <cmath>

namespace stepscope {
namespace {

double fractionAt(double nines)
{
    return 1 - std::pow(10.0, -nines);
}

} // namespace

std::string percentileLabel(double nines)
{
    return formatNumber(100 * fractionAt(nines), static_cast<int>(std::max(nines - 1, 0.0))) + " %";
}

std::vector<CurvePoint> percentileCurve(const Distribution& frames)
{
    constexpr int steps = 160;
    std::vector<CurvePoint> curve;
    for (int i = 0; i <= steps && frames.count() > 0; ++i) {
        const double nines = mostNines * i / steps;
        curve.push_back({.x = nines, .y = frames.percentile(fractionAt(nines))});
    }
    return curve;
}

std::vector<CurvePoint> frameTimeCurve(const Capture& capture, FrameRange range, int width)
{
    std::vector<CurvePoint> curve;
    if (range.empty())
        return curve;
    const Duration start = capture.time(range.begin) - capture.delta(range.begin);
    for (const PixelColumn& column :
         reduceToColumns(capture, {.from = start, .to = capture.time(range.end - 1)}, width)) {
        const FrameRange inside{std::max(column.frames.begin, range.begin),
                                std::min(column.frames.end, range.end)};
        const MinMax delta = inside.begin < inside.end ? capture.extremes(inside).delta : MinMax{};
        if (delta.empty())
            continue;
        const double seconds = toSeconds(capture.time(inside.end - 1) - start);
        curve.push_back({.x = seconds, .y = toMs(Duration(delta.min))});
        curve.push_back({.x = seconds, .y = toMs(Duration(delta.max))});
    }
    return curve;
}

Histogram histogramOf(const Distribution& frames)
{
    if (frames.count() == 0)
        return {};
    constexpr double mostBars = 100;
    const double least = frames.percentile(0);
    const double most = frames.slowest(frames.count() / 1000);
    // Bars are never much finer than the distribution's own bins.
    Histogram histogram{.barWidthMs = roundStep(std::max(most - least, most / 4), mostBars), .bars = {}};
    histogram.fromMs = std::floor(least / histogram.barWidthMs) * histogram.barWidthMs;
    const auto barOf = [&](double ms) {
        return std::max((ms - histogram.fromMs) / histogram.barWidthMs, 0.0);
    };
    histogram.bars.resize(static_cast<std::size_t>(barOf(most)) + 1);
    for (const Distribution::Bin& bin : frames.bins()) {
        if (barOf(bin.ms) < static_cast<double>(histogram.bars.size()))
            histogram.bars[static_cast<std::size_t>(barOf(bin.ms))] +=
                100 * static_cast<double>(bin.count) / static_cast<double>(frames.count());
        else
            histogram.beyond += bin.count;
    }
    return histogram;
}

double roundStep(double span, double mostSteps)
{
    const double least = std::max(span, 1e-12) / std::max(mostSteps, 1.0);
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

} // namespace stepscope
