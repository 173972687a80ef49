#include "json.h"

#include "loop/durations.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace stepscope {
namespace {

using Json = nlohmann::ordered_json;

Json numberOrNull(std::optional<double> value)
{
    return value && std::isfinite(*value) ? Json(*value) : Json();
}

/// A nested object with no known value is null as a whole.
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
    return object;
}

Json toJson(const Statistics& statistics)
{
    Json object = byKey(statistics, [](const Metric& metric) {
        return metric.value && metric.kind == Metric::Kind::Count ? Json(std::llround(*metric.value))
                                                                  : numberOrNull(metric.value);
    });
    object["sampled"] = statistics.info.sampled;
    object["format"] = statistics.info.format;
    object["stream"] = statistics.info.stream.empty() ? Json() : Json(statistics.info.stream);
    object["warnings"] = statistics.info.warnings;
    return object;
}

std::string textOf(const Json& object)
{
    return object.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace

std::string statisticsJson(const Statistics& statistics)
{
    return textOf(toJson(statistics));
}

std::string comparisonJson(std::span<const Subject> subjects)
{
    Json captures = Json::array();
    for (const Subject& subject : subjects) {
        Json entry{{"file", subject.name}};
        entry.update(toJson(subject.statistics));
        entry["change_pct"] = byKey(subject.statistics, [&](const Metric& metric) {
            return numberOrNull(changePercent(subjects.front().statistics.value(metric.key), metric.value));
        });
        captures.push_back(std::move(entry));
    }
    return textOf({{"captures", std::move(captures)}});
}

std::string adviceJson(const Advice& advice)
{
    Json findings = Json::array();
    for (const Finding& finding : advice.findings) {
        findings.push_back({{"kind", nameOf(finding.kind)},
                            {"evidence", finding.evidence},
                            {"frames", finding.frames},
                            {"frame_count", finding.frameCount},
                            {"period_s", finding.period ? Json(toSeconds(*finding.period)) : Json()},
                            {"remedy", finding.remedy}});
    }
    Json sweep = Json::array();
    for (const SweepPoint& point : advice.sweep) {
        sweep.push_back(
            {{"fixed_time_ms", toMs(point.fixedTime)},
             {"fps_cap", point.cap > 0 ? Json(point.cap) : Json()},
             {"judder_ms", numberOrNull(point.judder.againstDelta.interpolatedMs)},
             {"judder_uninterpolated_ms", numberOrNull(point.judder.againstDelta.uninterpolatedMs)},
             {"latency_ms", numberOrNull(point.judder.latencyMs)},
             {"dropped_ms", point.droppedMs},
             {"steps_per_second", point.stepsPerSecond},
             {"simulation_pct", numberOrNull(point.simulationPercent)}});
    }
    return textOf({{"findings", std::move(findings)},
                   {"headroom_pct", numberOrNull(advice.headroomPercent)},
                   {"sweep", std::move(sweep)},
                   {"warnings", advice.warnings}});
}

} // namespace stepscope
