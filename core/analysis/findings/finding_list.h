#pragma once

#include "finding.h"

namespace stepscope {

using Findings = std::vector<Finding>;

/// Adds a finding from one stretch of settings. If an earlier stretch gave the same one, the costlier
/// speaks for both.
void mergeFinding(Finding finding, Findings& findings);

/// Puts the faults first, each kind by how much a player feels it, and joins those with one cure in a card.
void rankFindings(Findings& findings);

[[nodiscard]] inline bool hasKind(std::span<const Finding> findings, FindingKind kind)
{
    return std::ranges::count(findings, kind, &Finding::kind) > 0;
}

} // namespace stepscope
