#include "time_axis.h"

#include "loop/durations.h"
#include "scale.h"
#include "ui/style/text.h"

#include <QPainter>

namespace stepscope {
namespace {

constexpr int tickLength = 4;

} // namespace

TimeAxis::TimeAxis(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Time axis"));
}

std::vector<Duration> TimeAxis::ticksOf(const QWidget& widget, TimeSpan view)
{
    // Labels grow with the time, and with the decimals that a short view needs.
    const double digits = std::log10(std::max(fractionOf(view.to, view.length()), 1.0)) + 7;
    return TimeScale::of(widget, view)
        .ticks(static_cast<int>(digits * widget.fontMetrics().horizontalAdvance(u'0')) + 8);
}

void TimeAxis::draw(const TrackInput& input)
{
    m_view = input.capture.empty() ? std::nullopt : std::optional(input.view);
    update();
}

QSize TimeAxis::sizeHint() const
{
    return {0, tickLength + fontMetrics().height() + 1};
}

void TimeAxis::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_view)
        return;
    const QFontMetrics metrics = fontMetrics();
    const TimeScale scale = TimeScale::of(*this, *m_view);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (const Duration tick : ticksOf(*this, *m_view)) {
        const QString label = tr("%1 s").arg(numberText(toSeconds(tick), 6));
        const int x = static_cast<int>(scale.pixelOf(tick));
        painter.drawLine(x, 0, x, tickLength - 1);
        painter.drawText(x - metrics.horizontalAdvance(label) / 2, tickLength + metrics.ascent(), label);
    }
}

} // namespace stepscope
