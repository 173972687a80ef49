#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace stepscope {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::nanoseconds;
using TimePoint = std::chrono::time_point<Clock, Duration>;

/// The ranges within which nothing overflows.
namespace limits {
inline constexpr double minTargetFps = 0.1;
inline constexpr double maxTargetFps = 10'000;
inline constexpr Duration minFixedTime = std::chrono::microseconds(100);
inline constexpr Duration maxFixedTime = std::chrono::seconds(10);
inline constexpr double maxTimeScale = 100;
inline constexpr Duration maxDuration = std::chrono::hours(24);
} // namespace limits

enum class LimiterKind : std::uint8_t {
    /// Absolute deadlines, so the mean rate is the target.
    Exact,
    /// The tutorial rule, "fire once a period has passed since the last frame". It misses its
    /// target, and is here to show that.
    Naive,
};

enum class WaitMode : std::uint8_t {
    /// Sleeps, then spins for the last few microseconds.
    SleepThenSpin,
    /// Never spins: the same mean rate and less power, with looser intervals.
    SleepOnly,
};

/// A plain value. The step and the max delta default to Unity's. Later versions add members only at
/// the end.
struct LoopSettings {
    /// 0 is uncapped.
    double targetFps = 60;
    /// The game time that one FixedUpdate simulates.
    Duration fixedTime = std::chrono::milliseconds(20);
    /// The most real time that one frame passes on. It never acts below `fixedTime`.
    std::optional<Duration> maxDelta = Duration(333'333'333);
    /// Whole steps beyond this many in one frame are dropped.
    std::optional<std::int64_t> maxSteps = std::nullopt;
    double timeScale = 1;
    /// Holds the usual step count when frames come at about a whole ratio to the step.
    bool steady = false;
    LimiterKind limiter = LimiterKind::Exact;
    WaitMode waitMode = WaitMode::SleepThenSpin;
    /// Starts each frame as late as is safe, so that none queues behind vsync or the GPU. It acts on
    /// `Loop::deadline()` and `wait()`, and only while `Loop::presented()` is being called.
    bool lowLatency = false;

    friend bool operator==(const LoopSettings&, const LoopSettings&) = default;
};

/// Throws std::invalid_argument, naming the first setting that is out of its range.
void validate(const LoopSettings& settings);

/// The period of a rate, to the nearest nanosecond. Throws std::invalid_argument unless the rate is
/// positive and its period is at most `limits::maxDuration`.
[[nodiscard]] Duration periodOf(double hertz);

} // namespace stepscope
