#include "build_trend.h"

#include "analysis/groups/causes.h"
#include "base/median.h"

#include <utility>

namespace stepscope {
namespace {

std::vector<ConditionChange> conditionChangesOf(std::span<const Build* const> builds)
{
    std::vector<ConditionChange> changes;
    std::map<std::string_view, std::string_view> newest;
    for (std::size_t build = 0; build < builds.size(); ++build) {
        for (const auto& [label, value] : builds[build]->conditions) {
            const std::string_view before = std::exchange(newest[label], value);
            if (!before.empty() && before != value)
                changes.push_back(
                    {.build = build, .label = label, .before = std::string(before), .after = value});
        }
    }
    return changes;
}

} // namespace

std::vector<ConditionChange> BuildTrend::changesBeside(const Shift& shift) const
{
    const std::size_t first = shift.span.begin + (shift.kind == Shift::Kind::Creep ? 1 : 0);
    std::vector<ConditionChange> changes;
    for (const ConditionChange& change : conditionChanges) {
        if (change.build >= first && change.build < shift.span.end
            && std::ranges::count(changes, change.label, &ConditionChange::label) == 0)
            changes.push_back(change);
    }
    return changes;
}

BuildTrend findTrend(std::shared_ptr<const BuildHistory> history, const std::string& key,
                     const std::stop_token& stop)
{
    std::vector<const Build*> builds;
    for (const Build& build : history->builds) {
        if (build.values.contains(key))
            builds.push_back(&build);
    }
    const auto metric = history->metrics.find(key);
    if (metric == history->metrics.end() || builds.size() < 2) {
        const auto lack = history->lacks.find(key);
        throw Error(lack != history->lacks.end() ? lack->second
                                                 : Core::tr("a trend needs the runs of two builds or more"));
    }
    BuildTrend trend{.history = std::move(history), .metric = metric->second, .builds = std::move(builds)};
    trend.course = findCourse(
        trend.metric, eachOf(trend.builds, [&](const Build* build) { return build->values.at(key); }), stop);
    trend.conditionChanges = conditionChangesOf(trend.builds);
    return trend;
}

std::array<BuildRange, 2> comparedBuilds(const BuildTrend& trend, const Shift& shift)
{
    constexpr std::size_t enoughRuns = 9;
    const auto fewOf = [&](BuildRange side, bool isFromEnd) {
        std::size_t count = 0;
        for (std::size_t runs = 0; count < side.size() && runs < enoughRuns; ++count)
            runs += trend.builds[isFromEnd ? side.end - 1 - count : side.begin + count]->runs;
        return isFromEnd ? BuildRange{.begin = side.end - count, .end = side.end}
                         : BuildRange{.begin = side.begin, .end = side.begin + count};
    };
    const bool isStep = shift.kind == Shift::Kind::Step;
    return {fewOf(shift.before, isStep), fewOf(shift.after, !isStep)};
}

GroupPair sidesOf(const BuildTrend& trend, const Shift& shift, const std::stop_token& stop)
{
    GroupPair groups{{{.name = "A"}, {.name = "B"}}};
    for (std::size_t side = 0; const BuildRange builds : comparedBuilds(trend, shift)) {
        for (const Build* build : std::span(trend.builds).subspan(builds.begin, builds.size())) {
            for (const std::string& file : build->files)
                std::ranges::move(trend.history->readRuns(file, stop),
                                  std::back_inserter(groups.at(side).runs));
        }
        ++side;
    }
    return groups;
}

void addCauses(BuildTrend& trend, const std::stop_token& stop)
{
    for (Shift& shift : trend.course.shifts) {
        if (mayHaveCauses(shift.change))
            shift.causes = causesOf(shift.change, sidesOf(trend, shift, stop));
    }
}

GateOutcome judgeNewest(const Gate& gate, const BuildTrend& trend)
{
    const std::size_t newest = trend.builds.size() - 1;
    const std::string& name = trend.history->builds.back().name;
    if (trend.builds[newest] != &trend.history->builds.back())
        throw Error(Core::tr("the newest build, {}, has no run with that figure", name));
    if (!gate.isRelative()) {
        return judgeByLimit(gate, trend.meanOf(newest),
                            Core::tr("{}: the mean of {} is {}", gate.condition(), name,
                                     trend.metric.textOf(trend.meanOf(newest))));
    }
    if (trend.course.levels.empty())
        return judgeSingleRuns(gate,
                               Change::of(trend.metric, trend.valuesOf(newest - 1), trend.valuesOf(newest)));
    const auto step = std::ranges::find_if(trend.course.shifts, [&](const Shift& shift) {
        return shift.kind == Shift::Kind::Step && shift.span.end > newest;
    });
    if (step == trend.course.shifts.end())
        return judgeByLimit(gate, 0, Core::tr("{}: no step shows in {}", gate.condition(), name));
    return judgeByLimit(gate, step->change.percent(),
                        Core::tr("{}: the step at {} is {}", gate.condition(),
                                 trend.builds[step->build]->name, step->change.amountAndInterval()));
}

} // namespace stepscope
