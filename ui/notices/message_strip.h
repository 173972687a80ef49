#pragma once

#include "ui/style/theme.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace stepscope {

/// A tinted row of plain text above the charts. It is hidden while it has none.
class MessageStrip : public QFrame {
    Q_OBJECT

public:
    explicit MessageStrip(const QString& name);

    void setMessage(const QString& message, Hue tint = Hue::Blue);
    [[nodiscard]] QString message() const;
    /// Whether this is a line of a message that is in sight.
    [[nodiscard]] bool shows(const QString& line) const;
    /// After the text.
    void addWidget(QWidget* widget);
    /// Under the text.
    void addRow(QWidget* widget);

Q_SIGNALS:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QBoxLayout* m_row;
    Hue m_tint = Hue::Blue;
};

} // namespace stepscope
