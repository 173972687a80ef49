#pragma once

#include "track_data.h"

#include <QGraphicsScene>
#include <QPalette>

class QChart;
class QValueAxis;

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

    /// Fills the whole of `look.size`. It is drawn afresh only when the look or the range has changed.
    void paintAxis(QPainter& painter, const Look& look, const TrackData& data);

private:
    void layOut(const TrackData& data);

    QGraphicsScene m_scene;
    QChart* m_chart;
    QValueAxis* m_values;
    Look m_look;
    ValueRange m_range;
    QPixmap m_pixels;
};

} // namespace stepscope
