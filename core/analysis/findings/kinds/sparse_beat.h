#pragma once

#include <optional>
#include <span>
#include <vector>

namespace stepscope {

/// The ticks of a timer whose work is only sometimes long enough to be a hitch.
struct SparseBeat {
    double period = 0;
    /// The indices of the moments that fall on a tick.
    std::vector<std::size_t> members;
};

/// `moments` are in order, and may each be off by `frame`. Only the first few thousand frames are searched.
[[nodiscard]] std::optional<SparseBeat> findSparseBeat(std::span<const double> moments, double frame);

} // namespace stepscope
