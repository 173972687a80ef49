#include "json.h"

#include "base/json.h"
#include "base/sharing.h"

#include <cmath>
#include <unordered_map>

namespace stepscope {
namespace {

/// Adds a key that the object does not have yet, without the search that makes many keys slow.
void appendKey(Json& object, std::string key, Json value)
{
    object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

/// `valueOf(metric)` under each key. A nested object with no known value is null as a whole.
template <typename ValueOf>
Json byKey(const Statistics& statistics, ValueOf valueOf)
{
    Json object = Json::object();
    for (const Metric& metric : statistics.metrics) {
        const std::size_t dot = metric.key.find('.');
        Json& slot = object[metric.key.substr(0, dot)];
        if (dot == std::string::npos)
            slot = valueOf(metric);
        else if (metric.value)
            slot[metric.key.substr(dot + 1)] = valueOf(metric);
    }
    const auto entryOf = [&](const auto& figures) {
        Json entry;
        for (const Metric& metric : figures.metrics())
            entry[metric.key.substr(metric.key.rfind('.') + 1)] = valueOf(metric);
        return entry;
    };
    Json series = Json::object();
    for (const SeriesFigures& figures : statistics.series)
        appendKey(series, figures.series.key, entryOf(figures));
    Json zones = Json::object();
    for (const ZoneFigures& figures : statistics.zones)
        appendKey(zones, figures.name, entryOf(figures));
    object["series"] = std::move(series);
    object["zones"] = std::move(zones);
    return object;
}

Json toJson(const Statistics& statistics)
{
    Json object = byKey(statistics, [](const Metric& metric) {
        return metric.value && metric.kind == Metric::Kind::Count ? Json(std::llround(*metric.value))
                                                                  : valueOrNull(metric.value);
    });
    for (const SeriesFigures& figures : statistics.series)
        object["series"][figures.series.key]["unit"] = figures.series.unit;
    Json functions = Json::object();
    for (const FunctionFigures& one : statistics.functions) {
        appendKey(functions, one.name,
                  {{"self_ms", one.selfMs},
                   {"total_ms", one.totalMs},
                   {"asleep_ms", one.asleepMs},
                   {"samples", one.samples},
                   {"library", one.library},
                   {"file", one.file.empty() ? Json() : Json(one.file)},
                   {"line", one.line > 0 ? Json(one.line) : Json()}});
    }
    object["functions"] = std::move(functions);
    object["system"] = Json::object();
    for (const SystemFact& fact : statistics.info.system)
        object["system"][fact.key] = fact.value;
    object["sampled"] = statistics.info.sampled;
    object["sample_kind"] = statistics.info.sampled ? Json(wordFor(statistics.info.sampleKind)) : Json();
    object["format"] = statistics.info.format;
    object["stream"] = statistics.info.stream.empty() ? Json() : Json(statistics.info.stream);
    object["warnings"] = statistics.info.warnings;
    return object;
}

} // namespace

std::string statisticsJson(const Statistics& statistics)
{
    return jsonDocument(toJson(statistics));
}

std::string comparisonJson(std::span<const Subject> subjects)
{
    std::unordered_map<std::string, std::optional<double>> baseline;
    for (const FigureRow& row : figureRows(subjects.first(1), [](const std::string&) { return true; }))
        baseline[row.metric.key] = row.values.front();
    Json captures = Json::array();
    for (const Subject& subject : subjects) {
        Json entry{{"file", subject.name}};
        entry.update(toJson(subject.statistics));
        entry["change_pct"] = byKey(subject.statistics, [&](const Metric& metric) {
            return valueOrNull(changePercent(baseline[metric.key], metric.value));
        });
        captures.push_back(std::move(entry));
    }
    return jsonDocument({{"captures", std::move(captures)}});
}

std::string groupJson(const GroupComparison& comparison, std::span<const GateOutcome> gates)
{
    Json groups = Json::array();
    for (const RunGroup& group : comparison.groups) {
        Json runs = Json::array();
        for (const Run& run : group.runs) {
            runs.push_back({{"file", run.file}});
            runs.back().update(toJson(run.statistics));
        }
        groups.push_back({{"name", group.name},
                          {"command", group.command.empty() ? Json() : Json(withoutSecrets(group.command))},
                          {"runs", std::move(runs)}});
    }
    Json changes = Json::object();
    for (const Change& change : comparison.changes) {
        appendKey(changes, change.metric.key,
                  {{"before", change.before.mean},
                   {"after", change.after.mean},
                   {"change_pct", change.percent()},
                   {"low_pct", valueOrNull(change.lowPercent())},
                   {"high_pct", valueOrNull(change.highPercent())},
                   {"p", change.uncertainty ? Json(change.uncertainty->p) : Json()},
                   {"significant", change.isReal},
                   {"verdict", wordFor(change.verdict())}});
    }
    Json causes = Json::array();
    for (const Change& cause : comparison.causes) {
        causes.push_back({{"name", pathOfKey(cause.metric.key)[1]},
                          {"key", cause.metric.key},
                          {"change_ms", cause.difference()}});
    }
    Json gateList = Json::array();
    for (const GateOutcome& gate : gates)
        gateList.push_back({{"failed", gate.result == GateOutcome::Result::Failed}, {"text", gate.text}});
    return jsonDocument({{"summary", comparison.summary()},
                         {"main", comparison.main().metric.key},
                         {"causes", std::move(causes)},
                         {"runs_needed", valueOrNull(comparison.runsNeeded)},
                         {"gates", std::move(gateList)},
                         {"warnings", comparison.cautions},
                         {"changes", std::move(changes)},
                         {"groups", std::move(groups)}});
}

} // namespace stepscope
