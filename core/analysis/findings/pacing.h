#pragma once

#include "analysis/blame/hitch_causes.h"
#include "analysis/hitches/display.h"
#include "finding.h"

namespace stepscope {

/// Too few frames to tell a pattern from chance.
inline constexpr std::size_t fewestFramesToJudge = 30;

/// A hitch, and the finding that has taken it, if one has.
struct OwnedHitch {
    Hitch hitch;
    std::optional<FindingKind> owner = std::nullopt;

    /// Counts its frame and its excess there.
    void giveTo(Finding& finding);
};

/// The frame times of one stretch of unchanged settings, as the player got them. Each kind of finding reads
/// this, and takes the hitches and the blocks that it explains, so that no later kind reports them again.
class Pacing {
public:
    /// About half a second of frames, and at least a dozen unless the log is sampled.
    struct Block {
        FrameRange frames;
        TimeSpan time;
        /// The mean frame time in milliseconds, without hitches unless they are part of its pattern.
        double level = 0;
        /// It has a pattern of its own, so its level says nothing of the load.
        bool isErratic = false;
    };

    /// It borrows the capture and the hitches, which are those of `frames`.
    Pacing(const Capture& of, FrameRange frames, DisplayRole role, std::span<OwnedHitch> hitchesInRange);

    const Capture& capture;
    FrameRange range;
    DisplayRole display;
    std::span<OwnedHitch> hitches;
    /// The cap that the game had, if that is known.
    std::optional<double> cap;
    std::vector<Block> blocks;

    /// In milliseconds, by index in the capture. An idle, exempt or zero-length frame repeats the one before.
    [[nodiscard]] std::span<const float> times(FrameRange frames) const
    {
        return std::span(m_times).subspan(frames.begin - range.begin, frames.size());
    }
    [[nodiscard]] TimeSpan span(FrameRange frames) const
    {
        return {capture.span(frames.begin).from, capture.time(frames.end - 1)};
    }
    /// The median level, in milliseconds.
    [[nodiscard]] double usualMs() const;
    [[nodiscard]] std::span<OwnedHitch> hitchesIn(FrameRange frames) const;
    /// Sets the blocks' levels. Call it again once a pattern has taken its hitches.
    void measureLevels();

    /// Counts these frames as concerned.
    void list(FrameRange frames, Finding& finding) const;

private:
    std::vector<float> m_times;
};

/// Hitches so close together that they are one stall, and its echo.
struct Stall {
    std::span<OwnedHitch> hitches;
    /// When the first began, in seconds.
    double start = 0;
    /// The one that lost most time.
    const Hitch* worst = nullptr;
};

/// Of the hitches that no finding has taken, in order of time.
[[nodiscard]] std::vector<Stall> freeStalls(const Pacing& pacing);

/// A frame rate as people say it: "60", "59.9" or "6.67".
[[nodiscard]] std::string formatRate(double perSecond);
[[nodiscard]] std::string formatMs(double milliseconds);

} // namespace stepscope
