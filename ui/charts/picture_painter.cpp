#include "picture_painter.h"

#include "analysis/curves.h"
#include "ui/common/text.h"

#include <QPainter>
#include <QWidget>

#include <cmath>
#include <ranges>

namespace stepscope {
namespace {

struct Tick {
    double value = 0;
    QString label;
};

std::vector<Tick> ticksOf(const Picture::Axis& axis, double mostTicks)
{
    const double step = std::max(roundStep(axis.to - axis.from, mostTicks), axis.isWhole ? 1.0 : 0.0);
    const int decimals = static_cast<int>(std::clamp(-std::floor(std::log10(step) + 1e-9), 0.0, 9.0));
    const double first = std::ceil(axis.from / step - 1e-9);
    std::vector<Tick> ticks;
    for (int i = 0; i <= mostTicks + 1 && (first + i) * step <= axis.to + step * 1e-9; ++i) {
        const double value = (first + i) * step;
        ticks.push_back(
            {value,
             axis.label ? axis.label(value) : (numberText(value, decimals) + u' ' + axis.unit).trimmed()});
    }
    return ticks;
}

class PicturePainter {
public:
    PicturePainter(QPainter& painter, const QWidget& widget, const Picture& picture)
        : m_painter(painter),
          m_picture(picture),
          m_palette(widget.palette()),
          m_metrics(widget.fontMetrics()),
          m_bounds(widget.rect()),
          m_area(plotAreaOf(widget, picture)),
          m_x{picture.x.from, picture.x.to, static_cast<double>(m_area.left()), m_area.right() + 1.0},
          m_y{picture.y.from, picture.y.to, static_cast<double>(m_area.bottom()),
              static_cast<double>(m_area.top())}
    {
        painter.setFont(widget.font());
    }

    void paint(LineLayer& lines)
    {
        m_painter.fillRect(m_bounds, m_palette.base());
        paintHeading();
        if (!m_picture.message.isEmpty()) {
            m_painter.setPen(quiet());
            m_painter.drawText(m_area, Qt::AlignCenter | Qt::TextWordWrap, m_picture.message);
            return;
        }
        paintAxes();
        m_painter.setClipRect(m_area);
        paintBars();
        paintRules();
        paintLines(lines);
        paintNotes();
    }

private:
    [[nodiscard]] QColor text() const { return m_palette.color(QPalette::Text); }
    [[nodiscard]] QColor quiet() const { return m_palette.color(QPalette::PlaceholderText); }
    [[nodiscard]] QColor colour(const Picture::Bars& bars) const
    {
        return faded(colourOf(bars.ink, m_palette), bars.isFaint ? 0.45F : 1.0F);
    }

    // Clamped a little outside the area, so that a huge value costs no more to draw than a small one.
    [[nodiscard]] double xOf(double value) const
    {
        return std::clamp(m_x.pixelOf(value), m_area.left() - 4.0, m_area.right() + 4.0);
    }
    [[nodiscard]] double yOf(double value) const
    {
        return std::clamp(m_y.pixelOf(value), m_area.top() - 4.0, m_area.bottom() + 4.0);
    }
    [[nodiscard]] int columnOf(double value) const { return static_cast<int>(std::floor(xOf(value))); }
    [[nodiscard]] int rowOf(double value) const { return static_cast<int>(std::lround(yOf(value))); }

