#pragma once

#include "sample_budget.h"
#include "zone_budget.h"
#include "zone_nester.h"

#include <functional>

namespace stepscope {

/// Is given all that a builder settles, whether or not that stays in memory.
class SettledListener {
public:
    virtual ~SettledListener() = default;
    virtual void add(const Frame& frame) = 0;
    virtual void add(ZoneTrackId track, std::span<const Zone> zones) = 0;
    virtual void add(const Marker& marker) = 0;
    virtual void add(const SliceRun& run) = 0;
};

/// The one way into a capture, for files and live sources alike. It numbers frames, nests zones and holds the
/// capture to its limits. All times are on the capture's clock.
class CaptureBuilder {
public:
    struct Options {
        /// For input with no end: how many of the newest frames stay.
        std::optional<std::size_t> history = std::nullopt;
        /// Past this, the oldest ordinary frames keep only their zones' totals.
        std::size_t zoneBytes = std::numeric_limits<std::size_t>::max();
        /// Past this, only some of the oldest ordinary frames keep their stack samples.
        std::size_t sampleBytes = std::numeric_limits<std::size_t>::max();
        /// Once it says no, the history grows no further until it is cleared.
        std::function<bool()> hasRoom = nullptr;
        /// Counts the frames of all of a file's streams, which share one limit.
        std::size_t* framesInFile = nullptr;
        SettledListener* listener = nullptr;
    };

    explicit CaptureBuilder(Options options)
        : m_options(std::move(options)),
          m_zoneBudget(m_options.zoneBytes),
          m_sampleBudget(m_options.sampleBytes)
    {}

    [[nodiscard]] const Capture& capture() const { return m_capture; }
    [[nodiscard]] CaptureInfo& info() { return m_capture.info; }
    [[nodiscard]] SeriesList& series() { return m_capture.series; }
    /// For names and tracks, and for what a stored trace holds as it was kept.
    [[nodiscard]] Zones& zones() { return m_capture.zones; }
    /// For the tables and the threads' names.
    [[nodiscard]] StackSamples& samples() { return m_capture.samples; }
    /// With those that the history has let go.
    [[nodiscard]] std::int64_t frameCount() const { return m_capture.info.evicted + std::ssize(m_capture); }
    /// How many frames the history holds, if it has a bound.
    [[nodiscard]] std::optional<std::size_t> history() const
    {
        return m_framesThatFit ? m_framesThatFit : m_options.history;
    }
    [[nodiscard]] bool hasRunShortOfMemory() const { return m_framesThatFit.has_value(); }

    /// For a frame whose source has numbered and timed it. Throws Error past a limit.
    void append(const Frame& frame);
    /// Numbers the frame, and times it by its delta, or for a sample by the time since the one before.
    void appendNext(Frame& frame, std::optional<Duration> sinceLast = std::nullopt);
    void addZones(ZoneTrackId track, std::vector<Zone> zones, ZoneOrder order = ZoneOrder::InnerFirst);
    void addSlices(const SliceRun& run);
    /// Call it once every thread's slices up to some moment have been added.
    void thinSamples() { m_sampleBudget.enforce(m_capture); }
    /// One past the limit is counted as lost.
    void addMarker(Marker marker);
    /// Whether a capture with this many markers takes another. A recording has more than the live store held,
    /// so a file's limit grows with its frames.
    [[nodiscard]] bool takesMarker(std::size_t markersSoFar) const;
    void addNote(Marker note);
    /// Replaces an earlier value of its key.
    void setFact(const SystemFact& fact);
    /// For a reader that learns only late what its values were. It takes as long as adding the frames did.
    void rewriteFrames(const std::function<void(Frame&)>& change);
    /// Forgets the frames and all that went with them. Ids stay valid.
    void clear();

private:
    void checkRoom();

    Options m_options;
    Capture m_capture;
    ZoneNester m_nester;
    ZoneBudget m_zoneBudget;
    SampleBudget m_sampleBudget;
    std::optional<std::size_t> m_framesThatFit;
    std::size_t m_zonesSinceRoomCheck = 0;
};

} // namespace stepscope
