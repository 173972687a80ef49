#pragma once

#include <stepscope/settings.h>

#include <cstdint>

namespace stepscope {

/// What a callback receives. The reference is valid until the callback returns.
struct FrameTime {
    /// The game time to advance by: the step in FixedUpdate, the frame's scaled and clamped time in
    /// the other phases. Unity's `deltaTime`.
    Duration delta{};
    /// The measured time since the previous frame began. Unity's `unscaledDeltaTime`.
    Duration unscaledDelta{};
    Duration fixedTime{};
    /// How far to blend from the previous step's state to the newest, from 0 to 1.
    double alpha = 0;
    /// This frame's number, from 1.
    std::int64_t frame = 0;
    /// The number of this step in FixedUpdate, from 1; elsewhere, of the newest step.
    std::int64_t step = 0;

    [[nodiscard]] double deltaSeconds() const { return std::chrono::duration<double>(delta).count(); }
};

/// The values are bits on the wire, so new ones go at the end.
enum class FrameEvent : std::uint8_t {
    /// The first frame after `start()`.
    Start,
    /// The loop was paused during this frame.
    Pause,
    /// A single step ran while paused.
    Step,
    /// The first frame after a clock reset.
    Reset,
    /// A stop came before the frame's steps had all run. The rest are booked as dropped.
    CutShort,
    /// The window was not swapping, so a timer began this frame.
    Hidden,
};

/// A set of an enum's values, which must be below 32.
template <typename Enum>
struct EnumSet {
    std::uint32_t bits = 0;

    constexpr void add(Enum value) { bits |= 1U << static_cast<unsigned>(value); }
    [[nodiscard]] constexpr bool has(Enum value) const
    {
        return ((bits >> static_cast<unsigned>(value)) & 1U) != 0;
    }

    friend bool operator==(EnumSet, EnumSet) = default;
};

using FrameEvents = EnumSet<FrameEvent>;

/// What became of a frame after the loop had run it. Leave empty what you do not know. Later versions add
/// members only at the end.
struct Presentation {
    /// Its `FrameRecord::frame`.
    std::int64_t frame = 0;
    /// When the CPU handed it to the GPU, before any wait. If empty, when its Render phase ended.
    std::optional<TimePoint> submitted = std::nullopt;
    /// When the GPU finished it.
    std::optional<TimePoint> finished = std::nullopt;
    /// When the refresh that first showed it began.
    std::optional<TimePoint> shown = std::nullopt;
    /// The time between refreshes, or zero with vsync off. With variable refresh, the shortest.
    Duration refresh{};
    bool isVariableRefresh = false;
};

/// What the loop knows of an earlier frame from its `Presentation`.
struct PresentedFrame {
    TimePoint began{};
    /// From then until it was shown.
    std::optional<Duration> latency = std::nullopt;
};

/// What one frame measured and did. A plain value that owns no memory. Later versions add members only
/// at the end.
///
/// Summed over frames, to a nanosecond:
/// scaled deltas + adjusted = steps * fixedTime + dropped + the last remainder.
struct FrameRecord {
    /// From 1. It is 0 in the record that a stopped loop returns.
    std::int64_t frame = 0;
    /// The sum of deltas so far.
    Duration time{};
    /// The measured time since the previous frame began, never smoothed.
    Duration delta{};

    std::int64_t fixedSteps = 0;
    Duration updateDelta{};
    double alpha = 0;
    /// Game time not yet simulated. Steady stepping can make it negative.
    Duration remainder{};
    /// Game time thrown away by `maxDelta`, `maxSteps` or a stop.
    Duration dropped{};
    /// Game time added or removed by a single step, a clock reset or a new `fixedTime`.
    Duration adjusted{};

    /// What each phase cost. These explain the next frame's delta, not this one's.
    Duration fixedCost{};
    Duration updateCost{};
    Duration lateCost{};
    Duration renderCost{};

    LoopSettings settings{};
    FrameEvents events{};
    /// The time that was passed to `Loop::frame()`.
    TimePoint began{};
    /// The newest frame that was reported to `Loop::presented()` since the previous frame began.
    std::optional<PresentedFrame> presented = std::nullopt;
};

} // namespace stepscope
