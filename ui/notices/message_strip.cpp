#include "message_strip.h"

#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QLabel>
#include <QPainter>

namespace stepscope {

MessageStrip::MessageStrip(const QString& name) : m_text(selectableLabel(name)), m_row(rowOf({m_text}, {1}))
{
    setLayout(columnOf({widgetOf(m_row)}));
    layout()->setContentsMargins(12, 4, 4, 4);
    hide();
}

void MessageStrip::setMessage(const QString& message, Hue tint)
{
    const bool isNew = message != m_text->text();
    if (isNew)
        m_text->setText(message);
    if (std::exchange(m_tint, tint) != tint)
        update();
    setVisible(!message.isEmpty());
    if (isNew)
        Q_EMIT changed();
}

QString MessageStrip::message() const
{
    return m_text->text();
}

bool MessageStrip::shows(const QString& line) const
{
    return isVisible() && message().split(u'\n').contains(line);
}

void MessageStrip::addWidget(QWidget* widget)
{
    m_row->addWidget(widget);
}

void MessageStrip::addRow(QWidget* widget)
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
