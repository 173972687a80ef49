#include "column_names.h"

#include <algorithm>

namespace stepscope {
namespace {

bool isOneOf(std::string_view stem, std::initializer_list<std::string_view> names)
{
    return std::ranges::any_of(names, [&](std::string_view name) {
        return stem == name
            || (stem.ends_with('s') && name.size() > 2 && stem.substr(0, stem.size() - 1) == name);
    });
}

NameRank rankOfStem(std::string_view stem)
{
    if (isOneOf(stem,
                {"frametime", "frameduration", "framedelta", "frameinterval", "framedeltatime", "framedt",
                 "unscaleddeltatime", "totalframetime", "msperframe"}))
        return NameRank::FrameTime;
    if (isOneOf(stem, {"delta", "deltatime", "timedelta", "deltat", "dt", "ft"}))
        return NameRank::Delta;
    if (isOneOf(stem, {"duration", "interval"}))
        return NameRank::Interval;
    if (isOneOf(stem, {"total", "totaltime", "totalframe", "frametotal", "totalduration"}))
        return NameRank::Total;
    if (isOneOf(stem, {"timestamp", "ts", "clock", "frametimestamp", "datetime"}))
        return NameRank::Timestamp;
    if (isOneOf(stem, {"time", "t", "elapsed", "elapsedtime", "presenttime"}))
        return NameRank::Time;
    return NameRank::Unknown;
}

} // namespace

NameMeaning meaningOfName(std::string_view name)
{
    const std::string key = columnKey(name);
    const std::optional<TimeUnit> stated = unitInName(name);
    if (const NameRank rank = rankOfStem(key); rank != NameRank::Unknown)
        return {.rank = rank, .unit = stated};
    if (unitNamed(key))
        return {.rank = NameRank::BareUnit, .unit = stated};

    // A known stem with a unit after it, joined or not: "frametimems", "Time in seconds".
    constexpr std::size_t longestUnit = 12;
    for (std::size_t length = std::min(longestUnit, key.size()); length > 0; --length) {
        const auto unit = unitNamed(std::string_view(key).substr(key.size() - length));
        std::string_view stem = std::string_view(key).substr(0, key.size() - length);
        if (stem.ends_with("in"))
            stem.remove_suffix(2);
        const NameRank rank = stem == "frame" && stated ? NameRank::FrameTime : rankOfStem(stem);
        if (unit && rank != NameRank::Unknown)
            return {.rank = rank, .unit = stated.value_or(*unit)};
    }
    return {.rank = NameRank::Unknown, .unit = stated};
}

bool namesRowNumber(std::string_view name)
{
    return std::ranges::all_of(wordsInName(name), [](const std::string& word) {
        return isOneOf(word,
                       {"frame", "index", "idx", "offset", "number", "num", "no", "nr", "n", "i", "id", "row",
                        "count", "sample", "unnamed", "framenumber", "frameindex", "frameid"});
    });
}

RateRank rateRankOf(std::string_view name)
{
    const std::string key = columnKey(name);
    const auto has = [&](std::string_view part) { return key.find(part) != std::string::npos; };
    const std::vector<std::string> words = wordsInName(name);
    const auto isOtherRate = [](const std::string& word) {
        return isOneOf(word,
                       {"target", "max", "maximum", "min", "minimum", "low", "limit", "cap", "p",
                        "percentile", "physics", "fixed", "refresh", "variance", "stddev"});
    };
    const bool isPerSecond = has("framespersec");
    if (!(has("fps") || has("framerate") || isPerSecond) || (unitInName(name) && !isPerSecond)
        || std::ranges::any_of(words, isOtherRate))
        return RateRank::None;
    const auto isPlainWord = [](const std::string& word) {
        return isOneOf(word,
                       {"fps", "frame", "rate", "framerate", "per", "second", "sec", "average", "avg", "mean",
                        "current", "hz"});
    };
    return std::ranges::all_of(words, isPlainWord) ? RateRank::Plain : RateRank::Qualified;
}

std::optional<TimeUnit> statedUnit(const TableHead& head, std::size_t index)
{
    const std::vector<std::string_view> cells = head.cellsIn(index);
    const std::string_view first = cells.empty() ? std::string_view() : cells.front();
    if (const auto afterNumber = unitInCell(first))
        return afterNumber;
    if (parseClockReading(first))
        return TimeUnit::Seconds;
    const auto inUnitsRow = unitNamed(columnKey(first)) ? unitInName(first) : std::nullopt;
    return inUnitsRow ? inUnitsRow : meaningOfName(head.header.names()[index]).unit;
}

} // namespace stepscope
