#include "json.h"

#include "base/json.h"

namespace stepscope {
namespace {

Json textOrNull(std::string_view text)
{
    return text.empty() ? Json() : Json(text);
}

Json msOrNull(std::optional<Duration> time)
{
    return time ? Json(toMs(*time)) : Json();
}

Json findingJson(const Finding& finding)
{
    return {{"kind", wordFor(finding.kind)},
            {"severity", wordFor(finding.severity)},
            {"title", finding.title},
            {"cost_ms", toMs(finding.cost)},
            {"evidence", finding.evidence},
            {"suspicion", textOrNull(finding.suspicion)},
            {"remedy", finding.wholeRemedy()},
            {"series", textOrNull(finding.series)},
            {"name", textOrNull(finding.name)},
            {"period_s", finding.period ? Json(toSeconds(*finding.period)) : Json()},
            {"frame_count", finding.frameCount},
            {"frames", finding.frames}};
}

Json hitchJson(const OwnedHitch& owned)
{
    const Hitch& hitch = owned.hitch;
    Json contributors = Json::array();
    for (const Contributor& contributor : hitch.contributors)
        contributors.push_back({{"name", contributor.name},
                                {"ms", toMs(contributor.time)},
                                {"usual_ms", toMs(contributor.usual)}});
    return {{"frame", hitch.frame},
            {"time_s", toSeconds(hitch.time)},
            {"ms", toMs(hitch.delta)},
            {"usual_ms", toMs(hitch.usual)},
            {"on_display", hitch.isOnDisplay},
            {"cause", wordFor(hitch.cause)},
            {"name", textOrNull(hitch.name())},
            {"contributors", std::move(contributors)},
            {"evidence", hitch.evidence},
            {"finding", owned.owner ? Json(wordFor(*owned.owner)) : Json()}};
}

Json recommendationJson(const Recommendation& recommendation)
{
    if (!recommendation.changesAnything())
        return {};
    return {{"fixed_time_ms", msOrNull(recommendation.fixedTime)},
            {"target_fps", valueOrNull(recommendation.targetFps)},
            {"interpolate", recommendation.interpolate},
            {"reason", recommendation.reason}};
}

Json profileJson(const GameProfile& game)
{
    return {{"engine", textOrNull(game.engine.value_or(""))},
            {"fixed_time_ms", msOrNull(game.settings.fixedTime)},
            {"target_fps", valueOrNull(game.settings.targetFps)},
            {"interpolates", game.interpolates}};
}

Json sweepPointJson(const SweepPoint& point)
{
    return {{"fixed_time_ms", toMs(point.fixedTime)},
            {"fps_cap", point.cap > 0 ? Json(point.cap) : Json()},
            {"judder_ms", valueOrNull(point.judder.againstDelta.interpolatedMs)},
            {"judder_uninterpolated_ms", valueOrNull(point.judder.againstDelta.uninterpolatedMs)},
            {"latency_ms", valueOrNull(point.judder.latencyMs)},
            {"dropped_ms", point.droppedMs},
            {"steps_per_second", point.stepsPerSecond},
            {"simulation_pct", valueOrNull(point.simulationPercent)}};
}

template <typename Item>
Json arrayOf(const std::vector<Item>& items, Json (*toItemJson)(const Item&))
{
    Json array = Json::array();
    for (const Item& item : items)
        array.push_back(toItemJson(item));
    return array;
}

} // namespace

std::string adviceJson(const Advice& advice)
{
    return jsonDocument({{"summary", advice.summary},
                         {"findings", arrayOf(advice.findings, findingJson)},
                         {"recommendation", recommendationJson(advice.recommendation)},
                         {"profile", profileJson(advice.game)},
                         {"hitch_count", advice.hitchCount},
                         {"hitches", arrayOf(advice.hitches, hitchJson)},
                         {"headroom_pct", valueOrNull(advice.headroomPercent)},
                         {"sweep", arrayOf(advice.sweep, sweepPointJson)},
                         {"warnings", advice.warnings}});
}

} // namespace stepscope
