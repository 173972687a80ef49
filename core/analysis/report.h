#pragma once

#include "comparison.h"

namespace stepscope {

/// One page with charts, figures and hitches. It has no scripts, and loads nothing else.
[[nodiscard]] std::string htmlReport(std::span<const Subject> subjects, const std::stop_token& stop = {});

} // namespace stepscope
