#include "themed_chart.h"

#include "analysis/statistics/curves.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QAreaSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QStackedBarSeries>
#include <QToolTip>

#include <cmath>

namespace stepscope {
namespace {

void showHoverTip(bool isInside, const QString& text)
{
    QToolTip::showText(QCursor::pos(), isInside ? plainTip(text) : QString());
}

/// Puts some content into an empty chart. Qt Charts reads every text as HTML, so each is escaped.
class ChartBuilder {
public:
    ChartBuilder(QChart& chart, const ChartContent& content, const QWidget& widget)
        : m_chart(chart),
          m_content(content),
          m_widget(widget),
          m_x(addAxis(content.x, Qt::AlignBottom, widget.width() / 80)),
          m_y(addAxis(content.y, Qt::AlignLeft, widget.height() / 55))
    {}

    void addBars()
    {
        auto* series = new QStackedBarSeries;
        series->setBarWidth(m_content.barWidth);
        for (const ChartContent::Bars& bars : m_content.bars) {
            auto* set = new QBarSet(bars.name.toHtmlEscaped());
            set->append(bars.heights);
            set->setColor(faded(colour(bars.hue), bars.isPale ? 0.35F : 1));
            set->setBorderColor(Qt::transparent);
            QObject::connect(set, &QBarSet::hovered, set, [tips = bars.tips](bool isInside, int index) {
                showHoverTip(isInside, tips.value(index));
            });
            series->append(set);
        }
        // Qt places bars at whole numbers, so they get a hidden axis that counts them.
        auto* places = new QValueAxis;
        m_chart.addAxis(places, Qt::AlignBottom);
        places->hide();
        add(series, places);
        places->setRange((m_content.x.from - m_content.firstBar) / m_content.barSpacing,
                         (m_content.x.to - m_content.firstBar) / m_content.barSpacing);
    }

    void addBand(const ChartContent::Band& band)
    {
        auto* area = new QAreaSeries;
        const auto edge = [area](const QList<QPointF>& points) {
            auto* line = new QLineSeries(area);
            line->replace(points);
            return line;
        };
        area->setUpperSeries(edge(band.upper));
        area->setLowerSeries(edge(band.lower));
        area->setPen(QPen(Qt::NoPen));
        area->setBrush(faded(colour(band.hue), 0.22F));
        add(area, m_x);
    }

    void addLine(const ChartContent::Line& line)
    {
        auto* series = new QLineSeries;
        series->setName(line.name.toHtmlEscaped());
        series->replace(line.points);
        series->setPen(QPen(line.hue ? colour(*line.hue) : textColour(), line.hue ? 2 : 1.3, line.dashes));
        series->setPointsVisible(line.marksPoints);
        series->setMarkerSize(3.5);
        if (line.tip && !line.points.isEmpty()) {
            QObject::connect(series, &QLineSeries::hovered, series, [line](QPointF at, bool isInside) {
                const auto distance = [&](QPointF point) { return std::abs(point.x() - at.x()); };
                showHoverTip(isInside, line.tip(std::ranges::min(line.points, {}, distance)));
            });
        }
        add(series, m_x);
    }

    QScatterSeries* addDots(const ChartContent::Dots& dots)
    {
        auto* series = new QScatterSeries;
        series->setName(dots.name.toHtmlEscaped());
        constexpr std::array shapes{QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRectangle,
                                    QScatterSeries::MarkerShapeTriangle};
        series->setMarkerShape(shapes.at(static_cast<std::size_t>(dots.shape)));
        series->setMarkerSize(dots.size);
        series->setColor(colour(dots.hue));
        series->setBorderColor(m_widget.palette().color(QPalette::Base));
        series->replace(dots.points);
        QObject::connect(series, &QScatterSeries::hovered, series, [dots](QPointF at, bool isInside) {
            showHoverTip(isInside, dots.tips.value(dots.points.indexOf(at)));
        });
        add(series, m_x);
        return series;
    }

    /// Attaching a series may change an axis's range.
    void setRanges()
    {
        m_x->setRange(m_content.x.from, m_content.x.to);
        m_y->setRange(m_content.y.from, m_content.y.to);
    }

private:
    [[nodiscard]] QColor colour(Hue hue) const { return colourOf(hue, m_widget.palette()); }
    [[nodiscard]] QColor textColour() const { return m_widget.palette().color(QPalette::Text); }

