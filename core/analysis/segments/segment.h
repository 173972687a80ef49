#pragma once

#include "model/capture.h"

namespace stepscope {

/// Too few frames to tell a pattern from chance.
inline constexpr std::size_t fewestFramesToJudge = 30;
inline constexpr std::size_t fewestSamplesToJudge = 10;

/// What keeps the frame rate from being higher.
struct Limit {
    enum class Kind : std::uint8_t { Unknown, Cap, Gpu, Cpu, Wait };
    /// What `share` is of.
    enum class Basis : std::uint8_t { None, GpuTime, GpuLoad, GpuCompletions, OwnWork, Waiting };

    Kind kind = Kind::Unknown;
    /// Never below the rate that it holds.
    std::optional<double> capFps = std::nullopt;
    /// The cap as it was probably set, such as 60 where the frames average 60.2.
    double nominalFps = 0;
    Basis basis = Basis::None;
    double share = 0;
    bool isInferred = false;
};
template <>
inline constexpr auto enumWords<Limit::Kind> = std::array{"unknown", "cap", "gpu", "cpu", "wait"};

enum class SegmentKind : std::uint8_t {
    Play,
    /// The first seconds of another tool's recording, where they are unlike the rest.
    Start,
    Loading,
    /// The program sleeps, as a menu or a hidden page does.
    Idle,
};
template <>
inline constexpr auto enumWords<SegmentKind> = std::array{"play", "start", "loading", "idle"};

/// A stretch of a capture with one kind and one limit.
struct Segment {
    SegmentKind kind = SegmentKind::Play;
    FrameRange frames;
    TimeSpan time{};
    double averageFps = 0;
    Limit limit{};
};

/// The frames of the segments of play, with neighbours joined.
[[nodiscard]] std::vector<FrameRange> playOf(std::span<const Segment> segments);

} // namespace stepscope
