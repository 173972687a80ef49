#pragma once

#include <simdjson.h>

#include <optional>
#include <vector>

namespace stepscope {

using JsonValue = simdjson::simdjson_result<simdjson::dom::element>;

/// These give nothing for a value that is absent, or of another type.
template <typename Value>
[[nodiscard]] std::optional<Value> jsonAs(const JsonValue& json)
{
    Value value{};
    return json.get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
}

[[nodiscard]] inline std::string_view jsonText(const JsonValue& json)
{
    return jsonAs<std::string_view>(json).value_or("");
}

/// Also takes 12.0 and "12", as a tool that rewrites JSON may leave them.
[[nodiscard]] std::optional<std::int64_t> jsonWhole(const JsonValue& json);

/// A number, a number in a string, or 1 or 0 for true or false. `missingValue` for anything else.
[[nodiscard]] double jsonNumber(simdjson::dom::element json);

[[nodiscard]] std::vector<JsonValue> jsonItems(const JsonValue& array);

} // namespace stepscope
