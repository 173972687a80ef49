#pragma once

#include "model/capture.h"

#include <optional>
#include <string_view>

namespace stepscope {

/// The shared key for what a tool calls this, such as "cpu" for "Processor". Empty for a name that is no
/// fact about the machine or the game's settings.
[[nodiscard]] std::optional<std::string_view> systemKeyOf(std::string_view name);

/// Keeps the value under the name's shared key, or else under the name. The first value of a key stands, and
/// a word for "unknown" is none.
void addSystemFact(CaptureInfo& info, std::string_view name, std::string_view value);

/// As `addSystemFact`, for a setting that can change during a capture: it lists the first few values.
void addSystemValue(CaptureInfo& info, std::string_view name, std::string_view value);

} // namespace stepscope
