#pragma once

#include <QList>
#include <QPen>
#include <QRect>

#include <memory>
#include <span>

class QPainter;

namespace stepscope {

/// Draws lines with Qt Charts. Nothing else in the project sees that module, which is GPL and deprecated.
class LineLayer {
public:
    struct Line {
        QPen pen;
        /// In pixels from the area's top left corner.
        QList<QPointF> points;
        bool marksPoints = false;
    };

    LineLayer();
    ~LineLayer();
    LineLayer(const LineLayer&) = delete;
    LineLayer& operator=(const LineLayer&) = delete;

    void paint(QPainter& painter, const QRect& area, std::span<const Line> lines);

private:
    struct Chart;
    std::unique_ptr<Chart> m_chart;
};

} // namespace stepscope
