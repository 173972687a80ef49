#pragma once

#include "run_group.h"

namespace stepscope {

/// Only a real change in the frames' own figures has causes.
[[nodiscard]] bool mayHaveCauses(const Change& main);

/// The functions, the zones or the series whose time accounts for a real change of `main`, the largest first.
/// They moved the way that the mean frame did, by a good part of what it did, and by more than noise.
[[nodiscard]] std::vector<Change> causesOf(const Change& main, const GroupPair& groups,
                                           double rate = falseAlarmRate);

/// A sentence that names them. Empty if there are none.
[[nodiscard]] std::string causesText(std::span<const Change> causes);

} // namespace stepscope