    void paintHeading()
    {
        const int baseline = m_metrics.ascent() + 2;
        QFont bold = m_painter.font();
        bold.setBold(true);
        m_painter.save();
        m_painter.setFont(bold);
        m_painter.setPen(text());
        m_painter.drawText(6, baseline, m_picture.title);
        int x = m_painter.fontMetrics().horizontalAdvance(m_picture.title) + 20;
        m_painter.restore();

        const auto isNamed = [](const auto& series) { return !series.name.isEmpty(); };
        auto entries = static_cast<int>(std::ranges::count_if(m_picture.lines, isNamed)
                                        + std::ranges::count_if(m_picture.bars, isNamed));
        const int middle = baseline - m_metrics.ascent() / 3;
        const auto entry = [&](const QString& name, const QPen& pen, int swatch) {
            if (name.isEmpty())
                return;
            // Each later entry is left room for a short name.
            const int room = m_bounds.right() - x - swatch - 4 - --entries * 5 * m_metrics.height();
            const QString shown =
                m_metrics.elidedText(name, Qt::ElideMiddle, std::max(room, 5 * m_metrics.height()));
            m_painter.setPen(pen);
            m_painter.drawLine(x, middle, x + swatch, middle);
            m_painter.setPen(quiet());
            m_painter.drawText(x + swatch + 4, baseline, shown);
            x += swatch + 14 + m_metrics.horizontalAdvance(shown);
        };
        for (const Picture::Line& line : m_picture.lines)
            entry(line.name, QPen(colourOf(line.ink, m_palette), 2, line.dashes, Qt::FlatCap), 18);
        for (const Picture::Bars& bars : m_picture.bars)
            entry(bars.name, QPen(colour(bars), 8, Qt::SolidLine, Qt::FlatCap), 8);
    }

    void paintAxes()
    {
        const QColor grid = faded(text(), 0.1F);
        const int height = m_metrics.height();
        for (const Tick& tick : ticksOf(m_picture.y, std::max(m_area.height() / (1.25 * height), 2.0))) {
            const int y = rowOf(tick.value);
            m_painter.fillRect(m_area.left(), y, m_area.width(), 1, grid);
            m_painter.setPen(quiet());
            const int baseline = std::clamp(y + m_metrics.ascent() / 3, m_area.top() + m_metrics.ascent() / 2,
                                            std::max(m_area.bottom() + 2, m_area.top() + height));
            m_painter.drawText(m_area.left() - 5 - m_metrics.horizontalAdvance(tick.label), baseline,
                               tick.label);
        }
        int freeFrom = 0;
        for (const Tick& tick :
             ticksOf(m_picture.x, m_area.width() / (m_picture.x.isWhole ? 2.0 : 4.5) / height)) {
            const int x = std::min(columnOf(tick.value), m_area.right());
            m_painter.fillRect(x, m_area.top(), 1, m_area.height(), grid);
            const int width = m_metrics.horizontalAdvance(tick.label);
            const int left = std::min(x - width / 2, m_bounds.right() - width);
            if (m_picture.labelsX && left >= freeFrom) {
                m_painter.drawText(left, m_area.bottom() + m_metrics.ascent() + 4, tick.label);
                freeFrom = left + width + 6;
            }
        }
    }

    void paintBars()
    {
        for (const Picture::Bars& bars : m_picture.bars) {
            const QColor fill = colour(bars);
            for (const QRectF& bar : bars.rects) {
                const int left = columnOf(bar.left());
                const int width = columnOf(bar.right()) - left;
                const int top = rowOf(bar.bottom());
                // A bar of no height is a mark on the axis.
                const int rows = bar.height() == 0 ? 4 : rowOf(bar.top()) - top;
                m_painter.fillRect(left, bar.height() == 0 ? top - 3 : top + 1,
                                   width > 4 ? width - 1 : std::max(width, 1), rows, fill);
            }
        }
    }

    void paintRules()
    {
        m_painter.setPen(QPen(faded(text(), 0.45F), 0, Qt::DashLine));
        for (const Picture::Note& guide : m_picture.guides)
            m_painter.drawLine(m_area.left(), rowOf(guide.at), m_area.right(), rowOf(guide.at));
        m_painter.setPen(QPen(faded(text(), 0.6F), 0, Qt::DotLine));
        for (const Picture::Note& mark : m_picture.marks)
            m_painter.drawLine(columnOf(mark.at), m_area.top(), columnOf(mark.at), m_area.bottom());
        // Under the lines, so that they hide no frame.
        for (const Picture::Note& guide : m_picture.guides) {
            if (guide.at <= m_picture.y.to)
                paintLabel(guide.label, m_area.left() + 2, rowOf(guide.at) - m_metrics.height() - 1, quiet());
        }
        m_labels.clear();
    }

