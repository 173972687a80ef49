#pragma once

#include "sweep.h"

namespace stepscope {

enum class FindingKind : std::uint8_t { MissedCap, Beat, IdleFrames, Spiral, DroppedTime, PeriodicHitch };

/// The JSON's word for it.
[[nodiscard]] std::string_view nameOf(FindingKind kind);
[[nodiscard]] std::string titleOf(FindingKind kind);

struct Finding {
    static constexpr std::size_t mostFramesListed = 100;

    FindingKind kind{};
    std::string evidence{};
    std::string remedy{};
    /// The numbers of the first frames concerned, and how many there are in all.
    std::vector<std::int64_t> frames{};
    std::int64_t frameCount = 0;
    /// When the first of them ended.
    Duration time{};
    std::optional<Duration> period = std::nullopt;

    void concerns(std::int64_t frame, Duration frameTime);
};

struct AdviceOptions {
    /// The loop that the game runs, for a capture with no steps of its own, or to judge another loop.
    /// Its target FPS is the cap that the game had, and its fixed load is what a step costs.
    ReplayOptions loop{};
    /// The user named an engine. Without that or a step, a capture with no steps gets no step findings.
    bool namesEngine = false;
    /// The game interpolates, so beats and frames with no step do no harm.
    bool interpolated = false;
    bool withSweep = true;
};

struct Advice {
    /// At most one of each kind. A healthy capture has none.
    std::vector<Finding> findings{};
    /// The share of real time that the steps leave free. A spiral of death begins at zero.
    std::optional<double> headroomPercent = std::nullopt;
    std::vector<SweepPoint> sweep{};
    std::vector<std::string> warnings{};
};

/// Each stretch of unchanged settings is judged by itself. Throws Error or Cancelled.
[[nodiscard]] Advice advise(const Capture& capture, FrameRange range, const AdviceOptions& options,
                            const std::stop_token& stop = {});

} // namespace stepscope
