#pragma once

#include "analysis/columns.h"
#include "ui/charts/picture.h"

namespace stepscope {

/// The frames in view, reduced to pixel columns.
struct TrackInput {
    const Capture& capture;
    TimeSpan view;
    int width = 0;
    std::vector<PixelColumn> columns;

    [[nodiscard]] static TrackInput of(const Capture& capture, TimeSpan view, int width);

    /// A line through each column's least and most of a time, as `value` turns it into the axis's unit.
    /// A frame that is wider than a pixel is level for its whole length.
    [[nodiscard]] QList<QPointF> line(MinMax Extremes::* field, double (*value)(Duration)) const;
    /// The frame time to hold: the target's, or else that of the nearest common rate.
    [[nodiscard]] Duration budget() const;
    /// The top of an axis of frame times, in milliseconds.
    [[nodiscard]] double frameTimeCeiling() const;
};

/// One chart on the time axis. Its picture's x axis and marks are filled in for it.
struct Track {
    /// For its tooltip and for screen readers.
    QString explanation;
    int heightShare = 2;
    /// Null for a track that every capture has.
    std::function<bool(const Capture&)> appliesTo = nullptr;
    std::function<Picture(const TrackInput&)> draw = nullptr;
};

[[nodiscard]] Track deltaTrack();
[[nodiscard]] Track fpsTrack();
[[nodiscard]] Track stepsTrack();
[[nodiscard]] Track costTrack();

} // namespace stepscope
