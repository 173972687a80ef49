#pragma once

#include <stepscope/frame.h>

#include <array>
#include <optional>
#include <string>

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

/// Where a frame's time can go.
enum class Cost : std::uint8_t { Fixed, Update, Late, Render, Wait };
inline constexpr std::array allCosts{Cost::Fixed, Cost::Update, Cost::Late, Cost::Render, Cost::Wait};
/// In the order of `allCosts`.
using Costs = std::array<std::optional<Duration>, allCosts.size()>;

/// One row of a capture, from any source. The fields are the CSV's columns.
struct Frame {
    std::int64_t number = 0;
    /// When this frame's delta ended.
    Duration time{};
    Duration delta{};

    std::optional<std::int64_t> fixedSteps = std::nullopt;
    std::optional<Duration> updateDelta = std::nullopt;
    std::optional<double> alpha = std::nullopt;
    std::optional<Duration> remainder = std::nullopt;
    std::optional<Duration> dropped = std::nullopt;
    std::optional<Duration> adjusted = std::nullopt;
    Costs costs{};

    /// From this frame's start on the CPU to the next one's.
    std::optional<Duration> cpuDelta = std::nullopt;
    /// From the previous frame that reached the display to this one.
    std::optional<Duration> displayed = std::nullopt;

    FrameSettings settings{};
    FrameEvents events{};
    EnumSet<FrameTag> tags{};
    std::string inputs{};
    std::optional<std::uint64_t> stateHash = std::nullopt;

    [[nodiscard]] static Frame of(const FrameRecord& record, std::string driver);

    [[nodiscard]] std::optional<Duration>& cost(Cost which) { return costs[static_cast<std::size_t>(which)]; }
    [[nodiscard]] std::optional<Duration> cost(Cost which) const
    {
        return costs[static_cast<std::size_t>(which)];
    }

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// What is left of `next`'s delta after `frame`'s phases. Empty if they are not known, or if `next`
/// does not follow straight on.
[[nodiscard]] std::optional<Duration> waitBetween(const Frame& frame, const Frame& next);

} // namespace stepscope
