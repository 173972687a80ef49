#pragma once

#include "known_series.h"
#include "loop/durations.h"

#include <stepscope/frame.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace stepscope {

/// What a capture knows of a frame beyond the loop's own events.
enum class FrameTag : std::uint8_t {
    /// Something that has no column changed, such as the synthetic load.
    Change,
    /// The user asked for a hitch in this frame.
    Hitch,
    /// Presented, but never shown.
    Undisplayed,
    /// Made by frame generation, not by the game's loop.
    Generated,
    /// The program drew nothing for most of this delta because it had nothing to draw. It is no slow frame.
    Idle,
    /// The system expects it to be slow, as after a rotation. It counts as a frame, and never as a hitch.
    Exempt,
};

/// The settings in force. An empty one is off or not known.
struct FrameSettings {
    std::optional<double> targetFps = std::nullopt;
    std::optional<Duration> fixedTime = std::nullopt;
    std::optional<double> timeScale = std::nullopt;
    std::optional<Duration> maxDelta = std::nullopt;
    std::optional<std::int64_t> maxSteps = std::nullopt;
    bool steady = false;
    std::optional<LimiterKind> limiter = std::nullopt;
    std::string driver{};

    [[nodiscard]] static FrameSettings of(const LoopSettings& settings, std::string driver);
    /// Only our own loop records a limiter, and then its settings are all known.
    [[nodiscard]] bool isOwnLoop() const { return limiter && fixedTime; }
    /// A step or a scale that is not known is the default.
    [[nodiscard]] LoopSettings toLoopSettings() const;

    friend bool operator==(const FrameSettings&, const FrameSettings&) = default;
};

/// One frame's value in each series of its capture, in the series's unit.
class SeriesValues {
public:
    /// `missingValue` if there is none.
    [[nodiscard]] double operator[](SeriesId id) const
    {
        return indexOf(id) < m_values.size() ? m_values[indexOf(id)] : missingValue;
    }

    void set(SeriesId id, double value)
    {
        if (indexOf(id) < m_values.size())
            m_values[indexOf(id)] = value;
        else if (!std::isnan(value))
            growAndSet(id, value);
    }

    /// Makes every value missing, and keeps the memory.
    void clear() { m_values.clear(); }
    /// By id. Those past its end are missing.
    [[nodiscard]] std::span<const double> all() const { return m_values; }
    /// For a caller that sets all of the first `count` values, and wants the others missing.
    [[nodiscard]] std::span<double> overwrite(std::size_t count)
    {
        m_values.resize(count, missingValue);
        return m_values;
    }

    friend bool operator==(const SeriesValues& a, const SeriesValues& b);

private:
    void growAndSet(SeriesId id, double value);

    std::vector<double> m_values;
};

/// One row of a capture, from any source.
struct Frame {
    std::int64_t number = 0;
    /// When this frame's delta ended.
    Duration time{};
    Duration delta{};
    SeriesValues values{};

    FrameSettings settings{};
    FrameEvents events{};
    EnumSet<FrameTag> tags{};
    std::string inputs{};
    std::optional<std::uint64_t> stateHash = std::nullopt;

    [[nodiscard]] static Frame of(const FrameRecord& record, std::string driver);

    template <typename Value>
    [[nodiscard]] std::optional<Value> get(SeriesOf<Value> series) const
    {
        return valueAs<Value>(values[series]);
    }

    /// A number keeps nine decimals, as in the CSV.
    template <typename Value>
    void set(SeriesOf<Value> series, std::type_identity_t<std::optional<Value>> value)
    {
        if (!value)
            values.set(series, missingValue);
        else if constexpr (std::is_same_v<Value, Duration>)
            values.set(series, toMs(*value));
        else if constexpr (std::is_same_v<Value, double>)
            values.set(series, std::round(*value * 1e9) / 1e9);
        else
            values.set(series, static_cast<double>(*value));
    }

    /// Empty for a missing value, and for one that the type cannot hold.
    template <typename Value>
    [[nodiscard]] static std::optional<Value> valueAs(double value)
    {
        if constexpr (std::is_same_v<Value, double>)
            return std::isnan(value) ? std::nullopt : std::optional(value);
        else if constexpr (std::is_same_v<Value, Duration>)
            return std::abs(value) < 9e12 ? std::optional(fromMs(value)) : std::nullopt;
        else
            return std::abs(value) < 9e18 ? std::optional(static_cast<Value>(value)) : std::nullopt;
    }

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// What is left of `next`'s delta after `frame`'s phases. Empty if they are not known, or if `next`
/// does not follow straight on.
[[nodiscard]] std::optional<Duration> waitBetween(const Frame& frame, const Frame& next);

} // namespace stepscope
