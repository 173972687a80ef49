#pragma once

#include "ui/common/theme.h"

#include <QFrame>

class QLabel;

namespace stepscope {

/// A tinted row of plain text above the charts. It is hidden while it has none.
class MessageStrip : public QFrame {
    Q_OBJECT

public:
    explicit MessageStrip(const QString& name);

    void setMessage(const QString& message, Ink tint = Ink::Blue);
    /// After the text.
    void addWidget(QWidget* widget);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    Ink m_tint = Ink::Blue;
};

} // namespace stepscope
