#include "json.h"

#include "analysis/wording/advice_text.h"
#include "analysis/wording/blame_text.h"
#include "analysis/wording/finding_text.h"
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

Json syncOrNull(std::optional<SyncMode> sync)
{
    return sync ? Json(wordFor(*sync)) : Json();
}

Json findingJson(const Finding& finding, const Advice& advice)
{
    const FindingText text = textOf(finding, advice);
    return {{"kind", wordFor(finding.kind)},
            {"severity", wordFor(finding.severity)},
            {"title", text.title},
            {"cost_ms", toMs(finding.cost)},
            {"evidence", text.evidence},
            {"suspicion", textOrNull(text.suspicion)},
            {"remedy", text.remedy},
            {"figures", figuresOf(finding)},
            {"series", textOrNull(finding.series)},
            {"name", textOrNull(finding.name)},
            {"period_s", finding.has(Figure::PeriodS) ? Json(finding[Figure::PeriodS]) : Json()},
            {"shares_card_of", finding.sharesCardOf ? Json(*finding.sharesCardOf) : Json()},
            {"frame_count", finding.frameCount},
            {"frames", finding.frames}};
}

Json hitchJson(const OwnedHitch& hitch)
{
    Json contributors = Json::array();
    for (const Part& part : hitch.blame.parts)
        contributors.push_back(
            {{"name", part.name}, {"ms", toMs(part.time)}, {"usual_ms", toMs(part.usual)}});
    const Part first = hitch.blame.parts.empty() ? Part() : hitch.blame.parts.front();
    return {{"frame", hitch.frame},
            {"time_s", toSeconds(hitch.time)},
            {"ms", toMs(hitch.delta)},
            {"usual_ms", toMs(hitch.usual)},
            {"on_display", hitch.isOnDisplay},
            {"cause", wordFor(hitch.blame.cause)},
            {"inferred", hitch.blame.isInferred},
            {"name", textOrNull(first.name)},
            {"thread", textOrNull(first.thread)},
            {"file", textOrNull(first.file)},
            {"line", first.line > 0 ? Json(first.line) : Json()},
            {"waited_in", textOrNull(first.waitedIn)},
            {"contributors", std::move(contributors)},
            {"evidence", evidenceOf(hitch)},
            {"finding", hitch.owner ? Json(wordFor(*hitch.owner)) : Json()}};
}

Json verdictJson(const PlayVerdict& verdict)
{
    return {{"smoothness", wordFor(verdict.smoothness)},
            {"limit", wordFor(verdict.limit.kind)},
            {"cap_fps", valueOrNull(verdict.limit.capFps)},
            {"avg_fps", verdict.frames > 0 ? Json(verdict.averageFps) : Json()},
            {"hitches", verdict.hitches}};
}

Json segmentJson(const Segment& segment)
{
    return {{"from_s", toSeconds(segment.time.from)}, {"to_s", toSeconds(segment.time.to)},
            {"kind", wordFor(segment.kind)},          {"avg_fps", segment.averageFps},
            {"limit", wordFor(segment.limit.kind)},   {"cap_fps", valueOrNull(segment.limit.capFps)}};
}

Json usualFrameJson(const UsualFrame& usual)
{
    Json parts = Json::array();
    for (const Part& part : usual.parts)
        parts.push_back({{"name", part.name}, {"ms", toMs(part.time)}});
    return {{"ms", usual.time > Duration::zero() ? Json(toMs(usual.time)) : Json()},
            {"gpu_ms", msOrNull(usual.gpuTime)},
            {"parts", std::move(parts)}};
}

Json recommendationJson(const Advice& advice)
{
    const Recommendation& recommendation = advice.recommendation;
    if (!recommendation.changesAnything())
        return {};
    return {{"fixed_time_ms", msOrNull(recommendation.fixedTime)},
            {"target_fps", valueOrNull(recommendation.targetFps)},
            {"interpolate", recommendation.interpolate},
            {"sync", syncOrNull(recommendation.sync)},
            {"low_latency", recommendation.lowLatency},
            {"latency_ms", recommendation.expected ? Json(recommendation.expected->inputLatencyMs) : Json()},
            {"reason", reasonOf(advice)}};
}

Json profileJson(const GameProfile& game)
{
    return {{"engine", textOrNull(game.engine.value_or(""))},
            {"fixed_time_ms", msOrNull(game.settings.fixedTime)},
            {"target_fps", valueOrNull(game.settings.targetFps)},
            {"interpolates", game.interpolates},
            {"refresh_hz", valueOrNull(game.display.refreshRate)},
            {"sync", syncOrNull(game.display.sync)},
            {"low_latency", game.settings.lowLatency == true}};
}

Json latencyJson(const LatencyModel& model)
{
    const auto& check = model.recordedAndModelledMs;
    return {{"trust", wordFor(model.trust)},
            {"recorded_ms", check ? Json(check->first) : Json()},
            {"modelled_ms", check ? Json(check->second) : Json()},
            {"queue", valueOrNull(model.game.display.queue)},
            {"input_latency_ms", model.givesFigures() ? Json(model.now.inputLatencyMs) : Json()}};
}

Json displayPointJson(const DisplayPoint& point)
{
    return {{"sync", wordFor(point.choice.sync)},
            {"fps_cap", point.choice.cap > 0 ? Json(point.choice.cap) : Json()},
            {"low_latency", point.choice.lowLatency},
            {"shown_fps", point.fps},
            {"latency_ms", point.latencyMs},
            {"input_latency_ms", point.inputLatencyMs},
            {"unevenness_ms", point.unevenMs},
            {"tears", point.choice.sync == SyncMode::Off}};
}

Json sweepPointJson(const SweepPoint& point)
{
    return {{"fixed_time_ms", toMs(point.fixedTime)},
            {"fps_cap", point.cap > 0 ? Json(point.cap) : Json()},
            {"judder_ms", valueOrNull(point.judder.againstDelta.interpolatedMs)},
            {"judder_uninterpolated_ms", valueOrNull(point.judder.againstDelta.uninterpolatedMs)},
            {"latency_ms", valueOrNull(point.judder.latencyMs)},
            {"input_latency_ms", valueOrNull(point.inputLatencyMs)},
            {"dropped_ms", point.droppedMs},
            {"steps_per_second", point.stepsPerSecond},
            {"simulation_pct", valueOrNull(point.simulationPercent)}};
}

template <typename Item, typename Writer>
Json arrayOf(const std::vector<Item>& items, Writer toItemJson)
{
    Json array = Json::array();
    for (const Item& item : items)
        array.push_back(toItemJson(item));
    return array;
}

} // namespace

std::string adviceJson(const Advice& advice)
{
    return jsonDocument(
        {{"summary", summaryOf(advice)},
         {"verdict", verdictJson(advice.verdict)},
         {"segments", arrayOf(advice.segments, segmentJson)},
         {"usual_frame", usualFrameJson(advice.usualFrame)},
         {"findings",
          arrayOf(advice.findings, [&](const Finding& finding) { return findingJson(finding, advice); })},
         {"recommendation", recommendationJson(advice)},
         {"profile", profileJson(advice.game)},
         {"hitch_count", advice.hitchCount},
         {"hitches", arrayOf(advice.hitches, hitchJson)},
         {"headroom_pct", valueOrNull(advice.headroomPercent)},
         {"sweep", arrayOf(advice.sweep, sweepPointJson)},
         {"latency_model", latencyJson(advice.latency)},
         {"display_sweep", arrayOf(advice.displaySweep, displayPointJson)},
         {"warnings", advice.warnings}});
}

} // namespace stepscope
