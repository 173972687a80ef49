#include "plot.h"

#include "picture_painter.h"

#include <QEvent>
#include <QPainter>

namespace stepscope {

Plot::Plot()
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Plot::setPicture(Picture picture)
{
    if (!picture.title.isEmpty() && accessibleName() != picture.title)
        setAccessibleName(picture.title);
    m_shown.picture = std::move(picture);
    m_shown.isDrawn = false;
    m_hasPrepared = false;
    update();
}

void Plot::prepare(Picture picture)
{
    m_prepared.picture = std::move(picture);
    m_prepared.isDrawn = false;
    draw(m_prepared);
    m_hasPrepared = true;
}

void Plot::present()
{
    if (std::exchange(m_hasPrepared, false)) {
        std::swap(m_shown, m_prepared);
        update();
    }
}

double Plot::fractionAt(double x) const
{
    const QRect area = plotArea();
    return std::clamp((x - area.left()) / std::max(area.width(), 1), 0.0, 1.0);
}

QRect Plot::plotArea() const
{
    return plotAreaOf(*this, m_shown.picture);
}

QSize Plot::minimumSizeHint() const
{
    return {14 * fontMetrics().height(), 5 * fontMetrics().height()};
}

void Plot::draw(Sheet& sheet)
{
    const QSize pixels = size() * devicePixelRatio();
    if (pixels.isEmpty() || (sheet.isDrawn && sheet.pixels.size() == pixels))
        return;
    if (sheet.pixels.size() != pixels)
        sheet.pixels = QPixmap(pixels);
    sheet.pixels.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&sheet.pixels);
    paintPicture(painter, *this, sheet.picture, m_lines);
    sheet.isDrawn = true;
}

void Plot::paintEvent(QPaintEvent* /*event*/)
{
    draw(m_shown);
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_shown.pixels);
    paintOverlay(painter);
}

void Plot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_shown.isDrawn = m_prepared.isDrawn = false;
    QWidget::changeEvent(event);
}

} // namespace stepscope
