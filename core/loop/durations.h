#pragma once

#include <stepscope/settings.h>

#include <cmath>

namespace stepscope {

[[nodiscard]] inline double toMs(Duration duration)
{
    return static_cast<double>(duration.count()) / 1e6;
}

[[nodiscard]] inline double toSeconds(Duration duration)
{
    return static_cast<double>(duration.count()) / 1e9;
}

/// How many times `period` fits in a second.
[[nodiscard]] inline double toHertz(Duration period)
{
    return 1e9 / static_cast<double>(period.count());
}

[[nodiscard]] inline double fractionOf(Duration part, Duration whole)
{
    return static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

/// These three round to the nearest nanosecond. The result must fit.
[[nodiscard]] inline Duration partOf(Duration whole, double fraction)
{
    return Duration(std::llround(static_cast<double>(whole.count()) * fraction));
}

[[nodiscard]] inline Duration fromMs(double milliseconds)
{
    return Duration(std::llround(milliseconds * 1e6));
}

[[nodiscard]] inline Duration fromSeconds(double seconds)
{
    return Duration(std::llround(seconds * 1e9));
}

} // namespace stepscope
