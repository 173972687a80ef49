#include "series_figures.h"

#include "base/strings.h"

#include <array>
#include <cmath>
#include <numeric>

namespace stepscope {
namespace {

/// Finds percentiles without sorting or copying a whole series. One pass counts the values in buckets of
/// equal width, and a second keeps those of the few buckets in which the wanted ranks lie.
SeriesFigures figuresOfSeries(const Capture& capture, FrameRange range, SeriesId id, ValueRange extent,
                              const std::stop_token& stop)
{
    const std::size_t lastBucket = std::min<std::size_t>(range.size(), 8192);
    // In halves, so that the widest extent does not overflow.
    const double scale = static_cast<double>(lastBucket) / std::max(extent.max / 2 - extent.min / 2, 1e-300);
    const auto bucketOf = [scale, least = extent.min / 2](double value) {
        return static_cast<std::size_t>(static_cast<int>((value / 2 - least) * scale));
    };
    std::vector<std::int64_t> countUpTo(lastBucket + 1);
    capture.forEachValue(id, range, [&](double value) { ++countUpTo[bucketOf(value)]; }, stop);
    std::partial_sum(countUpTo.begin(), countUpTo.end(), countUpTo.begin());

    const std::int64_t count = countUpTo.back();
    SeriesFigures figures{.series = capture.described(id),
                          .count = count,
                          .mean = extent.min,
                          .min = extent.min,
                          .p50 = extent.min,
                          .p99 = extent.min,
                          .max = extent.max};
    if (extent.min == extent.max)
        return figures;

    struct Wanted {
        double position;
        std::size_t firstBucket;
        std::size_t lastBucket;
        std::vector<double> values;
    };
    const auto wanted = [&](double fraction) {
        const auto bucketOfRank = [&](double rank) {
            return static_cast<std::size_t>(std::ranges::upper_bound(countUpTo, std::llround(rank))
                                            - countUpTo.begin());
        };
        const double position = fraction * static_cast<double>(count - 1);
        const std::size_t first = bucketOfRank(std::floor(position));
        return Wanted{position - static_cast<double>(first == 0 ? 0 : countUpTo[first - 1]),
                      first,
                      bucketOfRank(std::ceil(position)),
                      {}};
    };
    std::array parts{wanted(0.5), wanted(0.99)};
    const auto keepIfWanted = [&](double value) {
        const std::size_t bucket = bucketOf(value);
        for (Wanted& part : parts) {
            if (bucket - part.firstBucket <= part.lastBucket - part.firstBucket)
                part.values.push_back(value);
        }
    };
    capture.forEachValue(id, range, keepIfWanted, stop);
    figures.p50 = valueAtRank(parts[0].values, parts[0].position);
    figures.p99 = valueAtRank(parts[1].values, parts[1].position);
    figures.mean = capture.total(id, range) / static_cast<double>(count);
    if (!std::isfinite(figures.mean)) {
        figures.mean = 0;
        capture.forEachValue(id, range,
                             [&](double value) { figures.mean += value / static_cast<double>(count); });
    }
    return figures;
}

} // namespace

std::vector<Metric> SeriesFigures::metrics() const
{
    const std::string name = printable(series.label());
    // The mean of a small count in each frame, such as of fixed steps, sticks to nothing.
    constexpr double leastReading = 5;
    const bool hasWholeReadings =
        min >= leastReading && min == std::round(min) && p50 == std::round(p50) && max == std::round(max);
    const auto metric = [&](const char* key, std::string label, double value) {
        return Metric{.key = keyOf({"series", series.key, key}),
                      .label = std::move(label),
                      .kind = Metric::Kind::Other,
                      .better = series.better,
                      .definition = Core::tr("Of the frames that have a value in this series"),
                      .value = value,
                      .group = Metric::Group::Series,
                      .unit = printable(series.unit),
                      .mayBeNegative = min < 0,
                      .isOfWholeReadings = hasWholeReadings};
    };
    std::vector list{metric("count", Core::tr("{}, values", name), static_cast<double>(count)),
                     metric("mean", Core::tr("{}, mean", name), mean),
                     metric("min", Core::tr("{}, least", name), min),
                     metric("p50", Core::tr("{}, median", name), p50),
                     metric("p99", Core::tr("{}, 99th percentile", name), p99),
                     metric("max", Core::tr("{}, most", name), max)};
    list.front().kind = Metric::Kind::Count;
    list.front().better = Better::Neither;
    return list;
}

std::string meanKeyOf(SeriesId id)
{
    return keyOf({"series", std::string(knownSeries[indexOf(id)].key), "mean"});
}

std::vector<SeriesFigures> measureSeries(const Capture& capture, FrameRange range,
                                         const std::stop_token& stop)
{
    std::vector<SeriesFigures> list;
    for (const SeriesId id : capture.seriesWithValues()) {
        if (const ValueRange extent = capture.range(id, range); !extent.empty())
            list.push_back(figuresOfSeries(capture, range, id, extent, stop));
    }
    return list;
}

double valueAtRank(std::span<double> values, double position)
{
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
    std::ranges::nth_element(values, below);
    const double share = position - std::floor(position);
    return share == 0 ? *below : std::lerp(*below, *std::min_element(below + 1, values.end()), share);
}

} // namespace stepscope
