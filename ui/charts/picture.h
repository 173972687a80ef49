#pragma once

#include "ui/common/theme.h"

#include <QList>
#include <QRectF>
#include <QString>

#include <functional>
#include <vector>

namespace stepscope {

/// Maps values to pixels along one axis.
struct Scale {
    double from = 0;
    double to = 1;
    double firstPixel = 0;
    double lastPixel = 1;

    [[nodiscard]] double pixelOf(double value) const
    {
        return firstPixel + (value - from) / (to - from) * (lastPixel - firstPixel);
    }
};

/// What one chart shows, in the units of its axes. It knows nothing of pixels or of the theme.
struct Picture {
    struct Axis {
        double from = 0;
        double to = 1;
        /// Follows each number.
        QString unit{};
        /// Ticks fall on whole numbers.
        bool isWhole = false;
        /// In place of the number and its unit.
        std::function<QString(double)> label = nullptr;
    };
    struct Line {
        /// Only named lines and bars are in the legend.
        QString name{};
        Ink ink = Ink::Blue;
        Qt::PenStyle dashes = Qt::SolidLine;
        QList<QPointF> points{};
        bool marksPoints = false;
    };
    struct Bars {
        QString name{};
        Ink ink = Ink::Blue;
        /// Lighter, for a range rather than an amount.
        bool isFaint = false;
        std::vector<QRectF> rects{};

        void add(double fromX, double toX, double fromY, double toY)
        {
            rects.emplace_back(fromX, fromY, toX - fromX, toY - fromY);
        }
    };
    struct Note {
        double at = 0;
        QString label{};
    };

    QString title{};
    Axis x{};
    Axis y{};
    bool labelsX = true;
    std::vector<Line> lines{};
    std::vector<Bars> bars{};
    /// Level lines.
    std::vector<Note> guides{};
    /// Upright lines.
    std::vector<Note> marks{};
    /// Values that pass the top edge, the most important first.
    std::vector<Note> peaks{};
    /// Shown across an empty chart.
    QString message{};
};

/// A round number a little above `value`, so that an axis does not move with every frame.
[[nodiscard]] double roundCeiling(double value);

/// The top of an axis for these values: above all of them, unless a few would flatten the rest.
[[nodiscard]] double ceilingFor(std::vector<double> values, double atLeast);

} // namespace stepscope
