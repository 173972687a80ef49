#pragma once

#include "distribution.h"
#include "function_figures.h"
#include "series_figures.h"
#include "zone_figures.h"

#include <map>
#include <string_view>

namespace stepscope {

struct Statistics {
    CaptureInfo info;
    /// Of the frames. Always the same metrics in the same order.
    std::vector<Metric> metrics;
    Distribution frameTimes{};
    /// Frame generation makes the presents bunch, so only the display's figures tell how smooth it is.
    bool isJudgedOnDisplay = false;
    std::vector<SeriesFigures> series{};
    std::vector<ZoneFigures> zones{};
    std::vector<FunctionFigures> functions{};

    /// Any figure, a series's, a zone's or a function's too. Empty for a key that it does not have.
    [[nodiscard]] std::optional<Metric> find(std::string_view key) const;
    [[nodiscard]] std::optional<double> value(std::string_view key) const;
    /// Whether it would have this figure if its zone or its function had ever run.
    [[nodiscard]] bool countsAsZero(std::string_view key) const;
};

/// Zero-length frames are left out of the frame-time figures, and idle ones of all but the count, the length
/// and the average. Throws Cancelled.
[[nodiscard]] Statistics computeStatistics(const Capture& capture, FrameRange range,
                                           const std::stop_token& stop = {});
/// Only the metrics of the frames, for a view that is renewed often.
[[nodiscard]] Statistics computeFrameStatistics(const Capture& capture, FrameRange range,
                                                const std::stop_token& stop = {});

/// What this key names in any capture that has it, with no value. Throws Error, which lists the keys, if no
/// capture can have it.
[[nodiscard]] Metric metricNamed(const KeyPath& path);

/// How many frames ran each number of steps. Counts from `mostStepsApart` up are pooled under it.
inline constexpr std::int64_t mostStepsApart = 32;
[[nodiscard]] std::map<std::int64_t, std::int64_t> stepSpread(const Capture& capture, FrameRange range);

} // namespace stepscope
