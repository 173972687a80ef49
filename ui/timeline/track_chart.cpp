#include "track_chart.h"

#include "analysis/statistics/curves.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPainter>
#include <QValueAxis>

namespace stepscope {
namespace {

/// Large values are labelled in thousands, millions and so on, so that their labels fit the margin.
struct Magnitude {
    double factor = 1;
    const char* suffix = "";
};

Magnitude magnitudeOf(ValueRange range)
{
    const double size = std::max(std::abs(range.min), std::abs(range.max));
    for (const Magnitude magnitude : {Magnitude{1e12, "T"}, {1e9, "G"}, {1e6, "M"}}) {
        if (size >= magnitude.factor)
            return magnitude;
    }
    return size >= 1e5 ? Magnitude{1e3, "k"} : Magnitude{};
}

} // namespace

struct TrackChart::Parts {
    Parts()
    {
        scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene.addItem(chart);
        chart->legend()->hide();
        chart->setBackgroundVisible(false);
        chart->setMargins({});
        chart->layout()->setContentsMargins(0, 0, 0, 0);
        chart->addAxis(values, Qt::AlignLeft);
        values->setTickType(QValueAxis::TicksDynamic);
        values->setTruncateLabels(false);
        values->setLineVisible(false);
        chart->layout()->activate();
    }

    void layOut(const Look& wanted, const TrackData& data)
    {
        look = wanted;
        range = data.range;
        const Magnitude magnitude = magnitudeOf(range);
        const double from = range.min / magnitude.factor;
        const double to = range.max / magnitude.factor;
        const double mostTicks =
            std::max(look.plotArea.height() / (1.3 * QFontMetrics(look.font).height()), 2.0);
        const double step =
            std::max(roundStep(to - from, mostTicks), data.isWhole ? 1 / magnitude.factor : 0);
        const int decimals = static_cast<int>(std::clamp(-std::floor(std::log10(step) + 1e-9), 0.0, 9.0));
        // Fixed ticks meanwhile, or a step that is too fine for the range in between would make countless
        // ticks.
        values->setTickType(QValueAxis::TicksFixed);
        values->setRange(from, to);
        values->setTickAnchor(std::ceil(from / step - 1e-9) * step);
        values->setTickInterval(step);
        values->setTickType(QValueAxis::TicksDynamic);
        values->setLabelFormat(to - from >= 1e5 ? QStringLiteral("%.0e")
                                                : "%." + QString::number(decimals) + u'f'
                                       + QLatin1String(magnitude.suffix));
        values->setLabelsFont(look.font);
        values->setLabelsColor(look.palette.color(QPalette::PlaceholderText));
        values->setGridLinePen(QPen(gridColour(look.palette), 0));
        chart->resize(look.size);
        chart->setPlotArea(QRectF(look.plotArea).adjusted(0, 0, 0, -1));
        chart->layout()->invalidate();
        chart->layout()->activate();
    }

    QGraphicsScene scene;
    QChart* chart = new QChart;
    QValueAxis* values = new QValueAxis;
    Look look;
    ValueRange range;
    QPixmap axis;
};

TrackChart::TrackChart() : m_parts(std::make_unique<Parts>()) {}

TrackChart::~TrackChart() = default;

void TrackChart::paintAxis(QPainter& painter, const Look& look, const TrackData& data)
{
    Parts& parts = *m_parts;
    const double ratio = painter.device()->devicePixelRatio();
    if (look != parts.look || data.range.min != parts.range.min || data.range.max != parts.range.max
        || parts.axis.devicePixelRatio() != ratio) {
        parts.layOut(look, data);
        parts.axis = QPixmap(look.size * ratio);
        parts.axis.setDevicePixelRatio(ratio);
        parts.axis.fill(look.palette.color(QPalette::Base));
        QPainter axisPainter(&parts.axis);
        const QRect whole({}, look.size);
        parts.scene.render(&axisPainter, whole, whole, Qt::IgnoreAspectRatio);
    }
    painter.drawPixmap(0, 0, parts.axis);
}

} // namespace stepscope
