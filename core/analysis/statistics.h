#pragma once

#include "distribution.h"

#include <map>
#include <string_view>

namespace stepscope {

/// One figure. Tables, JSON and budgets are all made from the same list of these.
struct Metric {
    enum class Kind : std::uint8_t { Count, Seconds, Milliseconds, Fps, Percent };
    enum class Better : std::uint8_t { Neither, Lower, Higher };

    /// Its JSON key. A dot means a nested object.
    std::string key;
    std::string label;
    Kind kind = Kind::Count;
    Better better = Better::Neither;
    std::string definition;
    /// Empty where the capture cannot tell.
    std::optional<double> value;

    /// With its unit, or a dash.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool isLow() const { return key.starts_with("low_"); }
};

struct Statistics {
    CaptureInfo info;
    /// Always the same metrics in the same order.
    std::vector<Metric> metrics;
    Distribution frameTimes{};

    /// Null for an unknown key.
    [[nodiscard]] const Metric* find(std::string_view key) const;
    [[nodiscard]] std::optional<double> value(std::string_view key) const;
};

/// Zero-length frames are left out of the frame-time figures. Throws Cancelled.
[[nodiscard]] Statistics computeStatistics(const Capture& capture, FrameRange range,
                                           const std::stop_token& stop = {});

/// How many frames ran each number of steps. Counts from `mostStepsApart` up are pooled under it.
inline constexpr std::int64_t mostStepsApart = 32;
[[nodiscard]] std::map<std::int64_t, std::int64_t> stepSpread(const Capture& capture, FrameRange range);

} // namespace stepscope
