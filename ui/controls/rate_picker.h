#pragma once

#include <QWidget>

class QSlider;
class QToolButton;

namespace stepscope {

/// A slider over the usual range of rates, and a button for each common one.
class RatePicker final : public QWidget {
    Q_OBJECT

public:
    /// A common rate of 0 is "uncapped".
    RatePicker(const QString& name, const QString& unit, std::initializer_list<int> commonRates);

    /// Emits nothing. Without a rate it is disabled.
    void display(std::optional<double> hertz);

Q_SIGNALS:
    void picked(double hertz);

private:
    QSlider* m_slider;
    std::vector<std::pair<int, QToolButton*>> m_buttons;
};

} // namespace stepscope
