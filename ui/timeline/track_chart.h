#pragma once

#include "track_data.h"

#include <QFont>
#include <QPalette>

#include <memory>

class QPainter;

namespace stepscope {

/// The chart under a track's data, which Qt Charts draws: the value axis with its labels and grid. The data
/// is painted over it, because Qt Charts is too slow for a point in every pixel column.
class TrackChart {
public:
    struct Look {
        QSize size;
        QRect plotArea;
        QFont font;
        QPalette palette;

        friend bool operator==(const Look&, const Look&) = default;
    };

    TrackChart();
    ~TrackChart();
    TrackChart(const TrackChart&) = delete;
    TrackChart& operator=(const TrackChart&) = delete;

    /// Fills the whole of `look.size`. It is drawn afresh only when the look or the range has changed.
    void paintAxis(QPainter& painter, const Look& look, const TrackData& data);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace stepscope
