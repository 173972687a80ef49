#pragma once

#include <stepscope/settings.h>

#include <algorithm>
#include <limits>

namespace stepscope {

struct MinMax {
    std::int64_t min = std::numeric_limits<std::int64_t>::max();
    std::int64_t max = std::numeric_limits<std::int64_t>::min();

    [[nodiscard]] bool empty() const { return min > max; }

    void add(MinMax other)
    {
        min = std::min(min, other.min);
        max = std::max(max, other.max);
    }
};

/// The least and most of each charted value over some frames. Times are in nanoseconds.
struct Extremes {
    /// Zero-length frames are left out.
    MinMax delta;
    MinMax steps;
    MinMax displayed;
    /// The index of the first frame with the longest delta, if `delta` is not empty.
    std::size_t worst = 0;

    /// `offset` turns the indices of `later` into ours.
    void add(const Extremes& later, std::size_t offset = 0)
    {
        if (later.delta.max > delta.max)
            worst = later.worst + offset;
        delta.add(later.delta);
        steps.add(later.steps);
        displayed.add(later.displayed);
    }
};

} // namespace stepscope
