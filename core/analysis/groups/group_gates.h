#pragma once

#include "analysis/statistics/gate.h"
#include "run_group.h"

namespace stepscope {

/// What a gate does whose interval holds its limit.
enum class IfUnclear : std::uint8_t { Pass, Fail, Skip };
template <>
inline constexpr auto enumWords<IfUnclear> = std::array{"pass", "fail", "skip"};

struct GateOutcome {
    enum class Result : std::uint8_t { Passed, Unclear, Failed };

    Result result = Result::Passed;
    /// The condition, and the figures that it was held against.
    std::string text;
    /// The whole interval lies on one side of the limit, so more runs would not change the result.
    bool isSettled = false;
    IfUnclear ifUnclear = IfUnclear::Pass;

    [[nodiscard]] bool fails() const
    {
        return result == Result::Failed || (result == Result::Unclear && ifUnclear == IfUnclear::Fail);
    }
    [[nodiscard]] bool skips() const { return result == Result::Unclear && ifUnclear == IfUnclear::Skip; }
    [[nodiscard]] std::string sentence() const;
};
template <>
inline constexpr auto enumWords<GateOutcome::Result> = std::array{"passed", "unclear", "failed"};

/// A gate on a change fails if the change is past the limit and is not noise. Any other gate judges the
/// second group's mean. While its interval holds the limit, a gate is unclear unless it has failed, and with
/// `Skip` even then. With no interval, the limit alone decides. Throws Error if a run does not have the
/// figure.
[[nodiscard]] GateOutcome judge(const Gate& gate, const GroupPair& groups, int looks = 1,
                                IfUnclear ifUnclear = IfUnclear::Pass);

/// For a figure with no interval. `text` tells what was measured.
[[nodiscard]] GateOutcome judgeByLimit(const Gate& gate, double measured, std::string text);
[[nodiscard]] GateOutcome judgeSingleRuns(const Gate& gate, const Change& change);

/// What a report lists under its conclusion: each gate's sentence, and then each caution.
[[nodiscard]] std::vector<std::string> remarksOf(std::span<const GateOutcome> gates,
                                                 std::span<const std::string> cautions);

/// Whether more runs could still change what these gates do together.
[[nodiscard]] bool needMoreRuns(std::span<const GateOutcome> gates);

/// The numbers of runs a side after which a benchmark looks at its gates. The last is `mostRuns`. They are
/// few, since each look widens the intervals, and even, so that taking turns cancels a drift.
[[nodiscard]] std::vector<int> plannedLooks(int mostRuns);

} // namespace stepscope
