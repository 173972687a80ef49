#pragma once

#include "analysis/groups/group_gates.h"
#include "build_history.h"
#include "course.h"

#include <memory>

namespace stepscope {

/// The hardware or a setting is not what it was in the build before.
struct ConditionChange {
    std::size_t build = 0;
    std::string label;
    std::string before;
    std::string after;
};

/// One figure over a history of builds.
struct BuildTrend {
    std::shared_ptr<const BuildHistory> history;
    Metric metric;
    /// Those that have the figure. Every index is among these.
    std::vector<const Build*> builds{};
    Course course{};
    std::vector<ConditionChange> conditionChanges{};

    [[nodiscard]] const std::vector<double>& valuesOf(std::size_t build) const
    {
        return builds[build]->values.at(metric.key);
    }
    [[nodiscard]] double meanOf(std::size_t build) const { return Spread::of(valuesOf(build)).mean; }
    /// What else changed where the figure did.
    [[nodiscard]] std::vector<ConditionChange> changesBeside(const Shift& shift) const;
};

/// With no causes yet. Throws Error unless two builds have the figure, or Cancelled.
[[nodiscard]] BuildTrend findTrend(std::shared_ptr<const BuildHistory> history, const std::string& key,
                                   const std::stop_token& stop = {});

/// The few builds on each side that show it best: those just beside a step, and those at a creep's two ends.
[[nodiscard]] std::array<BuildRange, 2> comparedBuilds(const BuildTrend& trend, const Shift& shift);
/// Reads their runs. Throws Error or Cancelled.
[[nodiscard]] GroupPair sidesOf(const BuildTrend& trend, const Shift& shift,
                                const std::stop_token& stop = {});
/// Gives each shift its causes, from its sides. Throws Error or Cancelled.
void addCauses(BuildTrend& trend, const std::stop_token& stop = {});

/// A gate on a change judges a step that may be in the newest build, and any other gate that build's mean.
/// `trend` is of the gate's figure. Throws Error if the newest build does not have it.
[[nodiscard]] GateOutcome judgeNewest(const Gate& gate, const BuildTrend& trend);

} // namespace stepscope
