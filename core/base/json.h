#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace stepscope {

/// For all JSON that is written, and for the settings. Captures are read with simdjson, which is far quicker.
using Json = nlohmann::ordered_json;

/// A number that is not finite is written as null too.
template <typename Value>
[[nodiscard]] Json valueOrNull(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

// In both of these, a byte that is not UTF-8 becomes U+FFFD.
[[nodiscard]] inline std::string jsonLine(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}
/// Indented, with a line ending.
[[nodiscard]] inline std::string jsonDocument(const Json& value)
{
    return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace stepscope
