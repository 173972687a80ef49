#pragma once

#include "analysis/groups/group_comparison.h"
#include "analysis/history/build_trend.h"
#include "analysis/tuning/game_profile.h"

namespace stepscope {

struct ReportOptions {
    LowChoice lows{};
    /// What the user has stated of the game. It counts only in a report on one capture.
    GameProfile game{};
};

/// A page to send to a team: for each subject the conclusion, the hardware, the findings with their charts,
/// the worst hitches and the user's notes, and then the tables. It has no scripts, and loads nothing else.
[[nodiscard]] std::string htmlReport(std::span<const Subject> subjects, const std::stop_token& stop = {},
                                     const ReportOptions& options = {});
/// The same kind of page for two groups of runs.
[[nodiscard]] std::string groupHtml(const GroupComparison& comparison, LowChoice lows,
                                    std::span<const GateOutcome> gates = {});
/// And for a history of builds.
[[nodiscard]] std::string trendHtml(const BuildTrend& trend, std::span<const GateOutcome> gates = {});

} // namespace stepscope
