#include "description.h"

#include "base/json.h"
#include "base/strings.h"
#include "formats/json/json_splitter.h"
#include "formats/json/json_value.h"
#include "series_names.h"

namespace stepscope {

template <>
inline constexpr auto enumWords<SeriesRole> =
    std::array{"cost", "interval", "load", "sensor", "setting", "counter"};
template <>
inline constexpr auto enumWords<Better> = std::array{"neither", "lower", "higher"};
template <>
inline constexpr auto enumWords<Explains> = std::array{"this_delta", "next_delta"};

namespace {

template <typename Enum>
Enum enumOf(const JsonValue& word, Enum otherwise)
{
    return valueOfWord<Enum>(jsonText(word)).value_or(otherwise);
}

Json objectOf(const Description& description)
{
    const CaptureInfo& info = description.info;
    Json object{{"format", info.format},
                {"stream", info.stream},
                {"sampled", info.sampled},
                {"sample_kind", wordFor(info.sampleKind)},
                {"counts_lost_frames", info.countsLostFrames},
                {"lost_frames", info.lostElsewhere},
                {"evicted_frames", info.evicted},
                {"warnings", info.warnings},
                {"run_starts", info.runStarts}};
    for (std::size_t i = 0; i < info.losses.size(); ++i) {
        if (info.losses[i] > 0)
            object["losses"][enumWords<Loss>[i]] = info.losses[i];
    }
    for (const SystemFact& fact : info.system)
        object["system"].push_back(Json::array({fact.key, fact.value}));
    for (const Series& s : description.series)
        object["series"].push_back({s.key, s.unit, wordFor(s.role), wordFor(s.better), wordFor(s.explains)});
    return object;
}

std::string shownText(const JsonValue& value, std::size_t mostCharacters = 200)
{
    return printable(jsonText(value), mostCharacters);
}

std::int64_t countIn(const JsonValue& value)
{
    return std::clamp<std::int64_t>(jsonWhole(value).value_or(0), 0, std::int64_t(1) << 53U);
}

} // namespace

std::string descriptionJson(const Description& description)
{
    Json object = objectOf(description);
    const Json defaults = objectOf({});
    for (const auto& [key, value] : defaults.items()) {
        if (object[key] == value)
            object.erase(key);
    }
    return jsonLine(object);
}

Description parseDescription(std::string json)
{
    constexpr std::size_t longestSentence = 2000;
    simdjson::dom::parser parser;
    const JsonValue object = parseJson(parser, json);
    Description description;
    CaptureInfo& info = description.info;
    if (object["format"].is_string())
        info.format = shownText(object["format"]);
    info.stream = shownText(object["stream"]);
    info.sampled = jsonAs<bool>(object["sampled"]).value_or(false);
    info.sampleKind = enumOf(object["sample_kind"], SampleKind::OneFrame);
    info.countsLostFrames = jsonAs<bool>(object["counts_lost_frames"]).value_or(true);
    info.lostElsewhere = countIn(object["lost_frames"]);
    info.evicted = countIn(object["evicted_frames"]);
    for (std::size_t i = 0; i < info.losses.size(); ++i)
        info.losses[i] = countIn(object["losses"][enumWords<Loss>[i]]);
    for (const JsonValue& warning : jsonItems(object["warnings"]))
        info.warnings.push_back(shownText(warning, longestSentence));
    for (const JsonValue& fact : jsonItems(object["system"]))
        info.system.push_back(
            {.key = shownText(fact.at(0)), .value = shownText(fact.at(1), longestSentence)});
    for (const JsonValue& start : jsonItems(object["run_starts"]))
        info.runStarts.push_back(countIn(start));
    std::ranges::sort(info.runStarts);
    for (const JsonValue& series : jsonItems(object["series"])) {
        description.series.push_back({.key = shownText(series.at(0)),
                                      .unit = shownText(series.at(1)),
                                      .role = enumOf(series.at(2), SeriesRole::Counter),
                                      .better = enumOf(series.at(3), Better::Neither),
                                      .explains = enumOf(series.at(4), Explains::ThisDelta),
                                      .measures = foreignSeries(jsonText(series.at(0))).measures});
    }
    return description;
}

} // namespace stepscope
