#pragma once

#include "model/capture.h"

namespace stepscope {

struct RecordingOptions {
    /// The newest this many frames stay in memory.
    std::size_t history = limits::defaultHistory;
    /// Every frame also goes to these files.
    std::optional<std::string> csvPath = std::nullopt;
    std::optional<std::string> tracePath = std::nullopt;
    /// Past this, the oldest ordinary frames keep only their zones' totals.
    std::size_t zoneBytes = std::size_t(256) << 20U;
    /// Past this, only some of the oldest ordinary frames keep their stack samples.
    std::size_t sampleBytes = std::size_t(128) << 20U;

    [[nodiscard]] bool writesFiles() const { return csvPath || tracePath; }
};

/// Where a run ends by itself.
struct RunLimit {
    /// How long after `time` a timer ends a run whose frames are too far apart to end it.
    static constexpr std::chrono::milliseconds grace{100};

    std::optional<Duration> time = std::nullopt;
    std::optional<std::int64_t> frames = std::nullopt;

    [[nodiscard]] bool isSet() const { return time || frames; }
    [[nodiscard]] bool isReached(Duration timeSoFar, std::int64_t framesSoFar) const
    {
        return (time && timeSoFar >= *time) || (frames && framesSoFar >= *frames);
    }
};

} // namespace stepscope
