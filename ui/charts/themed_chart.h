#pragma once

#include "ui/style/theme.h"

#include <QList>
#include <QPointF>
#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QChart;
class QChartView;

namespace stepscope {

/// What a chart shows: a plain value that any thread may make. Every text is plain, and whatever has a name
/// is in the legend.
struct ChartContent {
    struct Axis {
        QString title{};
        double from = 0;
        double to = 1;
        /// Labels and their places, in rising order. Without them, the labels are round numbers.
        std::vector<std::pair<double, QString>> labels{};
    };
    struct Line {
        QString name{};
        QList<QPointF> points{};
        /// Without one, it has the colour of the text.
        std::optional<Hue> hue = Hue::Blue;
        Qt::PenStyle dashes = Qt::SolidLine;
        /// The tooltip for the point nearest to the pointer.
        std::function<QString(QPointF)> tip{};
        bool marksPoints = false;
    };
    struct Band {
        QList<QPointF> lower{};
        QList<QPointF> upper{};
        Hue hue = Hue::Blue;
    };
    struct Dots {
        enum class Shape : std::uint8_t { Circle, Square, Triangle };

        QString name{};
        QList<QPointF> points{};
        Hue hue = Hue::Blue;
        Shape shape = Shape::Circle;
        QStringList tips{};
        double size = 9;
    };
    /// Bar i is centred on `firstBar + i * barSpacing`. Several sets are stacked.
    struct Bars {
        QString name{};
        QList<double> heights{};
        Hue hue = Hue::Blue;
        QStringList tips{};
        /// For bars that have dots or lines in front of them.
        bool isPale = false;
    };

    QString title{};
    Axis x{};
    Axis y{};
    std::vector<Line> lines{};
    std::vector<Band> bands{};
    std::vector<Dots> dots{};
    std::vector<Bars> bars{};
    double firstBar = 0;
    double barSpacing = 1;
    /// As a share of the spacing.
    double barWidth = 0.8;
};

/// An ordinary Qt chart, with axes, a legend and tooltips, in the colours of the window's palette.
class ThemedChart final : public QWidget {
    Q_OBJECT

public:
    ThemedChart(const QString& accessibleName, const QString& explanation);

    void setContent(ChartContent content);
    [[nodiscard]] const ChartContent& content() const { return m_content; }
    [[nodiscard]] QChart& chart() const;

Q_SIGNALS:
    /// The indices of the set and of the dot in it.
    void dotClicked(int set, int index);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();

    QChartView* m_view;
    ChartContent m_content;
};

} // namespace stepscope
