#include "track_painter.h"

#include "loop/durations.h"
#include "scale.h"
#include "time_axis.h"
#include "ui/style/text.h"

#include <QPainter>
#include <QWidget>

namespace stepscope {
namespace {

class TrackPainter {
public:
    TrackPainter(QPainter& painter, const QWidget& widget, const TrackData& data, TimeSpan view)
        : m_painter(painter),
          m_widget(widget),
          m_data(data),
          m_palette(widget.palette()),
          m_metrics(widget.fontMetrics()),
          m_area(trackPlotArea(widget)),
          m_time(TimeScale::of(widget, view)),
          m_values{data.range.min, data.range.max, static_cast<double>(m_area.bottom()),
                   static_cast<double>(m_area.top())}
    {
        painter.setFont(widget.font());
    }

    QRegion paint(const Track& track, TrackChart& chart)
    {
        const bool hasAxis = m_area.isValid() && m_data.message.isEmpty() && !track.id.isOfThreads();
        if (hasAxis)
            chart.paintAxis(m_painter, {m_widget.size(), m_area, m_widget.font(), m_palette}, m_data);
        else
            m_painter.fillRect(m_widget.rect(), m_palette.base());
        m_painter.fillRect(0, m_widget.height() - 1, m_widget.width(), 1, gridColour(m_palette));
        paintHeading(track);
        if (!m_area.isValid())
            return {};
        if (!m_data.message.isEmpty()) {
            m_painter.setPen(quiet());
            m_painter.drawText(m_area, Qt::AlignCenter | Qt::TextWordWrap, m_data.message);
            return m_area;
        }
        for (const Duration tick : TimeAxis::ticksOf(m_widget, m_time.view))
            m_painter.fillRect(columnOf(tick), m_area.top(), 1, m_area.height(), gridColour(m_palette));
        paintGuideLabels();
        paintPeakMarks();
        if (!hasAxis)
            paintRowPosition();
        m_painter.setClipRect(m_area);
        paintBars();
        paintRules();
        paintLines();
        paintLinks();
        paintBoxes();
        for (const TrackData::Peak& peak : m_data.peaks)
            paintLabel(peak.label, {columnOf(peak.time) + 5, m_area.top()});
        return m_labels;
    }

private:
    [[nodiscard]] QColor text() const { return m_palette.color(QPalette::Text); }
    [[nodiscard]] QColor quiet() const { return m_palette.color(QPalette::PlaceholderText); }
    [[nodiscard]] QColor colour(const TrackData::Bars& bars) const
    {
        return tinted(m_palette, colourOf(bars.hue, m_palette), bars.isFaint ? 0.45F : 1.0F);
    }
    [[nodiscard]] int columnOf(Duration time) const { return static_cast<int>(m_time.pixelOf(time)); }
    [[nodiscard]] int rowOf(double value) const
    {
        return qRound(std::clamp(m_values.pixelOf(value), m_area.top() - 4.0, m_area.bottom() + 4.0));
    }

    void paintHeading(const Track& track)
    {
        const int baseline = m_metrics.ascent() + 3;
        const int end = m_time.left + m_time.width;
        const QFont bold = boldOf(m_widget.font());
        const QFontMetrics boldMetrics(bold);
        const QString title = boldMetrics.elidedText(track.title, Qt::ElideMiddle, 3 * end / 4);
        m_painter.setFont(bold);
        m_painter.setPen(text());
        m_painter.drawText(8, baseline, title);
        m_painter.setFont(m_widget.font());
        int x = 8 + boldMetrics.horizontalAdvance(title) + 6;

        const auto write = [&](const QString& words) {
            const QString shown = m_metrics.elidedText(words, Qt::ElideRight, m_widget.width() - 30 - x);
            m_painter.setPen(quiet());
            m_painter.drawText(x, baseline, shown);
            x += m_metrics.horizontalAdvance(shown) + 12;
        };
        write(m_area.isValid() ? track.unit : m_data.message);
        const int middle = baseline - m_metrics.ascent() / 3;
        const auto entry = [&](const QString& name, const QPen& pen, int swatch) {
            if (name.isEmpty() || x + swatch + 3 * m_metrics.height() > m_widget.width() - 30)
                return;
            m_painter.setPen(pen);
            m_painter.drawLine(x, middle, x + swatch, middle);
            x += swatch + 4;
            write(name);
        };
        for (const TrackData::Line& line : m_data.lines)
            entry(line.name, QPen(colourOf(line.hue, m_palette), 2, line.dashes, Qt::FlatCap), 16);
        for (const TrackData::Bars& bars : m_data.bars)
            entry(bars.name, QPen(colour(bars), 8, Qt::SolidLine, Qt::FlatCap), 8);
        // Three dots, which open the track's menu.
        for (const int dot : {0, 5, 10})
            m_painter.fillRect(m_widget.width() - 22 + dot, middle - 1, 2, 2, quiet());
    }