    void paintLines(LineLayer& layer)
    {
        std::vector<LineLayer::Line> lines;
        qsizetype mostPoints = 0;
        for (const Picture::Line& line : m_picture.lines) {
            QList<QPointF> points;
            for (const QPointF& value : line.points) {
                const QPointF point(xOf(value.x()) - m_area.left(), yOf(value.y()) - m_area.top());
                const auto isLevel = [&](qsizetype back) {
                    return std::abs(points[points.size() - back].y() - point.y()) < 0.3;
                };
                // A level run needs only its ends.
                if (!line.marksPoints && points.size() >= 2 && isLevel(1) && isLevel(2))
                    points.last().setX(point.x());
                else
                    points.append(point);
            }
            mostPoints = std::max(mostPoints, points.size());
            lines.push_back({QPen(colourOf(line.ink, m_palette), 2, line.dashes, Qt::FlatCap, Qt::BevelJoin),
                             points, line.marksPoints});
        }
        // Wide, smooth or dashed strokes of a dense line take many times as long, and look no better.
        const bool isDense = mostPoints > 200;
        for (LineLayer::Line& line : lines) {
            if (isDense && line.points.size() > 20) {
                line.pen.setWidth(1);
                line.pen.setCosmetic(true);
                line.pen.setStyle(Qt::SolidLine);
            }
        }
        m_painter.setRenderHint(QPainter::Antialiasing, !isDense);
        layer.paint(m_painter, m_area, lines);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    }

    /// Leaves out a label that would cover an earlier one.
    void paintLabel(const QString& label, int left, int top, const QColor& ink)
    {
        QRect box(left, top, m_metrics.horizontalAdvance(label) + 6, m_metrics.height());
        box.moveRight(std::min(box.right(), m_area.right()));
        box.moveTop(std::max(box.top(), m_area.top()));
        if (label.isEmpty()
            || std::ranges::any_of(m_labels, [&](const QRect& other) { return other.intersects(box); }))
            return;
        m_labels.push_back(box);
        m_painter.fillRect(box, faded(m_palette.color(QPalette::Base), 0.8F));
        m_painter.setPen(ink);
        m_painter.drawText(box, Qt::AlignCenter, label);
    }

    void paintNotes()
    {
        for (const Picture::Note& peak : m_picture.peaks)
            paintLabel(peak.label, columnOf(peak.at) + 6, m_area.top(), text());
        for (const Picture::Note& mark : std::views::reverse(m_picture.marks))
            paintLabel(mark.label, columnOf(mark.at) + 2, m_area.bottom() - m_metrics.height(), text());
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colourOf(Ink::Red, m_palette));
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const Picture::Note& peak : m_picture.peaks) {
            const QPointF tip(xOf(peak.at), m_area.top());
            m_painter.drawPolygon(QPolygonF({tip, tip + QPointF(5, 8), tip + QPointF(-5, 8)}));
        }
    }

    QPainter& m_painter;
    const Picture& m_picture;
    QPalette m_palette;
    QFontMetrics m_metrics;
    QRect m_bounds;
    QRect m_area;
    Scale m_x;
    Scale m_y;
    std::vector<QRect> m_labels;
};

} // namespace

QRect plotAreaOf(const QWidget& widget, const Picture& picture)
{
    const QFontMetrics metrics = widget.fontMetrics();
    const int top = picture.title.isEmpty() ? 2 : metrics.height() + 7;
    return widget.rect().adjusted(metrics.horizontalAdvance("1000 FPS") + 8, top, -8,
                                  picture.labelsX ? -metrics.height() - 5 : -4);
}

void paintPicture(QPainter& painter, const QWidget& widget, const Picture& picture, LineLayer& lines)
{
    if (plotAreaOf(widget, picture).isValid())
        PicturePainter(painter, widget, picture).paint(lines);
    else
        painter.fillRect(widget.rect(), widget.palette().base());
}

} // namespace stepscope
