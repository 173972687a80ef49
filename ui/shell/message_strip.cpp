#include "message_strip.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QLabel>
#include <QPainter>

namespace stepscope {

MessageStrip::MessageStrip(const QString& name) : m_text(plainLabel())
{
    m_text->setAccessibleName(name);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    m_text->setMinimumWidth(1);
    QBoxLayout* row = rowOf({m_text});
    row->setStretch(0, 1);
    row->setContentsMargins(10, 4, 4, 4);
    setLayout(row);
    hide();
}

void MessageStrip::setMessage(const QString& message, Ink tint)
{
    m_text->setText(message);
    if (std::exchange(m_tint, tint) != tint)
        update();
    setVisible(!message.isEmpty());
}

void MessageStrip::addWidget(QWidget* widget)
{
    layout()->addWidget(widget);
}

void MessageStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), faded(colourOf(m_tint, palette()), 0.18F));
    painter.fillRect(0, 0, 4, height(), colourOf(m_tint, palette()));
}

} // namespace stepscope
