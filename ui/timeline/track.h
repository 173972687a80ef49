#pragma once

#include "model/pixel_columns.h"
#include "session/track_list.h"
#include "track_data.h"

#include <functional>

namespace stepscope {

/// The frames in view, reduced to pixel columns.
struct TrackInput {
    using RangeOf = std::function<ValueRange(const PixelColumn&)>;

    const Capture& capture;
    TimeSpan view;
    int width = 0;
    std::vector<PixelColumn> columns;
    std::optional<TimeSpan> pickedFrame = std::nullopt;
    /// The vertical range that the user set for the track that is being drawn.
    std::optional<ValueRange> zoom = std::nullopt;
    /// How many rows of text fit in that track.
    int rows = 0;
    bool showsZones = false;
    /// The zone that the user searched for.
    std::optional<ZoneNameId> soughtZone = std::nullopt;

    [[nodiscard]] static TrackInput of(const Capture& capture, TimeSpan view, int width);

    /// The least and the most in each column.
    [[nodiscard]] std::vector<ValueRange> ranges(const RangeOf& rangeOf) const;
    /// Of the deltas, as `value` turns them into the axis's unit.
    [[nodiscard]] std::vector<ValueRange> deltaRanges(double (*value)(Duration)) const;
    /// A cost stands under the delta that it explains.
    [[nodiscard]] std::vector<ValueRange> seriesRanges(SeriesId id) const;

    // These three take a range for each column.
    /// A frame that is wider than a pixel is level for its whole length.
    [[nodiscard]] QList<QPointF> line(std::span<const ValueRange> ranges) const;
    /// The user's zoom, or else from zero up. A few high values are left out rather than flatten the rest,
    /// unless the view is zoomed in on them.
    [[nodiscard]] ValueRange axisFromZero(std::span<const ValueRange> ranges, double atLeast) const;
    /// The highest few that pass `top`.
    [[nodiscard]] std::vector<TrackData::Peak> peaks(std::span<const ValueRange> ranges, double top,
                                                     const std::function<QString(double)>& label) const;

    /// The frame time to hold: the target's, or else that of the nearest common rate.
    [[nodiscard]] Duration budget() const;
    /// For an axis of frame times, in milliseconds.
    [[nodiscard]] ValueRange frameTimeAxis(std::span<const ValueRange> deltas) const;
};

/// One chart on the time axis.
struct Track {
    TrackId id;
    QString title;
    QString unit{};
    /// For its tooltip and for screen readers.
    QString explanation{};
    std::function<TrackData(const TrackInput&)> draw = nullptr;
};

[[nodiscard]] Track frameTimeTrack(const Capture& capture);
[[nodiscard]] Track cpuAndGpuTrack();
[[nodiscard]] Track fpsTrack(const Capture& capture);
[[nodiscard]] Track stepsTrack();
[[nodiscard]] Track latencyTrack(const Capture& capture);
[[nodiscard]] Track pipelineTrack();
[[nodiscard]] Track phasesTrack();
[[nodiscard]] Track threadsTrack();
[[nodiscard]] Track threadStatesTrack();
[[nodiscard]] Track seriesTrack(const Capture& capture, SeriesId id);
/// `totals` gives the zone's time in each frame, or null while that is being worked out.
[[nodiscard]] Track zoneTimeTrack(const std::string& name, const std::function<const Capture*()>& totals);

/// The series that together fill a delta, from the bottom of the stack. Empty if the capture has none.
[[nodiscard]] std::vector<SeriesId> phasesOf(const Capture& capture);
/// The same for a name wherever it is drawn.
[[nodiscard]] Hue zoneHue(std::string_view name);
/// Whether frames are wide enough in this view for their zones to be told apart.
[[nodiscard]] bool isZoomedInOnZones(const TrackInput& input);

/// Whether the capture has anything to show in that track.
[[nodiscard]] bool hasTrack(const Capture& capture, const TrackId& id);
/// Any track that `hasTrack`, but for a zone's.
[[nodiscard]] Track trackOf(const Capture& capture, const TrackId& id);

} // namespace stepscope
