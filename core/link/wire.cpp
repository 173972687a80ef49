#include "wire.h"

#include "loop/limiter_names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <memory>
#include <utility>

namespace stepscope::wire {
namespace {

// The most that one frame can hold within the limits on frames, steps and the time scale.
constexpr Duration mostGameTime = limits::maxDuration * 101;
constexpr std::int64_t mostCount = 1'000'000'000'000'000;

struct TimeField {
    std::string_view key;
    std::optional<Duration> Frame::* member;
    Duration least;
    Duration most;
};

constexpr std::array<TimeField, 9> timeFields{{
    {"time_ns", &Frame::time, {}, std::chrono::years(100)},
    {"update_ns", &Frame::updateDelta, -mostGameTime, mostGameTime},
    {"remainder_ns", &Frame::remainder, -mostGameTime, mostGameTime},
    {"dropped_ns", &Frame::dropped, {}, mostGameTime},
    {"adjusted_ns", &Frame::adjusted, -mostGameTime, mostGameTime},
    {"fixed_cost_ns", &Frame::fixedCost, {}, limits::maxDuration},
    {"update_cost_ns", &Frame::updateCost, {}, limits::maxDuration},
    {"late_cost_ns", &Frame::lateCost, {}, limits::maxDuration},
    {"render_cost_ns", &Frame::renderCost, {}, limits::maxDuration},
}};

/// One KEY=VALUE word.
struct Pair {
    std::string_view key;
    std::string_view value;

    [[noreturn]] void refuse() const
    {
        constexpr std::size_t mostShown = 40;
        throw BadLine(std::string(key.substr(0, mostShown))
                          .append("=")
                          .append(value.substr(0, mostShown))
                          .append(" is malformed or out of range"));
    }

    template <typename Number>
    [[nodiscard]] Number number(Number least, Number most) const
    {
        Number result{};
        const char* last = std::to_address(value.end());
        const auto [end, error] = std::from_chars(std::to_address(value.begin()), last, result);
        if (error == std::errc() && end == last && result >= least && result <= most)
            return result;
        refuse();
    }

    [[nodiscard]] std::int64_t count(std::int64_t least, std::int64_t most = mostCount) const
    {
        return number(least, most);
    }
    [[nodiscard]] Duration time(Duration least, Duration most) const
    {
        return Duration(count(least.count(), most.count()));
    }
    [[nodiscard]] bool flag() const { return count(0, 1) == 1; }
};

template <typename Visitor>
void forEachPair(std::string_view body, Visitor visit)
{
    for (std::string_view word = takeWord(body); !word.empty(); word = takeWord(body)) {
        const std::size_t equals = word.find('=');
        if (equals == std::string_view::npos)
            throw BadLine("expected KEY=VALUE");
        visit(Pair{.key = word.substr(0, equals), .value = word.substr(equals + 1)});
    }
}

void appendPair(std::string& text, std::string_view key, std::string_view value)
{
    text.append(" ").append(key).append("=").append(value);
}

template <typename Value>
void appendKnown(std::string& text, std::string_view key, const std::optional<Value>& value)
{
    if (!value)
        return;
    if constexpr (std::is_same_v<Value, Duration>) {
        appendKnown(text, key, std::optional(value->count()));
    } else if constexpr (std::is_same_v<Value, bool>) {
        appendPair(text, key, *value ? "1" : "0");
    } else if constexpr (std::is_arithmetic_v<Value>) {
        std::array<char, 32> digits{};
        appendPair(text, key,
                   {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), *value).ptr});
    } else if (value->has_value()) {
        appendKnown(text, key, *value);
    } else {
        appendPair(text, key, "off");
    }
}

void readSetting(const Pair& pair, Settings& settings)
{
    SettingOverrides& values = settings.values;
    const bool isOff = pair.value == "off";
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
        values.limiter = limiterNamed(pair.value);
        if (!values.limiter)
            pair.refuse();
    } else if (pair.key == "spin") {
        values.waitMode = pair.flag() ? WaitMode::SleepThenSpin : WaitMode::SleepOnly;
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

std::string_view takeWord(std::string_view& text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(word.size());
    return word;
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
        appendPair(text, "limiter", nameOf(*values.limiter));
    if (values.waitMode)
        appendKnown(text, "spin", std::optional(values.waitMode == WaitMode::SleepThenSpin));
    appendKnown(text, "paused", settings.paused);
    if (settings.singleSteps > 0)
        appendPair(text, "step", "1");
    return text + "\n";
}

Settings parseSettings(std::string_view body)
{
    Settings settings;
    forEachPair(body, [&](const Pair& pair) { readSetting(pair, settings); });
    return settings;
}

void appendFrameLine(const Frame& frame, std::string& text)
{
    text += "frame";
    appendKnown(text, "n", std::optional(frame.number));
    appendKnown(text, "delta_ns", std::optional(frame.delta));
    appendKnown(text, "steps", frame.fixedSteps);
    appendKnown(text, "alpha", frame.alpha);
    for (const TimeField& field : timeFields)
        appendKnown(text, field.key, frame.*field.member);
    if (frame.events.bits != 0)
        appendKnown(text, "events", std::optional(frame.events.bits));
    text += '\n';
}

Frame parseFrame(std::string_view body)
{
    Frame frame;
    bool hasDelta = false;
    forEachPair(body, [&](const Pair& pair) {
        if (pair.key == "n") {
            frame.number = pair.count(1);
        } else if (pair.key == "delta_ns") {
            frame.delta = pair.time({}, limits::maxDuration);
            hasDelta = true;
        } else if (pair.key == "steps") {
            frame.fixedSteps = pair.count(0, mostGameTime / limits::minFixedTime);
        } else if (pair.key == "alpha") {
            frame.alpha = pair.number(0.0, mostAlpha);
        } else if (pair.key == "events") {
            constexpr std::uint32_t knownEvents = (2U << static_cast<unsigned>(FrameEvent::Hidden)) - 1;
            frame.events.bits = pair.number(0U, std::numeric_limits<std::uint32_t>::max()) & knownEvents;
        } else if (const auto field = std::ranges::find(timeFields, pair.key, &TimeField::key);
                   field != timeFields.end()) {
            frame.*field->member = pair.time(field->least, field->most);
        }
    });
    if (frame.number == 0 || !hasDelta)
        throw BadLine("a frame needs n and delta_ns");
    return frame;
}

std::int64_t parseBye(std::string_view body)
{
    std::int64_t lastFrame = 0;
    forEachPair(body, [&](const Pair& pair) { lastFrame = pair.key == "n" ? pair.count(0) : lastFrame; });
    return lastFrame;
}

} // namespace stepscope::wire
