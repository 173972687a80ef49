#pragma once

#include "analysis/groups/run_group.h"

#include <functional>

namespace stepscope {

inline constexpr std::size_t mostBuilds = 10'000;

/// The little that is kept of one build's runs.
struct Build {
    /// As the user gave it.
    std::string path;
    /// Fit to print and to share.
    std::string name{};
    /// Those that were read.
    std::vector<std::string> files{};
    std::size_t runs = 0;
    /// By key, the figure in each run that has it.
    std::map<std::string, std::vector<double>> values{};
    /// As in `Run`. Where its runs differ, it has each of their values.
    std::map<std::string, std::string> conditions{};
};

/// The builds of a game, the oldest first. It holds no frames.
struct BuildHistory {
    std::vector<Build> builds{};
    /// By key, the figures that were asked for and that some run has.
    std::map<std::string, Metric> metrics{};
    /// By key, why the first run that lacks a figure does.
    std::map<std::string, std::string> lacks{};
    /// Sentences on what was left out, and on how the builds were found.
    std::vector<std::string> notes{};
    /// Reads one of a build's files again, for all its figures. It throws Error or Cancelled.
    std::function<std::vector<Run>(const std::string& file, const std::stop_token&)> readRuns{};
};

} // namespace stepscope
