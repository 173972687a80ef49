#include "moving_series.h"

#include "analysis/hitches/usual_frame.h"
#include "base/median.h"

namespace stepscope {
namespace {

struct Movement {
    double correlation = 0;
    double whenQuick = 0;
    double whenSlow = 0;
    double levelRiseMs = 0;
};

std::optional<Movement> movementOf(const Pacing& pacing, SeriesId id, std::span<const double> levels)
{
    constexpr std::size_t mostBlocks = 400;
    constexpr std::size_t mostFramesOfBlock = 64;
    std::vector<std::pair<double, double>> points; // the level, and the series there
    for (std::size_t i = 0; i < levels.size(); i += 1 + levels.size() / mostBlocks) {
        const FrameRange frames = pacing.blocks[i].frames;
        std::vector<double> values;
        pacing.capture.forEachValue(id,
                                    {frames.begin, std::min(frames.end, frames.begin + mostFramesOfBlock)},
                                    [&](double value) { values.push_back(value); });
        if (!values.empty() && !pacing.blocks[i].isErratic)
            points.emplace_back(levels[i], medianOf(std::move(values)));
    }
    constexpr std::size_t fewestBlocks = 10;
    if (points.size() < fewestBlocks)
        return std::nullopt;
    std::ranges::sort(points);
    const auto count = static_cast<double>(points.size());
    double meanLevel = 0;
    double meanValue = 0;
    for (const auto& [level, value] : points) {
        meanLevel += level / count;
        meanValue += (value - points.front().second) / count;
    }
    double both = 0;
    double ofLevel = 0;
    double ofValue = 0;
    for (const auto& [level, value] : points) {
        const double off = value - points.front().second - meanValue;
        both += (level - meanLevel) * off;
        ofLevel += (level - meanLevel) * (level - meanLevel);
        ofValue += off * off;
    }
    if (!(ofLevel * ofValue > 0) || !std::isfinite(ofLevel * ofValue))
        return std::nullopt;

    // The quickest and the slowest quarter of the span of levels.
    const double reach = (points.back().first - points.front().first) / 4;
    const auto medianWhere = [&](double level, double std::pair<double, double>::* part) {
        std::vector<double> values;
        for (const auto& point : points) {
            if (std::abs(point.first - level) <= reach)
                values.push_back(point.*part);
        }
        return medianOf(std::move(values));
    };
    using Point = std::pair<double, double>;
    return Movement{.correlation = both / std::sqrt(ofLevel * ofValue),
                    .whenQuick = medianWhere(points.front().first, &Point::second),
                    .whenSlow = medianWhere(points.back().first, &Point::second),
                    .levelRiseMs = medianWhere(points.back().first, &Point::first)
                        - medianWhere(points.front().first, &Point::first)};
}

/// How much the movement tells of a cause, from 0 for nothing. A load, a power or a temperature that falls
/// only follows from the lower frame rate, and PresentMon's CPU time follows any frame time.
double weightOf(const Series& series, SeriesId id, const Movement& movement)
{
    const double change = movement.whenSlow - movement.whenQuick;
    const bool isKnown = indexOf(id) < knownSeries.size();
    if (std::abs(change) < 0.05 * std::max(std::abs(movement.whenQuick), std::abs(movement.whenSlow))
        || id == series::cpuBusy)
        return 0;
    if (series.unit == "MHz")
        return change < 0 && isKnown ? 3 : 0;
    if (change <= 0 && (isKnown || series.role != SeriesRole::Setting))
        return 0;
    switch (series.role) {
    case SeriesRole::Sensor:
        if (series.unit == "°C") // parts throttle only when they are hot
            return movement.whenSlow >= 78 && isKnown ? 3.1 : 0;
        return series.unit == "W" ? 0 : 1.5;
    case SeriesRole::Cost: return series.unit != "ms" || change >= 0.4 * movement.levelRiseMs ? 2 : 0;
    case SeriesRole::Load: return isKnown ? 1.2 : 1;
    default: return 1.4;
    }
}

bool tellsOfThrottling(const Series& series)
{
    return series.unit == "°C" || series.unit == "MHz";
}

std::string meaningOf(const Series& series)
{
    if (tellsOfThrottling(series))
        return Core::tr(
            "That points to throttling by heat or power, though a correlation does not prove it.");
    if (series.unit == "MB")
        return Core::tr(
            "That points to a leak or to memory running short, though a correlation does not prove it.");
    return {};
}

} // namespace

std::optional<MovingSeries> seriesMovingWith(const Pacing& pacing, std::span<const double> levels)
{
    std::optional<MovingSeries> best;
    double bestScore = 0;
    for (const SeriesId id : pacing.capture.seriesWithValues()) {
        const bool isPhase = std::ranges::count(series::phases, id, &SeriesOf<Duration>::id) > 0;
        const auto movement =
            isPhase || mayCauseSlowness(pacing.capture, id) ? movementOf(pacing, id, levels) : std::nullopt;
        if (!movement || std::abs(movement->correlation) < 0.7)
            continue;
        const Series& series = pacing.capture.series[id];
        if (const double score = weightOf(series, id, *movement) * std::abs(movement->correlation)
                * (indexOf(id) < knownSeries.size() ? 1.05 : 1);
            score > bestScore) {
            bestScore = score;
            best = {.id = id,
                    .sentence = Core::tr("{} moves with it, from {} to {} (correlation {:.2f}).",
                                         series.label(), formatValue(series, movement->whenQuick),
                                         formatValue(series, movement->whenSlow), movement->correlation),
                    .meaning = meaningOf(series),
                    .remedy = tellsOfThrottling(series)
                        ? Core::tr("Check the machine's cooling and its power limits.")
                        : ""};
        }
    }
    return best;
}

} // namespace stepscope
