#pragma once

#include "analysis/findings/play.h"

namespace stepscope {

enum class Smoothness : std::uint8_t { Smooth, Noticeable, Rough, Unknown };
template <>
inline constexpr auto enumWords<Smoothness> = std::array{"smooth", "noticeable", "rough", "unknown"};

/// What a capture's play is like, all in all.
struct PlayVerdict {
    Smoothness smoothness = Smoothness::Unknown;
    /// It has a cap only if one cap holds the play.
    Limit limit{};
    /// The only cap, where it holds most of the play but not all.
    std::optional<double> partialCapFps = std::nullopt;
    /// Zero if there is no play, or if the log does not tell.
    double averageFps = 0;
    std::size_t frames = 0;
    /// There are enough frames for patterns to be looked for.
    bool isJudged = false;
    std::size_t hitches = 0;
    /// Those that the display did not hide.
    std::size_t seenHitches = 0;
    /// Those of them that are only on the display.
    std::size_t gaps = 0;
    /// Of those that were seen.
    Duration longestHitch{};
    double neverShownPercent = 0;
    /// The log's own, for a sampled log that has one: its median, and its lowest.
    std::optional<double> onePercentLowFps = std::nullopt;
    double lowestOnePercentLowFps = 0;
};

/// What fills the ordinary frame of play.
struct UsualFrame {
    /// The median.
    Duration time{};
    /// The dearest first. Waiting for the cap is no part.
    std::vector<Part> parts{};
    std::optional<Duration> gpuTime = std::nullopt;
};

[[nodiscard]] Limit limitOf(const Play& play);
[[nodiscard]] UsualFrame usualFrameOf(const Play& play, const Limit& limit);
/// `findings` are those of all the play.
[[nodiscard]] PlayVerdict verdictOn(const Play& play, const Limit& limit, std::span<const Finding> findings);

} // namespace stepscope