    void paintBars()
    {
        for (const TrackData::Bars& bars : m_data.bars) {
            const QColor fill = colour(bars);
            // Neighbours of the same height are filled together, which is far quicker than a column each.
            QRect run;
            for (const TrackData::Bar& bar : bars.bars) {
                const int left = columnOf(bar.time.from);
                const int width = columnOf(bar.time.to) - left;
                const int bottom = rowOf(bar.bottom);
                const int rows = bar.top == bar.bottom ? 4 : bottom - rowOf(bar.top);
                const QRect box(left, bottom - rows + 1, width > 4 ? width - 1 : std::max(width, 1), rows);
                if (box.top() == run.top() && box.bottom() == run.bottom() && left <= run.right() + 1)
                    run.setRight(std::max(run.right(), box.right()));
                else
                    m_painter.fillRect(std::exchange(run, box), fill);
            }
            m_painter.fillRect(run, fill);
        }
    }

    [[nodiscard]] QPolygonF pixelsOf(const TrackData::Line& line) const
    {
        const Scale seconds{0, toSeconds(m_time.view.length()), 0, 1};
        QPolygonF points;
        for (const QPointF& value : line.points) {
            // Clamped a little outside, so that a huge value costs no more to draw than a small one.
            const QPointF point(
                m_area.left() + std::clamp(seconds.pixelOf(value.x()), -1.0, 2.0) * m_area.width(),
                std::clamp(m_values.pixelOf(value.y()), m_area.top() - 4.0, m_area.bottom() + 4.0));
            const auto isLevel = [&](qsizetype back) {
                return std::abs(points[points.size() - back].y() - point.y()) < 0.3;
            };
            // A level run needs only its ends.
            if (points.size() >= 2 && isLevel(1) && isLevel(2))
                points.last().setX(point.x());
            else
                points.append(point);
        }
        if (points.size() == 1)
            points.append(points.front() - QPointF(3, 0));
        return points;
    }

    void paintLines()
    {
        // A wide pen is slow, and would blur a line that has a point in every few columns.
        constexpr qsizetype mostPointsForWidePen = 300;
        for (const TrackData::Line& line : m_data.lines) {
            const QPolygonF points = pixelsOf(line);
            m_painter.setPen(QPen(colourOf(line.hue, m_palette), points.size() > mostPointsForWidePen ? 0 : 2,
                                  line.dashes, Qt::SquareCap, Qt::BevelJoin));
            m_painter.drawPolyline(points);
        }
    }

    void paintRules()
    {
        m_painter.setPen(QPen(tinted(m_palette, text(), 0.45F), 0, Qt::DashLine));
        for (const TrackData::Guide& guide : m_data.guides)
            m_painter.drawLine(m_area.left(), rowOf(guide.value), m_area.right(), rowOf(guide.value));
        m_painter.setPen(QPen(tinted(m_palette, text(), 0.6F), 0, Qt::DotLine));
        for (const Duration mark : m_data.marks)
            m_painter.drawLine(columnOf(mark), m_area.top(), columnOf(mark), m_area.bottom());
    }

    /// In the margin, where no line can cross them.
    void paintGuideLabels()
    {
        m_painter.setPen(quiet());
        int freeAbove = std::numeric_limits<int>::max();
        for (const TrackData::Guide& guide : m_data.guides) {
            const int y = std::min(rowOf(guide.value), m_area.bottom() - 2);
            if (guide.value > m_data.range.max || guide.value < m_data.range.min || y > freeAbove)
                continue;
            m_painter.drawText(m_area.right() + 5, y + m_metrics.ascent() / 3, guide.label);
            freeAbove = y - m_metrics.ascent();
        }
    }

    void paintPeakMarks()
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colourOf(Hue::Red, m_palette));
        for (const TrackData::Peak& peak : m_data.peaks) {
            const QPoint foot(columnOf(peak.time), m_area.top());
            m_painter.drawPolygon(
                QPolygon({foot + QPoint(-4, 0), foot + QPoint(5, 0), foot + QPoint(0, -6)}));
        }
    }

