#include "json.h"

#include "analysis/history/trend_text.h"
#include "base/json.h"
#include "base/median.h"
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

Json toJson(const RunGroup& group)
{
    Json runs = Json::array();
    for (const Run& run : group.runs) {
        runs.push_back({{"file", run.file}});
        runs.back().update(toJson(run.statistics));
    }
    return {{"name", group.name},
            {"command", group.command.empty() ? Json() : Json(withoutSecrets(group.command))},
            {"runs", std::move(runs)}};
}

Json toJson(const Change& change)
{
    return {{"before", change.before.mean},
            {"after", change.after.mean},
            {"change_pct", change.percent()},
            {"low_pct", valueOrNull(change.lowPercent())},
            {"high_pct", valueOrNull(change.highPercent())},
            {"p", change.uncertainty ? Json(change.uncertainty->p) : Json()},
            {"significant", change.isReal},
            {"verdict", wordFor(change.verdict())}};
}

Json causesJson(std::span<const Change> causes)
{
    return eachOf(causes, [](const Change& cause) {
        return Json{{"name", pathOfKey(cause.metric.key)[1]},
                    {"key", cause.metric.key},
                    {"change_ms", cause.difference()}};
    });
}

Json gatesJson(std::span<const GateOutcome> gates)
{
    return eachOf(gates, [](const GateOutcome& gate) {
        return Json{{"failed", gate.fails()}, {"result", wordFor(gate.result)}, {"text", gate.text}};
    });
}

Json conditionsJson(const BuildTrend& trend, std::span<const ConditionChange> changes)
{
    return eachOf(changes, [&](const ConditionChange& change) {
        return Json{{"build", trend.builds[change.build]->path},
                    {"what", change.label},
                    {"before", change.before},
                    {"after", change.after}};
    });
}

Json shiftsJson(const BuildTrend& trend, Shift::Kind kind)
{
    Json list = Json::array();
    for (const Shift& shift : trend.course.shifts) {
        if (shift.kind != kind)
            continue;
        Json entry{{"build", trend.builds[shift.build]->path},
                   {"from", trend.builds[shift.span.begin]->path},
                   {"to", trend.builds[shift.span.end - 1]->path}};
        entry.update(toJson(shift.change));
        entry.erase("significant");
        entry["causes"] = causesJson(shift.causes);
        entry["hardware_changes"] = conditionsJson(trend, trend.changesBeside(shift));
        entry["text"] = shiftText(trend, shift);
        list.push_back(std::move(entry));
    }
    return list;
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
    Json changes = Json::object();
    for (const Change& change : comparison.changes)
        appendKey(changes, change.metric.key, toJson(change));
    return jsonDocument(
        {{"summary", comparison.summary()},
         {"main", comparison.main().metric.key},
         {"causes", causesJson(comparison.causes)},
         {"runs_needed", valueOrNull(comparison.runsNeeded)},
         {"gates", gatesJson(gates)},
         {"looks", comparison.looks},
         {"warnings", comparison.cautions},
         {"changes", std::move(changes)},
         {"groups", Json::array({toJson(comparison.groups[0]), toJson(comparison.groups[1])})}});
}

std::string runsJson(const RunGroup& group)
{
    return jsonDocument(toJson(group));
}

std::string trendJson(const BuildTrend& trend, std::span<const GateOutcome> gates)
{
    Json builds = Json::array();
    std::size_t index = 0;
    for (const Build& build : trend.history->builds) {
        Json entry{{"build", build.path},
                   {"runs", build.runs},
                   {"values", Json::array()},
                   {"mean", nullptr},
                   {"level", nullptr}};
        if (index < trend.builds.size() && trend.builds[index] == &build) {
            entry["values"] = trend.valuesOf(index);
            entry["mean"] = trend.meanOf(index);
            entry["level"] = trend.course.levels.empty() ? Json() : Json(trend.course.levels[index]);
            ++index;
        }
        builds.push_back(std::move(entry));
    }
    return jsonDocument({{"summary", headlineOf(trend)},
                         {"main", trend.metric.key},
                         {"steps", shiftsJson(trend, Shift::Kind::Step)},
                         {"creeps", shiftsJson(trend, Shift::Kind::Creep)},
                         {"hardware_changes", conditionsJson(trend, trend.conditionChanges)},
                         {"gates", gatesJson(gates)},
                         {"warnings", cautionsAbout(trend)},
                         {"builds", std::move(builds)}});
}

} // namespace stepscope
