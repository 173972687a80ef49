#pragma once

#include "base/strings.h"
#include "run_group.h"

namespace stepscope {

struct GroupComparison {
    GroupPair groups;
    /// How often the result could have been looked at while the runs came in. Every interval and verdict
    /// allows for that.
    int looks = 1;
    /// The main figure comes first. Then come the others that both groups have, in the order of the tables.
    std::vector<Change> changes{};
    /// What accounts for a real change of the main figure, the largest first.
    std::vector<Change> causes{};
    /// For an unclear main figure, about how many runs a side would settle it.
    std::optional<int> runsNeeded = std::nullopt;
    /// A sentence on the main figure.
    std::string headline{};
    /// A sentence on its causes, or on what would settle it. It may be empty.
    std::string explanation{};
    std::vector<std::string> cautions{};

    [[nodiscard]] const Change& main() const { return changes.front(); }
    [[nodiscard]] std::string summary() const { return paragraphOf({headline, explanation}); }
};

inline constexpr std::string_view defaultMainKey = "avg_fps";

/// Each group needs a run. Throws Error if a run does not have the main figure.
[[nodiscard]] GroupComparison compareGroups(GroupPair groups, std::string_view mainKey = defaultMainKey,
                                            int looks = 1);

} // namespace stepscope