    /// Leaves out a label that would cover an earlier one.
    void paintLabel(const QString& label, QPoint corner)
    {
        QRect box(corner, QSize(m_metrics.horizontalAdvance(label) + 6, m_metrics.height()));
        if (box.right() > m_area.right())
            box.moveRight(corner.x() - 10);
        if (label.isEmpty() || m_labels.intersects(box))
            return;
        m_labels += box;
        m_painter.fillRect(box, m_palette.base());
        m_painter.setPen(text());
        m_painter.drawText(box, Qt::AlignCenter, label);
    }

    /// They pass behind the boxes and the names, so that they cross no text.
    void paintLinks()
    {
        const int height = zoneRowHeight(m_widget);
        m_painter.setPen(QPen(text(), 0));
        m_painter.setBrush(text());
        for (const TrackData::Link& link : m_data.links) {
            const bool isUpwards = link.toRow < link.fromRow;
            const QPoint tip(columnOf(link.time) - 1,
                             m_area.top() + (link.toRow + (isUpwards ? 1 : 0)) * height - 1);
            const int back = isUpwards ? 7 : -7;
            m_painter.drawLine(tip, {tip.x(), m_area.top() + link.fromRow * height + height / 2});
            m_painter.drawPolygon(QPolygon({tip, tip + QPoint(-4, back), tip + QPoint(4, back)}));
        }
    }

    void paintBoxes()
    {
        const int height = zoneRowHeight(m_widget);
        int top = m_area.top() + 1;
        for (const TrackData::Lane& lane : m_data.lanes)
            paintLabel(m_metrics.elidedText(lane.title, Qt::ElideRight, m_area.width() - 8),
                       {m_area.left(), std::exchange(top, top + height)});
        m_painter.setPen(text());
        for (const TrackData::Box& zone : m_data.boxes) {
            const int left = std::max(columnOf(zone.time.from), m_area.left());
            const int right = std::min(columnOf(zone.time.to), m_area.right() + 1);
            const QRect box(left, m_area.top() + zone.row * height, std::max(right - left - 1, 1),
                            height - 1);
            m_painter.fillRect(box,
                               tinted(m_palette, colourOf(zone.hue, m_palette),
                                      zone.hue == Hue::Grey && zone.name.isEmpty() ? 1.0F : 0.45F));
            if (zone.name.isEmpty() || box.width() < 2 * height)
                continue;
            const QString whole = zone.name + QStringLiteral("  ") + durationText(zone.time.length());
            const QRect inside = box.adjusted(4, 0, -2, 0);
            m_painter.drawText(inside, Qt::AlignVCenter | Qt::TextSingleLine,
                               m_metrics.horizontalAdvance(whole) <= inside.width()
                                   ? whole
                                   : m_metrics.elidedText(zone.name, Qt::ElideRight, inside.width()));
            m_labels += box;
        }
    }

    /// Like a scroll bar's handle, when there are more rows of zones than fit.
    void paintRowPosition()
    {
        const double fitting = m_area.height() / zoneRowHeight(m_widget); // NOLINT(bugprone-integer-division)
        if (m_data.range.max <= fitting)
            return;
        const double perRow = m_area.height() / m_data.range.max;
        m_painter.fillRect(m_area.left() - 12, m_area.top(), 6, m_area.height(), gridColour(m_palette));
        m_painter.fillRect(QRectF(m_area.left() - 12, m_area.top() + m_data.range.min * perRow, 6,
                                  std::max(fitting * perRow, 4.0)),
                           quiet());
    }

    QPainter& m_painter;
    const QWidget& m_widget;
    const TrackData& m_data;
    QPalette m_palette;
    QFontMetrics m_metrics;
    QRect m_area;
    TimeScale m_time;
    Scale m_values;
    QRegion m_labels;
};

} // namespace

int trackHeadingHeight(const QWidget& widget)
{
    return widget.fontMetrics().height() + 9;
}

int zoneRowHeight(const QWidget& widget)
{
    return widget.fontMetrics().height() + 3;
}

QRect trackPlotArea(const QWidget& widget)
{
    const TimeScale time = TimeScale::of(widget, {});
    const int top = trackHeadingHeight(widget);
    return {time.left, top, time.width, widget.height() - top - widget.fontMetrics().height() / 2};
}

QRegion paintTrack(QPainter& painter, const QWidget& widget, const Track& track, const TrackData& data,
                   TimeSpan view, TrackChart& chart)
{
    return TrackPainter(painter, widget, data, view).paint(track, chart);
}

} // namespace stepscope
