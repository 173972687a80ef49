#pragma once

#include "model/extremes.h"
#include "model/time_span.h"
#include "ui/style/theme.h"

#include <QList>
#include <QPointF>

#include <optional>
#include <vector>

namespace stepscope {

/// What one track shows of the view, in the unit of its axis. It knows nothing of pixels or of the theme.
struct TrackData {
    struct Line {
        /// Only named lines and bars are in the legend.
        QString name{};
        Hue hue = Hue::Blue;
        Qt::PenStyle dashes = Qt::SolidLine;
        /// x is in seconds from the start of the view.
        QList<QPointF> points{};
    };
    struct Bar {
        TimeSpan time;
        /// A bar with no height is a mark on the axis.
        double bottom = 0;
        double top = 0;
    };
    struct Bars {
        QString name{};
        Hue hue = Hue::Blue;
        /// Lighter, for a range rather than an amount.
        bool isFaint = false;
        std::vector<Bar> bars{};
    };
    /// A level line.
    struct Guide {
        double value = 0;
        QString label;
    };
    /// A value that passes the top edge.
    struct Peak {
        Duration time{};
        double value = 0;
        QString label{};
    };
    /// A thread's state, a zone, or several zones that are too short to tell apart, which then have no name.
    struct Box {
        TimeSpan time;
        int row = 0;
        QString name{};
        Hue hue = Hue::Grey;
    };
    /// An arrow from one row of boxes to another.
    struct Link {
        Duration time{};
        int fromRow = 0;
        int toRow = 0;
    };
    /// What a row of boxes is of.
    struct Lane {
        std::size_t thread = 0;
        /// Empty for the row that names the thread.
        std::optional<std::size_t> depth;
        QString title{};
    };

    /// For a track of boxes, `min` is the first row in sight and `max` the number of rows.
    ValueRange range{.min = 0, .max = 1};
    /// Ticks fall on whole numbers.
    bool isWhole = false;
    std::vector<Line> lines{};
    std::vector<Bars> bars{};
    std::vector<Guide> guides{};
    /// The highest first.
    std::vector<Peak> peaks{};
    std::vector<Box> boxes{};
    std::vector<Link> links{};
    /// By row.
    std::vector<Lane> lanes{};
    /// Upright lines.
    std::vector<Duration> marks{};
    /// Shown in place of the data.
    QString message{};
};

} // namespace stepscope
