#pragma once

#include "loop/enum_words.h"

#include <string>
#include <vector>

namespace stepscope {

/// What a row of a sampled log says of the period that it stands for.
enum class SampleKind : std::uint8_t { OneFrame, LongestFrame, MeanFrame };
template <>
inline constexpr auto enumWords<SampleKind> = std::array{"one_frame", "longest_frame", "mean_frame"};

/// What a capture lacks, other than frames.
enum class Loss : std::uint8_t {
    /// Zones, counters and markers that the game, the link or a file had no room for.
    Dropped,
    /// Zones and markers that the store had no place for. A recording still has them.
    NotStored,
    /// Values that came after their frames had settled.
    LateValue,
    RefusedLine,
    IgnoredProcess,
    // What the disk was too slow for.
    UnwrittenFrame,
    UnwrittenZone,
    /// Stack samples and thread switches that the profiler, or a file, had no room for.
    Samples,
};
template <>
inline constexpr auto enumWords<Loss> =
    std::array{"dropped",           "not_stored",       "late_values",     "refused_lines",
               "ignored_processes", "unwritten_frames", "unwritten_zones", "samples"};

/// A fact about the machine or the game's settings, such as "gpu" or "resolution". Both parts are users'
/// text.
struct SystemFact {
    std::string key;
    std::string value;

    friend bool operator==(const SystemFact&, const SystemFact&) = default;
};

/// What made a capture, which tells what its reader can see and change.
enum class RecordedBy : std::uint8_t {
    /// Our own loop, or a game that is linked.
    Link,
    Hook,
    /// A log or a trace that the game's own code wrote.
    Engine,
    /// A tool that watches any game from outside, as players use.
    Overlay,
};

struct CaptureInfo {
    /// Such as "stepscope" or "presentmon".
    std::string format = "stepscope";
    /// The process that the frames belong to, where the source names one.
    std::string stream{};
    /// The rows are samples, not every frame.
    bool sampled = false;
    SampleKind sampleKind = SampleKind::OneFrame;
    /// The source numbered its own frames, so a gap means that frames were lost.
    bool countsLostFrames = true;
    /// Lost frames that no gap shows, such as those after the newest frame.
    std::int64_t lostElsewhere = 0;
    /// Older frames that a history limit removed.
    std::int64_t evicted = 0;
    std::array<std::int64_t, enumWords<Loss>.size()> losses{};
    /// Show `allWarnings()`, which words the losses too.
    std::vector<std::string> warnings{};
    std::vector<SystemFact> system{};
    /// Where a file joins several runs, the number of each one's first frame.
    std::vector<std::int64_t> runStarts{};

    [[nodiscard]] std::int64_t lost(Loss what) const { return losses[static_cast<std::size_t>(what)]; }
    [[nodiscard]] bool mayLackZones() const { return lost(Loss::Dropped) > 0 || lost(Loss::NotStored) > 0; }
    [[nodiscard]] bool holdsLongestFrames() const
    {
        return sampled && sampleKind == SampleKind::LongestFrame;
    }
    [[nodiscard]] std::vector<std::string> allWarnings() const;
    /// The value of a system fact, or empty.
    [[nodiscard]] std::string_view fact(std::string_view key) const;
    [[nodiscard]] RecordedBy recordedBy() const;

    void lose(Loss what, std::int64_t count);
    /// Counts one. Only the first few keep their details as warnings, so that they crowd out no others.
    void loseOne(Loss what, const std::string& details);
    /// Repeats are left out.
    void warn(const std::string& warning);
    /// Puts it in front, for where there is room to show only a few.
    void warnFirst(const std::string& warning);
    void addLossesAndWarnings(const CaptureInfo& other);
};

} // namespace stepscope
