#pragma once

#include "analysis/statistics/gate.h"
#include "change.h"
#include "run_group.h"

namespace stepscope {

struct GroupComparison {
    GroupPair groups;
    /// The main figure comes first. Then come the others that both groups have, in the order of the tables.
    std::vector<Change> changes{};
    /// The functions, the zones or the series whose time accounts for a real change of the main figure, the
    /// largest first.
    std::vector<Change> causes{};
    /// For an unclear main figure, about how many runs a side would settle it.
    std::optional<int> runsNeeded = std::nullopt;
    /// A sentence on the main figure.
    std::string headline{};
    /// A sentence on its causes, or on what would settle it. It may be empty.
    std::string explanation{};
    std::vector<std::string> cautions{};

    [[nodiscard]] const Change& main() const { return changes.front(); }
    [[nodiscard]] std::string summary() const
    {
        return explanation.empty() ? headline : headline + " " + explanation;
    }
};

inline constexpr std::string_view defaultMainKey = "avg_fps";

/// Each group needs a run. Throws Error if a run does not have the main figure.
[[nodiscard]] GroupComparison compareGroups(GroupPair groups, std::string_view mainKey = defaultMainKey);

struct GateOutcome {
    enum class Result : std::uint8_t { Passed, PassedAsNoise, Failed };

    Result result = Result::Passed;
    /// The condition, and the figures that it was held against.
    std::string text;
};

/// A gate on a change fails if the change is past the limit and is not noise. With one run a side, the limit
/// alone decides. Any other gate judges the second group's mean. Throws Error if a run does not have the
/// figure.
[[nodiscard]] GateOutcome judge(const Gate& gate, const GroupPair& groups);

} // namespace stepscope
