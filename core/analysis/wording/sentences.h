#pragma once

#include "base/numbers.h"
#include "base/translate.h"

#include <span>
#include <vector>

namespace stepscope {

/// Adds a sentence to a paragraph. An empty one adds nothing.
inline void say(std::string& paragraph, const std::string& sentence)
{
    // Chinese puts no space after its full stop.
    if (!paragraph.empty() && !sentence.empty() && !paragraph.ends_with("。"))
        paragraph += ' ';
    paragraph += sentence;
}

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
