#pragma once

#include <optional>
#include <span>
#include <vector>

namespace stepscope {

/// Moments that follow each other at one period. All times are in seconds.
struct Rhythm {
    double period = 0;
    /// How far one gap may be from the period, as a share of it.
    double tolerance = 0;
    /// Indices of the moments that keep it.
    std::vector<std::size_t> members{};
    /// The logarithm of how much likelier the moments are with it than at random, less what the search for
    /// it gains by luck. By chance it passes x with a probability under e^-x.
    double evidence = 0;
};

struct RhythmSearch {
    /// In order.
    std::span<const double> moments;
    /// Other moments, in order, which may hide one of the rhythm's: they are no evidence for it.
    std::span<const double> covers;
    /// When the recording began and ended.
    double from = 0;
    double to = 0;
    double shortestPeriod = 0;
    /// How exactly a moment can be timed.
    double resolution = 0;
    /// Gaps may not wander, as those of a counter do not.
    bool isExact = false;
};

/// The rhythm with the most evidence. Its gaps may wander by a quarter, and it may skip a beat.
[[nodiscard]] std::optional<Rhythm> findRhythm(const RhythmSearch& search);

} // namespace stepscope
