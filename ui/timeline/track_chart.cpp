#include "track_chart.h"

#include "analysis/statistics/curves.h"

#include <QChart>
#include <QGraphicsLayout>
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

TrackChart::TrackChart() : m_chart(new QChart), m_values(new QValueAxis)
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_values, Qt::AlignLeft);
    m_values->setTickType(QValueAxis::TicksDynamic);
    m_values->setTruncateLabels(false);
    m_values->setLineVisible(false);
    m_chart->layout()->activate();
}

void TrackChart::layOut(const TrackData& data)
{
    const Magnitude magnitude = magnitudeOf(m_range);
    const double from = m_range.min / magnitude.factor;
    const double to = m_range.max / magnitude.factor;
    const double mostTicks =
        std::max(m_look.plotArea.height() / (1.3 * QFontMetrics(m_look.font).height()), 2.0);
    double roundest = roundStep(to - from, mostTicks);
    // Qt Charts labels no tick unless there are two.
    if (roundest > to - from) {
        const double power = std::pow(10.0, std::floor(std::log10(to - from)));
        roundest = std::floor((to - from) / power) * power;
    }
    const double step = std::max(roundest, data.isWhole ? 1 / magnitude.factor : 0);
    const int decimals = static_cast<int>(std::clamp(-std::floor(std::log10(step) + 1e-9), 0.0, 9.0));
    // Fixed ticks meanwhile, or a step that is too fine for the range in between would make countless
    // ticks.
    m_values->setTickType(QValueAxis::TicksFixed);
    m_values->setRange(from, to);
    m_values->setTickAnchor(std::ceil(from / step - 1e-9) * step);
    m_values->setTickInterval(step);
    m_values->setTickType(QValueAxis::TicksDynamic);
    m_values->setLabelFormat(to - from >= 1e5
                                 ? QStringLiteral("%.0e")
                                 : "%." + QString::number(decimals) + u'f' + QLatin1String(magnitude.suffix));
    m_values->setLabelsFont(m_look.font);
    m_values->setLabelsColor(m_look.palette.color(QPalette::PlaceholderText));
    m_values->setGridLinePen(QPen(gridColour(m_look.palette), 0));
    m_chart->resize(m_look.size);
    m_chart->setPlotArea(QRectF(m_look.plotArea).adjusted(0, 0, 0, -1));
    m_chart->layout()->invalidate();
    m_chart->layout()->activate();
}

void TrackChart::paintAxis(QPainter& painter, const Look& look, const TrackData& data)
{
    const double ratio = painter.device()->devicePixelRatio();
    if (look != m_look || data.range.min != m_range.min || data.range.max != m_range.max
        || m_pixels.devicePixelRatio() != ratio) {
        m_look = look;
        m_range = data.range;
        layOut(data);
        m_pixels = QPixmap(look.size * ratio);
        m_pixels.setDevicePixelRatio(ratio);
        m_pixels.fill(look.palette.color(QPalette::Base));
        QPainter axisPainter(&m_pixels);
        const QRect whole({}, look.size);
        m_scene.render(&axisPainter, whole, whole, Qt::IgnoreAspectRatio);
    }
    painter.drawPixmap(0, 0, m_pixels);
}

} // namespace stepscope
