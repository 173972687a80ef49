#pragma once

#include "analysis/hitches/cause.h"
#include "analysis/profile/profile.h"
#include "analysis/segments/segment.h"

#include <map>
#include <set>

namespace stepscope {

enum class FindingKind : std::uint8_t {
    MissedCap,
    Beat,
    IdleFrames,
    Spiral,
    DroppedTime,
    PeriodicHitch,
    WarmUp,
    Onset,
    Bursts,
    RepaidFrames,
    StrayHitches,
    Freeze,
    VsyncHalving,
    CoarseTimer,
    UnevenCadence,
    Drift,
    SlowStretch,
    MemoryFull,
    LowRate,
    GpuBound,
    CpuBound,
    DisplayStutter,
    AnimationError,
    FrameGeneration,
    CapChange,
    HotSensor,
    SoftwareRenderer,
    RecordingStart,
    Loading,
    Idling,
    RateMismatch,
    QueuedFrames,
};
template <>
inline constexpr auto enumWords<FindingKind> = std::array{"missed_cap",
                                                          "beat",
                                                          "idle_frames",
                                                          "spiral",
                                                          "dropped_time",
                                                          "periodic_hitch",
                                                          "warm_up",
                                                          "onset",
                                                          "bursts",
                                                          "repaid_frames",
                                                          "stray_hitches",
                                                          "freeze",
                                                          "vsync_halving",
                                                          "coarse_timer",
                                                          "uneven_cadence",
                                                          "drift",
                                                          "slow_stretch",
                                                          "memory_full",
                                                          "low_rate",
                                                          "gpu_bound",
                                                          "cpu_bound",
                                                          "display_stutter",
                                                          "animation_error",
                                                          "frame_generation",
                                                          "cap_change",
                                                          "hot_sensor",
                                                          "software_renderer",
                                                          "recording_start",
                                                          "loading",
                                                          "idling",
                                                          "rate_mismatch",
                                                          "queued_frames"};

/// A note is worth knowing, but needs no cure.
enum class Severity : std::uint8_t { Fault, Note };
template <>
inline constexpr auto enumWords<Severity> = std::array{"fault", "note"};

/// A number of a finding's. Its word ends with its unit.
enum class Figure : std::uint8_t {
    /// Of what the finding is about: stalls, bursts, stretches, loads or changes.
    Count,
    Hitches,
    OtherHitches,
    CauseHitches,
    Frames,
    NeverShownPct,
    SharePct,
    FromS,
    ToS,
    LengthS,
    PeriodS,
    PeriodFrames,
    TypicalMs,
    UsualMs,
    WorstMs,
    WorstAtS,
    ExampleMs,
    ExampleAtS,
    /// The longest time between two frames on the display, whatever its cause.
    GapMs,
    GapAtS,
    ShortMs,
    LongMs,
    RefreshMs,
    LostMs,
    Fps,
    OtherFps,
    CapFps,
    StepHz,
    StepMs,
    StepCostMs,
    Steps,
    Celsius,
    MemoryMb,
    RefreshHz,
    /// From a frame's start until it is shown, and the part of that which it spends in a queue.
    LatencyMs,
    WaitMs,
    InputLatencyMs,
};
template <>
inline constexpr auto enumWords<Figure> =
    std::array{"count",           "hitches",         "other_hitches", "cause_hitches", "frames",
               "never_shown_pct", "share_pct",       "from_s",        "to_s",          "length_s",
               "period_s",        "period_frames",   "typical_ms",    "usual_ms",      "worst_ms",
               "worst_at_s",      "example_ms",      "example_at_s",  "gap_ms",        "gap_at_s",
               "short_ms",        "long_ms",         "refresh_ms",    "lost_ms",       "fps",
               "other_fps",       "cap_fps",         "step_hz",       "step_ms",       "step_cost_ms",
               "steps",           "celsius",         "memory_mb",     "refresh_hz",    "latency_ms",
               "wait_ms",         "input_latency_ms"};

/// What else is known of a finding, which is no number.
enum class Trait : std::uint8_t {
    /// It shows under other settings too. Its figures are those of the costliest stretch.
    Recurs,
    /// The scene beside it shows it, and its cure, on purpose.
    InScene,
    FromTheStart,
    ToTheEnd,
    /// It is a whole recording, of several that the file joins.
    WholeRecording,
    /// Its frames are far quicker than those of play.
    Racing,
    /// The display stayed even.
    Absorbed,
    /// It came with the desktop's composing the game, and went with it.
    WhileComposed,
    /// Its hitches fall on a beat, but many beats have none.
    SkipsBeats,
    /// Most of its gaps follow a frame that was never shown.
    AfterUnshown,
    PresentsBunch,
    NaiveLimiter,
    UnevenFrames,
    WanderingRate,
    TimingNoise,
    Constant,
    /// Its frames wait for the GPU, and not for the display.
    BehindGpu,
};

/// Data only. The wording stage makes its sentences.
struct Finding {
    static constexpr std::size_t mostFramesListed = 100;

    FindingKind kind{};
    Severity severity = Severity::Fault;
    std::map<Figure, double> figures{};
    std::set<Trait> traits{};
    /// Of its stretch, of its usual frame, or of the worst of the hitches that share a cause.
    Blame blame{};
    /// What limits the rate, for the kinds that are about that.
    Limit limit{};
    /// The time that frames took beyond what they would have without it. Uneven steps cost none.
    Duration cost{};
    /// The cost, weighed by how much a player feels it.
    double feltMs = 0;
    /// Of its hitches.
    Duration largestExcess{};
    /// The key of the series, and the name of the part or the mode, that go with it. Users' text, or empty.
    std::string series{};
    std::string name{};
    /// An earlier finding with the same cure, by its index, whose card this one shares.
    std::optional<std::size_t> sharesCardOf = std::nullopt;

    /// The numbers of the first frames concerned, and how many there are in all.
    std::vector<std::int64_t> frames{};
    std::int64_t frameCount = 0;
    /// The part of the timeline that shows it best.
    TimeSpan place{};
    /// When its worst hitch ended, if it has any.
    std::optional<Duration> worstHitch = std::nullopt;

    [[nodiscard]] bool has(Figure figure) const { return figures.contains(figure); }
    [[nodiscard]] bool has(Trait trait) const { return traits.contains(trait); }
    /// It must have it.
    [[nodiscard]] double operator[](Figure figure) const { return figures.at(figure); }
    template <typename Number>
    void set(Figure figure, Number value)
    {
        figures[figure] = static_cast<double>(value);
    }
    void setSpan(TimeSpan span);
    /// The place grows to take in the first few of these.
    void concerns(std::int64_t frame, TimeSpan span);
    void concerns(const Capture& capture, FrameRange range);
};

/// Its hitches beside the usual frames around them, or else the part of the timeline that shows it. Empty if
/// it has neither.
[[nodiscard]] ProfileFrames framesToProfile(const Capture& capture, const Finding& finding);

/// How much a player feels each millisecond of a frame that is this much too long.
[[nodiscard]] double weightOfJolt(double excessMs);
/// How much a player feels each millisecond that is lost while all frames take this long.
[[nodiscard]] double weightOfSlowness(double frameMs);

/// Under this rate nothing looks smooth, and a hitch this far over the usual frame is always felt.
inline constexpr double lowestSmoothFps = 24;
inline constexpr std::chrono::milliseconds alwaysFeltExcess{50};
/// One hitch is a fault from this far over it.
inline constexpr std::chrono::milliseconds feltExcess{25};

} // namespace stepscope
