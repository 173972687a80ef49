#pragma once

#include "metric.h"
#include "model/capture.h"

namespace stepscope {

/// Of the frames that have a value in one series. The percentiles are exact, and of type 7.
struct SeriesFigures {
    Series series;
    std::int64_t count = 0;
    double mean = 0;
    double min = 0;
    double p50 = 0;
    double p99 = 0;
    double max = 0;

    /// In the order of the members, from `count` on.
    [[nodiscard]] std::vector<Metric> metrics() const;
};

/// The key of a known series's mean.
[[nodiscard]] std::string meanKeyOf(SeriesId id);

/// For each series that has a value in the range, in order of id. Throws Cancelled.
[[nodiscard]] std::vector<SeriesFigures> measureSeries(const Capture& capture, FrameRange range,
                                                       const std::stop_token& stop = {});

/// The value at a position that may lie between two ranks, where 0 is the smallest. It reorders `values`.
[[nodiscard]] double valueAtRank(std::span<double> values, double position);

} // namespace stepscope
