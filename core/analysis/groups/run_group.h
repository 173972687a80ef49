#pragma once

#include "analysis/blame/parts.h"
#include "analysis/statistics/comparison.h"
#include "change.h"

#include <array>

namespace stepscope {

/// One observation. The frames within a run are not independent, so they are not observations themselves.
struct Run {
    /// Fit to print and to share.
    std::string name;
    /// As the user gave it.
    std::string file{};
    Statistics statistics;
    /// What should be the same in every run: the hardware, the settings and the recording tool, by label.
    std::map<std::string, std::string> conditions{};
    /// What its mean frame ran or waited for.
    FrameParts parts{};
};

/// The runs of one build.
struct RunGroup {
    std::string name;
    std::vector<Run> runs{};
    /// What was run, if anything was. Only the program's name is fit to share.
    std::string command{};
    std::string program{};

    /// The figure in each run that has it. A zone that a run with zones never entered took no time.
    [[nodiscard]] std::vector<double> valuesOf(std::string_view key) const;
};

/// The baseline, and then the group that is judged.
using GroupPair = std::array<RunGroup, 2>;

/// What should be the same in every run, by label.
[[nodiscard]] std::map<std::string, std::string> conditionsOf(const Capture& capture, FrameRange range);
/// The frames of each run in `range`. Only a file that joins runs has more than one.
[[nodiscard]] std::vector<FrameRange> runRanges(const Capture& capture, FrameRange range);
/// One run, or several for a file that joins them. `path` is the file's, if the name is not. Throws
/// Cancelled.
[[nodiscard]] std::vector<Run> runsOf(const std::string& name, const Capture& capture, FrameRange range,
                                      const std::stop_token& stop = {}, const std::string& path = {});

/// A figure's description, from a run that has it. Throws Error unless all of `groups` can give it.
[[nodiscard]] Metric requiredMetric(std::span<const RunGroup> groups, const std::string& key);
/// Throws Error in the same way.
[[nodiscard]] Change changeIn(const GroupPair& groups, const std::string& key, double rate = falseAlarmRate);

/// By label, the different values that each group's runs have.
[[nodiscard]] std::map<std::string, std::array<std::vector<std::string>, 2>>
conditionsOf(const GroupPair& groups);

/// A sentence on each thing that makes the comparison less sure: too few runs, a run that is unlike its group
/// in the `main` figure, a run that is counted twice, or conditions that differ.
[[nodiscard]] std::vector<std::string> cautionsAbout(const GroupPair& groups, const Metric& main);

} // namespace stepscope