    QValueAxis* addAxis(const ChartContent::Axis& wanted, Qt::Alignment side, int mostTicks)
    {
        QValueAxis* axis = nullptr;
        if (wanted.labels.empty()) {
            axis = new QValueAxis;
            axis->setRange(wanted.from, wanted.to);
            axis->setTickInterval(roundStep(wanted.to - wanted.from, std::max(mostTicks, 3)));
            axis->setTickAnchor(std::ceil(wanted.from / axis->tickInterval()) * axis->tickInterval());
            axis->setTickType(QValueAxis::TicksDynamic);
            axis->setLabelFormat(QStringLiteral("%.6g"));
        } else {
            auto* named = new QCategoryAxis;
            named->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
            named->setStartValue(std::min(wanted.from, wanted.labels.front().first) - 1);
            for (const auto& [place, label] : wanted.labels)
                named->append(label.toHtmlEscaped(), place);
            axis = named;
        }
        const QColor quiet = m_widget.palette().color(QPalette::PlaceholderText);
        axis->setTitleText(wanted.title.toHtmlEscaped());
        axis->setTitleFont(m_widget.font());
        axis->setTitleBrush(quiet);
        axis->setLabelsFont(m_widget.font());
        axis->setLabelsBrush(quiet);
        axis->setTruncateLabels(false);
        axis->setLinePen(QPen(faded(quiet, 0.6F), 1));
        axis->setGridLinePen(QPen(faded(quiet, 0.18F), 1));
        m_chart.addAxis(axis, side);
        return axis;
    }

    void add(QAbstractSeries* series, QAbstractAxis* x)
    {
        m_chart.addSeries(series);
        series->attachAxis(x);
        series->attachAxis(m_y);
        for (QLegendMarker* marker : m_chart.legend()->markers(series))
            marker->setVisible(!marker->label().isEmpty());
    }

    QChart& m_chart;
    const ChartContent& m_content;
    const QWidget& m_widget;
    QValueAxis* m_x;
    QValueAxis* m_y;
};

} // namespace

ThemedChart::ThemedChart(const QString& accessibleName, const QString& explanation) : m_view(new QChartView)
{
    setAccessibleName(accessibleName);
    setAccessibleDescription(explanation);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(150, 130);
    setLayout(rowOf({m_view}));
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    chart().setBackgroundRoundness(0);
    chart().setMargins({4, 4, 10, 2});
    chart().layout()->setContentsMargins(0, 0, 0, 0);
    chart().legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart().legend()->layout()->setContentsMargins(0, 0, 0, 0);
}

QChart& ThemedChart::chart() const
{
    return *m_view->chart();
}

void ThemedChart::setContent(ChartContent content)
{
    m_content = std::move(content);
    for (ChartContent::Axis* axis : {&m_content.x, &m_content.y}) {
        if (!std::isfinite(axis->to - axis->from) || axis->to <= axis->from)
            *axis = {.title = axis->title};
    }
    rebuild();
}

void ThemedChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        rebuild();
}

void ThemedChart::resizeEvent(QResizeEvent* /*event*/)
{
    rebuild(); // the number of ticks follows the size
}

void ThemedChart::rebuild()
{
    QChart& target = chart();
    target.removeAllSeries();
    for (QAbstractAxis* axis : target.axes()) {
        target.removeAxis(axis);
        delete axis;
    }
    target.setBackgroundBrush(palette().base());
    target.setBackgroundPen(Qt::NoPen);
    target.setTitle(m_content.title.toHtmlEscaped());
    target.setTitleFont(boldOf(font()));
    target.setTitleBrush(palette().text());
    target.legend()->setFont(font());
    target.legend()->setLabelBrush(palette().text());

    ChartBuilder builder(target, m_content, *this);
    if (!m_content.bars.empty())
        builder.addBars();
    for (const ChartContent::Band& band : m_content.bands)
        builder.addBand(band);
    for (const ChartContent::Line& line : m_content.lines)
        builder.addLine(line);
    for (int set = 0; const ChartContent::Dots& dots : m_content.dots) {
        // Queued, because a receiver may replace the series that is handling the click.
        connect(
            builder.addDots(dots), &QScatterSeries::clicked, this,
            [this, set, points = dots.points](QPointF at) {
                Q_EMIT dotClicked(set, static_cast<int>(points.indexOf(at)));
            },
            Qt::QueuedConnection);
        ++set;
    }
    builder.setRanges();
    target.legend()->setVisible(std::ranges::any_of(
        target.legend()->markers(), [](const QLegendMarker* marker) { return !marker->label().isEmpty(); }));
}

} // namespace stepscope
