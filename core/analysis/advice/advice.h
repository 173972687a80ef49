#pragma once

#include "analysis/findings/pacing.h"
#include "analysis/tuning/recommendation.h"
#include "analysis/tuning/sweep.h"

namespace stepscope {

struct AdviceOptions {
    /// What the user has stated. The capture supplies the rest.
    GameProfile game{};
    bool withSweep = false;
};

struct Advice {
    static constexpr std::size_t mostHitchesListed = 1000;

    /// One or two sentences: how smooth it is, what limits it, and what to do first.
    std::string summary{};
    /// The costliest first. A healthy capture has no fault.
    std::vector<Finding> findings{};
    /// The worst ones, with their causes, in order of time.
    std::vector<OwnedHitch> hitches{};
    std::size_t hitchCount = 0;

    GameProfile game{};
    Recommendation recommendation{};
    /// The share of real time that the steps leave free. A spiral of death begins at zero.
    std::optional<double> headroomPercent = std::nullopt;
    /// Empty unless it was asked for, and the game's step is known.
    std::vector<SweepPoint> sweep{};
    std::vector<std::string> warnings{};

    /// The point with the recommended settings, which may be the game's own. Null if there is none.
    [[nodiscard]] const SweepPoint* recommendedPoint() const;
    /// The longest first.
    [[nodiscard]] std::vector<Hitch> longestHitches(std::size_t most) const;
    [[nodiscard]] bool hasFault() const
    {
        return std::ranges::count(findings, Severity::Fault, &Finding::severity) > 0;
    }
};

/// Each stretch of unchanged settings is judged by itself. Throws Error or Cancelled.
[[nodiscard]] Advice advise(const Capture& capture, FrameRange range, const AdviceOptions& options = {},
                            const std::stop_token& stop = {});

} // namespace stepscope
