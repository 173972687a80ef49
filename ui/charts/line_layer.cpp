#include "line_layer.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace stepscope {

// The axes count pixels and change only with the size, because each change of range makes Qt Charts
// stroke every line again.
struct LineLayer::Chart {
    Chart()
    {
        scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene.addItem(chart);
        chart->legend()->hide();
        chart->setBackgroundVisible(false);
        chart->setMargins({});
        chart->layout()->setContentsMargins(0, 0, 0, 0);
        chart->addAxis(x, Qt::AlignBottom);
        chart->addAxis(y, Qt::AlignLeft);
        x->hide();
        y->hide();
        y->setReverse();
    }

    void resize(QSize size)
    {
        if (std::exchange(plotSize, size) == size)
            return;
        chart->resize(size);
        chart->setPlotArea({{}, QSizeF(size)});
        x->setRange(0, size.width());
        y->setRange(0, size.height());
        chart->layout()->activate();
    }

    void addSeries()
    {
        auto* line = series.emplace_back(new QLineSeries);
        chart->addSeries(line);
        line->attachAxis(x);
        line->attachAxis(y);
        line->setMarkerSize(3.5);
    }

    QGraphicsScene scene;
    QChart* chart = new QChart;
    QValueAxis* x = new QValueAxis;
    QValueAxis* y = new QValueAxis;
    std::vector<QLineSeries*> series;
    QSize plotSize;
};

LineLayer::LineLayer() = default;
LineLayer::~LineLayer() = default;

void LineLayer::paint(QPainter& painter, const QRect& area, std::span<const Line> lines)
{
    if (lines.empty() || area.isEmpty())
        return;
    if (!m_chart)
        m_chart = std::make_unique<Chart>();
    while (m_chart->series.size() < lines.size())
        m_chart->addSeries();
    m_chart->resize(area.size());
    for (std::size_t i = 0; i < m_chart->series.size(); ++i) {
        QLineSeries& series = *m_chart->series[i];
        series.setVisible(i < lines.size());
        if (i >= lines.size())
            continue;
        series.setPen(lines[i].pen);
        series.setPointsVisible(lines[i].marksPoints);
        series.replace(lines[i].points);
    }
    m_chart->scene.render(&painter, area, {{}, QSizeF(area.size())}, Qt::IgnoreAspectRatio);
}

} // namespace stepscope
