#pragma once

#include "analysis/groups/group_comparison.h"
#include "analysis/groups/group_gates.h"
#include "output.h"

#include <functional>

namespace stepscope {

/// Does the work of `stats` for one file, and of `compare` without groups for several.
[[nodiscard]] ExitStatus reportOnFiles(const std::vector<std::string>& files, const Arguments& arguments);

/// The conditions of --fail-if. Throws Error.
[[nodiscard]] std::vector<Gate> readGates(const Arguments& arguments);
/// Puts the option and its condition in front of any Error that `work` throws.
void namingGate(std::string_view condition, const std::function<void()>& work);

/// Tells of each gate that did not clearly pass, and returns the status that they give together.
[[nodiscard]] ExitStatus statusOf(std::span<const GateOutcome> gates);

inline constexpr Option mainOption{"main", "KEY",
                                   "The figure that the verdict is on; the default is avg_fps"};
inline constexpr Option markdownOption{"markdown", "PATH",
                                       "Write Markdown for a pull request; - is standard output"};
/// Throws Error.
[[nodiscard]] std::string readMainKey(const Arguments& arguments);

/// What `compare --vs` and `bench` both take: the main figure, the gates and the outputs.
[[nodiscard]] Options groupOptions();

/// Judges two groups of runs, and writes what was asked for.
class GroupReporter {
public:
    enum class Gates : std::uint8_t { Judged, NotJudged };

    /// Throws Error for a bad option, so make it before the long work.
    explicit GroupReporter(const Arguments& arguments);

    [[nodiscard]] bool hasGates() const { return !m_gates.empty(); }
    /// Throws Error unless the run has the main figure and those of the gates.
    void check(const Run& run) const;
    [[nodiscard]] const std::string& mainKey() const { return m_mainKey; }
    /// Every verdict from now on allows for this many looks at the runs.
    void allowForLooks(int looks) { m_looks = looks; }
    /// Throws Error.
    [[nodiscard]] std::vector<GateOutcome> judgeGates(const GroupPair& groups) const;
    /// `remarks` go before the comparison's own cautions.
    [[nodiscard]] ExitStatus report(GroupPair groups, std::vector<std::string> remarks = {},
                                    Gates gates = Gates::Judged) const;

private:
    const Arguments& m_arguments;
    std::vector<Gate> m_gates;
    std::string m_mainKey;
    IfUnclear m_ifUnclear = IfUnclear::Pass;
    int m_looks = 1;
};

} // namespace stepscope
