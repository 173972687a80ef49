#include "trend_plot.h"

#include "base/strings.h"
#include "trend_text.h"

#include <cmath>
#include <numeric>

namespace stepscope {
namespace {

/// None is near an edge, where it would be cut.
std::vector<TrendPlot::Mark> labelsOf(std::span<const Build* const> builds)
{
    constexpr std::size_t mostLabels = 7;
    constexpr std::ptrdiff_t keptAtEachEnd = 7;
    // Long names do without the first word, if they all have it.
    const std::string& first = builds.front()->name;
    const std::string word = first.substr(0, first.find_first_of("-_ ") + 1);
    const bool losesWord = std::ranges::all_of(builds, [&](const Build* build) {
        return build->name.starts_with(word) && std::ssize(build->name) > 2 * keptAtEachEnd + 1;
    });
    const std::size_t every = (builds.size() + mostLabels - 1) / mostLabels;
    std::vector<TrendPlot::Mark> labels;
    for (std::size_t build = every / 2; build + every / 3 < builds.size(); build += every) {
        labels.push_back(
            {.at = {.x = static_cast<double>(build)},
             .text = withoutMiddle(builds[build]->name.substr(losesWord ? word.size() : 0), keptAtEachEnd)});
    }
    return labels;
}

} // namespace

TrendPlot::TrendPlot(const BuildTrend& trend) : labels(labelsOf(trend.builds))
{
    const std::vector<double>& levels = trend.course.levels;
    for (std::size_t build = 0; build < trend.builds.size(); ++build) {
        const CurvePoint mean{.x = static_cast<double>(build), .y = trend.meanOf(build)};
        const std::string& name = trend.builds[build]->name;
        builds.push_back({.at = mean, .text = Core::tr("{}: {}", name, trend.metric.textOf(mean.y))});
        axis.add({.min = mean.y, .max = mean.y});
        if (!levels.empty()) {
            const bool isWithinLevel = build > 0 && build + 1 < levels.size()
                && levels[build - 1] == levels[build] && levels[build] == levels[build + 1];
            if (!isWithinLevel)
                level.push_back({.x = mean.x, .y = levels[build]});
            axis.add({.min = levels[build], .max = levels[build]});
        }
    }
    for (const Shift& shift : trend.course.shifts) {
        const bool isStep = shift.kind == Shift::Kind::Step;
        const std::size_t build = isStep ? shift.build : shift.span.begin + shift.span.size() / 2;
        const double x = static_cast<double>(build) - 0.5;
        shifts.push_back({.at = {.x = x, .y = std::midpoint(levels[build - 1], levels[build])},
                          .text = shiftText(trend, shift)});
        if (isStep)
            level.insert(std::ranges::upper_bound(level, x, {}, &CurvePoint::x),
                         {{.x = x, .y = levels[build - 1]}, {.x = x, .y = levels[build]}});
    }

    // A flat history's noise must not fill the chart as a step would.
    const double room = std::max({(axis.max - axis.min) / 6, std::abs(axis.max) / 50, 1e-9});
    axis = {.min = axis.min >= 0 ? std::max(axis.min - room, 0.0) : axis.min - room, .max = axis.max + room};
    for (const ConditionChange& change : trend.conditionChanges) {
        const CurvePoint at{.x = static_cast<double>(change.build) - 0.5, .y = axis.max - room / 3};
        const std::string text = Core::tr("{} from {} to {}", change.label, change.before, change.after);
        if (!conditionChanges.empty() && conditionChanges.back().at.x == at.x)
            conditionChanges.back().text += "\n" + text;
        else
            conditionChanges.push_back({.at = at, .text = text});
    }
}

} // namespace stepscope
