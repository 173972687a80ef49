#pragma once

#include <stepscope/settings.h>

#include <string_view>

namespace stepscope {

/// The word for a limiter on the command line, in the CSV and on the wire.
[[nodiscard]] constexpr std::string_view nameOf(LimiterKind kind)
{
    return kind == LimiterKind::Naive ? "naive" : "exact";
}

[[nodiscard]] constexpr std::optional<LimiterKind> limiterNamed(std::string_view name)
{
    for (const LimiterKind kind : {LimiterKind::Exact, LimiterKind::Naive}) {
        if (name == nameOf(kind))
            return kind;
    }
    return std::nullopt;
}

} // namespace stepscope
