#pragma once

#include "capture/capture.h"

#include <vector>

namespace stepscope {

/// The positive values of a time column in order of size, from two passes and no copy of them.
///
/// Values are pooled in bins 0.1 % wide, and the bins that the statistics reach into are kept value
/// by value. So the extremes, the median, the 95th, 99th and 99.9th percentiles and the 1 % and 0.1 %
/// lows are exact, and anything else is within 0.1 %. All times are in milliseconds.
class Distribution {
public:
    struct Bin {
        double ms = 0;
        std::int64_t count = 0;
        double fpsSum = 0;
    };
    struct Tail {
        double totalMs = 0;
        double fpsSum = 0;
    };

    Distribution() = default;
    Distribution(const Capture& capture, FrameRange range, FrameChunk::Field field = FrameChunk::Field::Delta,
                 const std::stop_token& stop = {});

    [[nodiscard]] std::int64_t count() const { return m_count; }
    [[nodiscard]] double totalMs() const { return m_totalMs; }
    /// Slowest first.
    [[nodiscard]] const std::vector<Bin>& bins() const { return m_bins; }

    // The rest need at least one value.

    /// Rank 0 is the slowest. A rank out of range is clamped.
    [[nodiscard]] double slowest(std::int64_t rank) const;
    /// Interpolates at position `fraction * (count - 1)`: type 7, as NumPy and Excel do.
    [[nodiscard]] double percentile(double fraction) const;
    [[nodiscard]] Tail slowestFrames(std::int64_t count) const;
    [[nodiscard]] std::int64_t countAtOrAbove(double ms) const;
    /// Adding frames from the slowest down, the one with which they reach this share of all time.
    [[nodiscard]] double reachingShareOfTime(double share) const;

private:
    [[nodiscard]] std::size_t binOfRank(std::int64_t rank) const;
    [[nodiscard]] std::size_t binReachingShare(double share) const;

    std::vector<Bin> m_bins;
    std::int64_t m_count = 0;
    double m_totalMs = 0;
};

} // namespace stepscope
