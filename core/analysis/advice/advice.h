#pragma once

#include "analysis/findings/finding_list.h"
#include "analysis/tuning/recommendation.h"
#include "analysis/tuning/sweep.h"
#include "verdict.h"

namespace stepscope {

[[nodiscard]] bool isInPlay(const OwnedHitch& hitch);

struct AdviceOptions {
    /// What the user has stated. The capture supplies the rest.
    GameProfile game{};
    bool withSweep = false;
    /// The frames drive the built-in scene, where uneven steps are a lesson and no fault.
    bool showsScene = false;
};

/// Data only. The wording stage makes its sentences.
struct Advice {
    static constexpr std::size_t mostHitchesListed = 1000;

    PlayVerdict verdict{};
    std::vector<Segment> segments{};
    UsualFrame usualFrame{};
    /// The faults first, by how much a player feels them. A healthy capture has no fault.
    Findings findings{};
    /// The worst ones, with their causes, in order of time.
    std::vector<OwnedHitch> hitches{};
    std::size_t hitchCount = 0;

    RecordedBy recordedBy = RecordedBy::Link;
    bool isSampled = false;
    /// Its display times are the model's.
    bool isModelled = false;
    bool hasIdleFrames = false;
    /// It has more than frame times to say why a frame was slow.
    bool hasCosts = false;
    bool hasSamples = false;
    /// In the game's own words, if it has given any.
    std::string whyNoGpuTime{};
    /// For a log that holds only each period's longest frame, and so tells no rate.
    std::optional<Duration> longestSample = std::nullopt;

    GameProfile game{};
    /// The game's step is known, and it has a FixedUpdate.
    bool judgesSteps = false;
    /// Of the newest settings.
    LatencyModel latency{};
    Recommendation recommendation{};
    /// The share of real time that the steps leave free. A spiral of death begins at zero.
    std::optional<double> headroomPercent = std::nullopt;
    /// Empty unless it was asked for, and the game's step is known.
    std::vector<SweepPoint> sweep{};
    /// Empty unless it was asked for, and the model gives figures.
    std::vector<DisplayPoint> displaySweep{};
    std::vector<std::string> warnings{};

    /// The point with the recommended settings, which may be the game's own. Null if there is none.
    [[nodiscard]] const SweepPoint* recommendedPoint() const;
    /// The longest first, and those of play before the others.
    [[nodiscard]] std::vector<OwnedHitch> longestHitches(std::size_t most) const;
    [[nodiscard]] bool hasFault() const
    {
        return std::ranges::count(findings, Severity::Fault, &Finding::severity) > 0;
    }
};

/// Only play is judged, and each stretch of unchanged settings by itself. Throws Error or Cancelled.
[[nodiscard]] Advice advise(const Capture& capture, FrameRange range, const AdviceOptions& options = {},
                            const std::stop_token& stop = {});

} // namespace stepscope
