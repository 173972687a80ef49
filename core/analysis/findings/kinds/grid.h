#pragma once

#include "analysis/findings/play.h"

namespace stepscope {

/// How well frame times sit on the whole multiples of one interval.
struct Grid {
    static constexpr std::size_t mostMultiples = 6;

    double intervalMs = 0;
    /// By multiple, less one: the share of frames there, and their mean time.
    std::array<double, mostMultiples> shares{};
    std::array<double, mostMultiples> meansMs{};

    /// A frame counts if it lies within `toleranceMs` of a multiple.
    [[nodiscard]] static Grid of(std::span<const float> times, double intervalMs, double toleranceMs);

    [[nodiscard]] double share() const;
    /// The multiples that have at least this share, the smallest first.
    [[nodiscard]] std::vector<int> multiplesWith(double leastShare) const;
    /// How far the furthest of those multiples' means is from its line, as a share of that line.
    [[nodiscard]] double error(double leastShare) const;
};

inline constexpr std::size_t mostGridSamples = 4000;

/// Some of the frame times, outside the blocks that are erratic or under a lower cap.
[[nodiscard]] std::vector<float> sampleOfTimes(const Play& play);

/// Gives the finding the frames that took more than `floorMs` and lie on the grid, and their hitches.
void takeLongMultiples(Play& play, const Grid& grid, double floorMs, Finding& finding);

} // namespace stepscope
