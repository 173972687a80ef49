#pragma once

#include "profile.h"

namespace stepscope {

/// One node of a flame graph, in pixels and rows. Callers stand above what they call.
struct FlameBox {
    std::size_t node = 0;
    int row = 0;
    double left = 0;
    double width = 0;
};

/// The node `root` and its callers fill the width. What is narrower than `narrowest` is left out, so the time
/// that this takes does not grow with the profile.
[[nodiscard]] std::vector<FlameBox> flameBoxes(const Profile& profile, std::size_t root, double width,
                                               double narrowest);

/// From -1 for a node that is gone to 1 for one that is new. Zero if the change is too small a part of the
/// frame's to tell from the chance of sampling.
[[nodiscard]] double growthOf(const Profile& profile, std::size_t node);

} // namespace stepscope
