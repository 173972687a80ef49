#include "wire.h"

#include "loop/enum_words.h"

#include <algorithm>
#include <limits>

namespace stepscope::wire {
namespace {

void appendPair(std::string& text, std::string_view key, std::string_view value)
{
    text.append(" ").append(key).append("=").append(value);
}

template <typename Setting>
void appendKnown(std::string& text, std::string_view key, const std::optional<Setting>& value)
{
    if (!value)
        return;
    if constexpr (std::is_same_v<Setting, Duration>) {
        appendKnown(text, key, std::optional(value->count()));
    } else if constexpr (std::is_same_v<Setting, bool>) {
        appendPair(text, key, *value ? "1" : "0");
    } else if constexpr (std::is_arithmetic_v<Setting>) {
        appendNumber(text.append(" ").append(key), '=', *value);
    } else if (value->has_value()) {
        appendKnown(text, key, *value);
    } else {
        appendPair(text, key, "off");
    }
}

void readSetting(const Value& pair, Settings& settings)
{
    SettingOverrides& values = settings.values;
    const bool isOff = pair.text == "off";
    if (pair.key == "fps") {
        values.targetFps = pair.number(0.0, limits::maxTargetFps);
        if (values.targetFps > 0 && values.targetFps < limits::minTargetFps)
            pair.refuse();
    } else if (pair.key == "fixed_ns") {
        values.fixedTime = pair.time(limits::minFixedTime, limits::maxFixedTime);
    } else if (pair.key == "scale") {
        values.timeScale = pair.number(0.0, limits::maxTimeScale);
    } else if (pair.key == "max_delta_ns") {
        values.maxDelta.emplace(isOff ? std::nullopt
                                      : std::optional(pair.time(Duration(1), limits::maxDuration)));
    } else if (pair.key == "max_steps") {
        values.maxSteps.emplace(
            isOff ? std::nullopt : std::optional(pair.count(1, std::numeric_limits<std::int64_t>::max())));
    } else if (pair.key == "steady") {
        values.steady = pair.flag();
    } else if (pair.key == "limiter") {
        values.limiter = valueOfWord<LimiterKind>(pair.text);
        if (!values.limiter)
            pair.refuse();
    } else if (pair.key == "spin") {
        values.waitMode = pair.flag() ? WaitMode::SleepThenSpin : WaitMode::SleepOnly;
    } else if (pair.key == "low_latency") {
        values.lowLatency = pair.flag();
    } else if (pair.key == "paused") {
        settings.paused = pair.flag();
    } else if (pair.key == "step") {
        settings.singleSteps = pair.count(0, 1);
    }
}

} // namespace

void LineBuffer::feed(std::string_view bytes, const std::function<void(std::string_view)>& onLine)
{
    while (!bytes.empty()) {
        const std::size_t end = bytes.find('\n');
        if (m_partial.size() + std::min(end, bytes.size()) > maxLineBytes)
            throw BadLine("a line is longer than the limit of 1 MiB");
        m_partial += bytes.substr(0, end);
        if (end == std::string_view::npos)
            return;
        bytes.remove_prefix(end + 1);
        if (m_partial.ends_with('\r'))
            m_partial.pop_back();
        onLine(m_partial);
        m_partial.clear();
    }
}

std::string settingsLine(std::string_view verb, const Settings& settings)
{
    const SettingOverrides& values = settings.values;
    std::string text(verb);
    appendKnown(text, "fps", values.targetFps);
    appendKnown(text, "fixed_ns", values.fixedTime);
    appendKnown(text, "scale", values.timeScale);
    appendKnown(text, "max_delta_ns", values.maxDelta);
    appendKnown(text, "max_steps", values.maxSteps);
    appendKnown(text, "steady", values.steady);
    if (values.limiter)
        appendPair(text, "limiter", wordFor(*values.limiter));
    if (values.waitMode)
        appendKnown(text, "spin", std::optional(values.waitMode == WaitMode::SleepThenSpin));
    appendKnown(text, "low_latency", values.lowLatency);
    appendKnown(text, "paused", settings.paused);
    if (settings.singleSteps > 0)
        appendPair(text, "step", "1");
    return text + "\n";
}

Settings parseSettings(std::string_view body)
{
    Settings settings;
    forEachPair(body, [&](const Value& pair) { readSetting(pair, settings); });
    return settings;
}

std::int64_t parseBye(std::string_view body)
{
    std::int64_t lastFrame = 0;
    forEachPair(body, [&](const Value& pair) { lastFrame = pair.key == "n" ? pair.count(0) : lastFrame; });
    return lastFrame;
}

} // namespace stepscope::wire
