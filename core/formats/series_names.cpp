#include "series_names.h"

#include "base/strings.h"
#include "formats/text/times.h"
#include "names.h"

#include <algorithm>
#include <array>

namespace stepscope {
namespace {

using NameWords = std::vector<std::string>;

std::string_view unitSuggestedBy(std::string_view name, const NameWords& words)
{
    if (const auto time = unitInName(name); time && !hasWord(words, {"per"}))
        return nameOf(*time);
    if (name.find('%') != std::string_view::npos && !hasWord(words, {"framerate", "fps"}))
        return "%";
    if (hasWord(words, {"pct", "percent", "percentage"}))
        return "%";
    using Ending = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Ending, 11> endings{{{"mhz", "MHz"},
                                              {"mb", "MB"},
                                              {"kb", "KB"},
                                              {"gb", "GB"},
                                              {"bytes", "B"},
                                              {"celsius", "°C"},
                                              {"celcius", "°C"},
                                              {"°c", "°C"},
                                              {"watts", "W"},
                                              {"wh", "Wh"},
                                              {"fps", "FPS"}}};
    for (const auto& [word, unit] : endings) {
        if (!words.empty() && words.back() == word)
            return unit;
    }
    if (lowered(name).find("mhz") != std::string::npos)
        return "MHz";
    if (name.find("(W)") != std::string_view::npos)
        return "W";
    return hasWord(words, {"temp", "temperature"}) && hasWord(words, {"c"}) ? "°C" : "";
}

SeriesRole roleSuggestedBy(const NameWords& words, std::string_view unit)
{
    if (unit == "FPS" || hasWord(words, {"fps", "framerate"}))
        return SeriesRole::Interval;
    if (unitNamed(unit)) {
        const bool isInterval = hasWord(words,
                                        {"latency", "until", "between", "since", "delay", "error", "interval",
                                         "animation", "prediction", "displayed", "elapsed", "delta", "ping"});
        return isInterval ? SeriesRole::Interval : SeriesRole::Cost;
    }
    if (unit == "%")
        return hasWord(words, {"battery", "fan"}) ? SeriesRole::Sensor : SeriesRole::Load;
    if (!unit.empty())
        return SeriesRole::Sensor;
    return hasWord(words, {"sync", "vsync", "flags", "tearing", "mode", "width", "height"})
        ? SeriesRole::Setting
        : SeriesRole::Counter;
}

Measures measureSuggestedBy(std::string_view name)
{
    const std::string key = columnKey(name);
    if (key == "msuntilrendercomplete" || key == "msrenderpresentlatency")
        return Measures::UntilGpuFinished;
    if (key.ends_with("inpresentapi"))
        return Measures::PresentCall;
    if (key == "gpu1utilization" || key == "gpuutilization" || key == "gpuusage" || key == "gpuload")
        return Measures::GpuLoad;
    if (key == "fps1low")
        return Measures::OnePercentLow;
    constexpr std::array timingWords{"fps",     "framerate", "frame rate", "frametime", "frame time",
                                     "between", "until",     "latency",    "timein",    "timestamp",
                                     "elapsed", "qpc",       "starttime"};
    const auto isInName = [lower = lowered(name)](const char* word) {
        return lower.find(word) != std::string::npos;
    };
    return std::ranges::any_of(timingWords, isInName) ? Measures::FrameTiming : Measures::Other;
}

bool passesForOurs(std::string_view name)
{
    const std::string key = columnKey(name);
    const auto isSame = [&](std::string_view own) { return columnKey(own) == key; };
    return std::ranges::any_of(ownColumns, isSame) || isSame(markersColumn) || isSame(aboutColumn)
        || name.empty() || parseTime(name, TimeUnit::Seconds);
}

} // namespace

std::string columnKey(std::string_view name)
{
    std::string key = lowered(name);
    std::erase_if(key, [](char c) { return !isDigit(c) && (c < 'a' || c > 'z'); });
    return key;
}

std::optional<TimeUnit> unitInName(std::string_view name)
{
    const NameWords words = wordsInName(name);
    if (words.empty())
        return std::nullopt;
    if (columnKey(name).ends_with("100ns"))
        return TimeUnit::HundredNanoseconds;
    if (const auto unit = unitNamed(words.back()))
        return unit;
    if (const auto unit = unitNamed(words.front()); unit && words.front().size() > 1)
        return unit;
    return columnKey(name).starts_with("msbetween") ? std::optional(TimeUnit::Milliseconds) : std::nullopt;
}

Series foreignSeries(std::string_view name, std::string_view unit)
{
    const std::string shown = printable(name);
    const NameWords words = wordsInName(shown);
    Series series{.key = passesForOurs(shown) ? printable("source_" + shown) : shown,
                  .unit = std::string(unit.empty() ? unitSuggestedBy(shown, words) : unit)};
    series.role = roleSuggestedBy(words, series.unit);
    series.measures = measureSuggestedBy(shown);
    if (series.unit == "FPS")
        series.better = Better::Higher;
    else if (series.role == SeriesRole::Cost && !hasWord(words, {"wait", "idle", "sleep", "present"}))
        series.better = Better::Lower;
    return series;
}

} // namespace stepscope
