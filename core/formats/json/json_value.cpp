#include "json_value.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "model/series.h"

namespace stepscope {

std::optional<std::int64_t> jsonWhole(const JsonValue& json)
{
    if (const auto whole = jsonAs<std::int64_t>(json); whole || json.error() != simdjson::SUCCESS)
        return whole;
    const auto number = jsonAs<double>(json);
    if (!number)
        return parseWhole(jsonText(json));
    const bool isWhole = std::abs(*number) < 1e18 && *number == std::floor(*number);
    return isWhole ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
}

double jsonNumber(simdjson::dom::element json)
{
    if (double number = 0; json.get(number) == simdjson::SUCCESS)
        return number;
    if (bool flag = false; json.get(flag) == simdjson::SUCCESS)
        return flag ? 1 : 0;
    std::string_view text;
    if (json.get(text) != simdjson::SUCCESS)
        return missingValue;
    return parseNumber(trimmed(text)).value_or(equalIgnoringCase(text, "true") ? 1 : missingValue);
}

std::vector<JsonValue> jsonItems(const JsonValue& array)
{
    std::vector<JsonValue> items;
    if (const auto elements = jsonAs<simdjson::dom::array>(array)) {
        for (simdjson::dom::element item : *elements)
            items.emplace_back(simdjson::dom::element(item));
    }
    return items;
}

} // namespace stepscope
