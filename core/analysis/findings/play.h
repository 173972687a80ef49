#pragma once

#include "analysis/segments/segments.h"
#include "display/display_options.h"
#include "finding.h"

namespace stepscope {

/// A hitch, and the kind of the finding that has taken it, if one has.
struct OwnedHitch : Hitch {
    std::optional<FindingKind> owner = std::nullopt;
};

/// The play of one stretch of unchanged settings. Each kind of finding reads this, and takes the hitches and
/// the blocks that it explains, so that no later kind reports them again. It borrows all that it is given.
struct Play {
    struct PlayBlock : Block {
        /// It has a pattern of its own, so its level says nothing of the load.
        bool isErratic = false;
        /// A cap holds it well below other play, so it is neither slow nor a missed refresh.
        bool isHeldLower = false;
    };

    /// `ofSegments` must have some play.
    Play(const Pacing& of, const Blamer& withBlamer, std::span<const Segment> ofSegments,
         std::span<OwnedHitch> allHitches, std::optional<double> statedCap);

    const Pacing& pacing;
    const Blamer& blamer;
    const Capture& capture;
    std::vector<Segment> segments;
    std::vector<FrameRange> ranges;
    /// From the first frame of play to the last.
    FrameRange range;
    /// Those outside play have their owners already.
    std::span<OwnedHitch> hitches;
    std::vector<PlayBlock> blocks;
    /// The cap that the game had, if that is known.
    std::optional<double> cap;
    /// As far as the user has said, or the frames show.
    DisplayOptions display;
    std::size_t frameCount = 0;
    double seconds = 0;
    /// The median of the blocks' levels, in milliseconds.
    double levelMs = 0;

    [[nodiscard]] TimeSpan span() const { return pacing.span(range); }
    /// Zero if there are too few such frames to matter.
    [[nodiscard]] double neverShownPercent() const;
    [[nodiscard]] double percentOfFrames(double frames) const
    {
        return 100 * frames / static_cast<double>(frameCount);
    }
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
[[nodiscard]] std::vector<Stall> freeStalls(std::span<OwnedHitch> hitches);
[[nodiscard]] std::vector<OwnedHitch*> hitchesOf(std::span<const Stall> stalls);

/// Gives a finding these hitches, which are in order of time: their cost, their frames, the worst one's
/// figures, and the cause that most of them share.
void giveHitches(std::span<OwnedHitch* const> hitches, Finding& finding);
/// A few slight hitches are hardly felt, and any machine has them.
[[nodiscard]] Severity severityOfHitches(const Finding& finding, double playSeconds);

/// Hitches of one part, or failing that of one cause, have the same origin.
[[nodiscard]] std::pair<Cause, std::string_view> originOf(const Hitch& hitch);

} // namespace stepscope
