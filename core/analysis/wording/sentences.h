#pragma once

#include "base/numbers.h"
#include "base/strings.h"
#include "base/translate.h"

#include <span>
#include <vector>

namespace stepscope {

/// Such as "2.5 s" or "78 s".
[[nodiscard]] inline std::string formatSeconds(double seconds)
{
    return formatNumber(seconds, seconds < 100 ? 1 : 0) + " s";
}

[[nodiscard]] inline std::string formatPercent(double percent)
{
    return formatNumber(percent, percent < 10 ? 1 : 0) + " %";
}

} // namespace stepscope
