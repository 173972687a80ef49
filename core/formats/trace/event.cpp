#include "event.h"

#include "formats/text/times.h"

#include <cmath>

namespace stepscope {
namespace {

/// Small enough that the difference of two fits.
std::optional<Duration> microsecondsIn(simdjson::dom::element json)
{
    constexpr std::int64_t most = 4'500'000'000'000'000;
    if (std::int64_t whole = 0; json.get(whole) == simdjson::SUCCESS)
        return whole > -most && whole < most ? std::optional(Duration(whole * 1000)) : std::nullopt;
    const double number = jsonNumber(json);
    if (!(std::abs(number) < static_cast<double>(most)))
        return std::nullopt;
    const double whole = std::floor(number);
    return Duration(static_cast<std::int64_t>(whole) * 1000 + std::llround((number - whole) * 1000));
}

TraceId idIn(simdjson::dom::element json)
{
    if (std::int64_t number = 0; json.get(number) == simdjson::SUCCESS)
        return {.number = number};
    if (std::uint64_t hash = 0; json.get(hash) == simdjson::SUCCESS)
        return {.number = static_cast<std::int64_t>(hash)};
    // Some writers give every number a point.
    if (double number = 0; json.get(number) == simdjson::SUCCESS && std::abs(number) < 1e18)
        return {.number = std::llround(number)};
    const std::string_view name = jsonText(JsonValue(simdjson::dom::element(json)));
    if (const auto number = parseWhole(name))
        return {.number = *number};
    return {.number = static_cast<std::int64_t>(std::hash<std::string_view>()(name)), .name = name};
}

} // namespace

TraceEvent::TraceEvent(simdjson::dom::object json)
{
    for (auto [key, value] : json) {
        const auto text = [field = value] { return jsonText(JsonValue(simdjson::dom::element(field))); };
        if (key == "ph")
            phase = text().empty() ? '\0' : text().front();
        else if (key == "ts")
            time = microsecondsIn(value);
        else if (key == "dur")
            length = microsecondsIn(value);
        else if (key == "pid")
            process = idIn(value);
        else if (key == "tid")
            thread = idIn(value);
        else if (key == "name")
            name = text();
        else if (key == "cat")
            category = text();
        else if (key == "args")
            args = JsonValue(simdjson::dom::element(value));
        else if (key == "id" || key == "id2")
            id = JsonValue(simdjson::dom::element(value));
    }
}

} // namespace stepscope
