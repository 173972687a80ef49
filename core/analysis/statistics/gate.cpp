#include "gate.h"

#include "base/errors.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/translate.h"
#include "comparison.h"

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

/// Up to a dozen, for a message.
std::string someNames(std::vector<std::string> names)
{
    constexpr std::size_t most = 12;
    for (std::string& name : names)
        name = '"' + printable(name) + '"';
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("...");
    }
    return names.empty() ? Core::tr("none") : joined(names, ", ");
}

} // namespace

Gate::Gate(std::string_view condition) : m_condition(printable(condition))
{
    std::string_view rest = trimmed(condition);
    KeyPath path = takeKey(rest);
    rest = trimmed(rest);
    const auto relation =
        std::ranges::find_if(relations, [&](const Relation& each) { return rest.starts_with(each.sign); });
    if (path.empty() || relation == relations.end()) {
        const bool hasSign = condition.find_first_of("<>=") != std::string_view::npos;
        throw Error(Core::tr("expected a key, a comparison and a number, such as 'p99_ms>20'. {}",
                             hasSign ? Core::tr("Quote a name that is not a plain word, as in "
                                                "'zones[\"Path finding\"].p99_ms>2'")
                                     : Core::tr("Quote it, or the shell takes the >")));
    }
    m_holds = relation->holds;
    if (path.front() == "change_pct") {
        path.erase(path.begin());
        m_isRelative = true;
    }
    const Metric metric = metricNamed(path);
    m_key = metric.key;

    std::string_view limit = trimmed(rest.substr(relation->sign.size()));
    const bool isSigned = limit.starts_with('+') || limit.starts_with('-');
    if (limit.ends_with('%')) {
        // "stutter_time_pct>1%" and "series.gpu_load_pct.mean>90%" are plain limits on a percentage.
        const bool isPercentage = metric.kind == Metric::Kind::Percent
            || (metric.group == Metric::Group::Series && path[1].ends_with("_pct"));
        if (!isSigned && !m_isRelative && !isPercentage && metric.group == Metric::Group::Series)
            throw Error(Core::tr("write a change with its sign, as in +5%, or a plain limit without the %"));
        m_isRelative = m_isRelative || !isPercentage || isSigned;
        limit = trimmed(limit.substr(0, limit.size() - 1));
    }
    const bool mayBeNegative = metric.group == Metric::Group::Series && limit.starts_with('-');
    if (!m_isRelative && isSigned && !mayBeNegative)
        throw Error(Core::tr("a limit with a sign is a change, and needs % after it"));
    const auto number = parseNumber(limit, DecimalMark::Point);
    if (!number)
        throw Error(Core::tr("\"{}\" is not a number. The unit is the key's own", printable(limit)));
    m_limit = *number;
}

std::optional<std::string> Gate::failure(const Statistics& statistics, const Statistics& baseline) const
{
    const double value = requiredValue(statistics, m_key);
    const double before = m_isRelative ? requiredValue(baseline, m_key) : 0;
    const double measured = m_isRelative ? changePercent(before, value).value_or(0) : value;
    if (!holds(measured))
        return std::nullopt;
    const std::string change =
        m_isRelative ? Core::tr(" ({:+.2f} % from {})", measured, formatNumber(before, 4)) : "";
    return Core::tr("{}: {} is {}{}", m_condition, printable(m_key), formatNumber(value, 4), change);
}

std::string whyItLacks(const Statistics& statistics, const std::string& key)
{
    const KeyPath path = pathOfKey(key);
    std::vector<std::string> names;
    if (path.size() == 3 && path[0] == "zones") {
        std::ranges::transform(statistics.zones, std::back_inserter(names), &ZoneFigures::name);
        // A long signature is shown short, so that is the name that the user has seen.
        if (const auto whole = std::ranges::find(names, path[1], zoneLabel); whole != names.end())
            names = {std::string(*whole)};
        return Core::tr("no zone is named \"{}\". It has: {}", printable(path[1]), someNames(names));
    }
    if (path.size() == 3 && path[0] == "series") {
        for (const SeriesFigures& figures : statistics.series)
            names.push_back(figures.series.key);
        return Core::tr("no series has the key \"{}\". It has: {}", printable(path[1]), someNames(names));
    }
    return statistics.info.sampled ? Core::tr("{} is null, because the log is sampled", key)
                                   : Core::tr("{} is null, because the capture cannot tell it", key);
}

double requiredValue(const Statistics& statistics, const std::string& key)
{
    if (const auto value = statistics.value(key))
        return *value;
    throw Error(whyItLacks(statistics, key));
}

} // namespace stepscope
