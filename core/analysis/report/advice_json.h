#pragma once

#include "analysis/advice/advice.h"

namespace stepscope {

/// One JSON object and a line ending.
[[nodiscard]] std::string adviceJson(const Advice& advice);

} // namespace stepscope
