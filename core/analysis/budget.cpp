#include "budget.h"

#include "capture/errors.h"
#include "capture/text/numbers.h"
#include "capture/text/strings.h"
#include "comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace stepscope {
namespace {

struct Relation {
    std::string_view sign;
    bool (*holds)(double value, double limit);
};

// Longer signs first.
constexpr std::array<Relation, 6> relations{{
    {">=", [](double value, double limit) { return value >= limit; }},
    {"<=", [](double value, double limit) { return value <= limit; }},
    {"==", [](double value, double limit) { return value == limit; }},
    {"!=", [](double value, double limit) { return value != limit; }},
    {">", [](double value, double limit) { return value > limit; }},
    {"<", [](double value, double limit) { return value < limit; }},
}};

} // namespace

Budget::Budget(std::string_view condition) : m_condition(printable(condition))
{
    const auto refusal = [this](const std::string& reason) {
        return Error(fmt::format("--fail-if '{}': {}", m_condition, reason));
    };
    const auto relation = std::ranges::find_if(
        relations, [&](const Relation& each) { return condition.find(each.sign) != std::string_view::npos; });
    if (relation == relations.end())
        throw refusal("expected a key, a comparison and a number, such as 'p99_ms>20'. Quote it, or the "
                      "shell takes the >");
    m_holds = relation->holds;
    const std::size_t signAt = condition.find(relation->sign);
    m_key = trimmed(condition.substr(0, signAt));

    if (constexpr std::string_view change = "change_pct."; m_key.starts_with(change)) {
        m_key.erase(0, change.size());
        m_isRelative = true;
    }

    const Statistics blank = computeStatistics({}, {});
    const Metric* metric = blank.find(m_key);
    if (metric == nullptr) {
        std::vector<std::string> keys;
        std::ranges::transform(blank.metrics, std::back_inserter(keys), &Metric::key);
        throw refusal(fmt::format("\"{}\" is not a numeric key. The keys are {}", printable(m_key),
                                  joined(keys, ", ")));
    }

    std::string_view limit = trimmed(condition.substr(signAt + relation->sign.size()));
    if (limit.ends_with('%')) {
        // "stutter_time_pct>1%" is a plain limit on a percentage.
        m_isRelative = m_isRelative || metric->kind != Metric::Kind::Percent || limit.starts_with('+')
            || limit.starts_with('-');
        limit = trimmed(limit.substr(0, limit.size() - 1));
    }
    if (!m_isRelative && (limit.starts_with('+') || limit.starts_with('-')))
        throw refusal("a limit with a sign is a change, and needs % after it");
    const auto number = parseNumber(limit, DecimalMark::Point);
    if (!number)
        throw refusal(fmt::format("\"{}\" is not a number. The unit is the key's own", printable(limit)));
    m_limit = *number;
}

std::optional<std::string> Budget::failure(const Statistics& statistics, const Statistics& baseline) const
{
    const auto value = statistics.value(m_key);
    const auto measured = m_isRelative ? changePercent(baseline.value(m_key), value) : value;
    if (!measured || !value) {
        const bool sampled = statistics.info.sampled || baseline.info.sampled;
        throw Error(fmt::format("--fail-if '{}': {} is null, because {}", m_condition, m_key,
                                sampled ? "the log is sampled" : "the capture cannot tell it"));
    }
    if (!m_holds(*measured, m_limit))
        return std::nullopt;
    const std::string change = m_isRelative
        ? fmt::format(" ({:+.2f} % from {})", *measured, formatNumber(baseline.value(m_key).value_or(0), 4))
        : "";
    return fmt::format("{}: {} is {}{}", m_condition, m_key, formatNumber(*value, 4), change);
}

} // namespace stepscope
