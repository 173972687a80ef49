#include "description.h"

#include "base/json.h"
#include "base/strings.h"
#include "formats/json/json_splitter.h"
#include "formats/json/json_value.h"
#include "series_names.h"

namespace stepscope {
namespace {

// Each in its enum's order.
constexpr std::array sampleKindWords{"one_frame", "longest_frame", "mean_frame"};
constexpr std::array roleWords{"cost", "interval", "load", "sensor", "setting", "counter"};
constexpr std::array betterWords{"neither", "lower", "higher"};
constexpr std::array explainsWords{"this_delta", "next_delta"};

template <typename Enum>
const char* wordOf(Enum value, std::span<const char* const> words)
{
    return words[static_cast<std::size_t>(value)];
}

template <typename Enum>
Enum enumOf(const JsonValue& word, std::span<const char* const> words, Enum otherwise)
{
    const auto found = std::ranges::find(words, jsonText(word));
    return found == words.end() ? otherwise : static_cast<Enum>(found - words.begin());
}

Json objectOf(const Description& description)
{
    const CaptureInfo& info = description.info;
    Json object{{"format", info.format},
                {"stream", info.stream},
                {"sampled", info.sampled},
                {"sample_kind", wordOf(info.sampleKind, sampleKindWords)},
                {"counts_lost_frames", info.countsLostFrames},
                {"lost_frames", info.lostElsewhere},
                {"evicted_frames", info.evicted},
                {"warnings", info.warnings},
                {"run_starts", info.runStarts}};
    for (const SystemFact& fact : info.system)
        object["system"].push_back(Json::array({fact.key, fact.value}));
    for (const Series& s : description.series)
        object["series"].push_back({s.key, s.unit, wordOf(s.role, roleWords), wordOf(s.better, betterWords),
                                    wordOf(s.explains, explainsWords)});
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
    info.sampleKind = enumOf(object["sample_kind"], sampleKindWords, SampleKind::OneFrame);
    info.countsLostFrames = jsonAs<bool>(object["counts_lost_frames"]).value_or(true);
    info.lostElsewhere = countIn(object["lost_frames"]);
    info.evicted = countIn(object["evicted_frames"]);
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
                                      .role = enumOf(series.at(2), roleWords, SeriesRole::Counter),
                                      .better = enumOf(series.at(3), betterWords, Better::Neither),
                                      .explains = enumOf(series.at(4), explainsWords, Explains::ThisDelta),
                                      .measures = foreignSeries(jsonText(series.at(0))).measures});
    }
    return description;
}

} // namespace stepscope
