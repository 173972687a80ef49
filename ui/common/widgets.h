#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QFormLayout;
class QScrollArea;
class QTreeWidget;

namespace stepscope {

/// A spin box that shows no trailing zeros, takes a point or a comma, reports a number only once it
/// is typed whole, and leaves the wheel to its scroll area until it has the focus.
class NumberBox final : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox(double least, double most, int decimalPlaces, const QString& unit = {});

    /// Emits nothing.
    void display(double number);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] QString textFromValue(double number) const override;
    QValidator::State validate(QString& input, int& position) const override;
    void wheelEvent(QWheelEvent* event) override;
};

/// A form under a heading that folds it away.
class Section final : public QWidget {
    Q_OBJECT

public:
    explicit Section(const QString& title);

    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    [[nodiscard]] bool isUnfolded() const { return m_heading->isChecked(); }
    void setUnfolded(bool unfolded) { m_heading->setChecked(unfolded); }
    /// A word after the title, for what should be known while it is folded.
    void setRemark(const QString& remark);

private:
    QToolButton* m_heading = new QToolButton;
    QFormLayout* m_form;
};

/// A layout with no margins. A null widget is a stretch.
[[nodiscard]] QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
[[nodiscard]] QBoxLayout* columnOf(std::initializer_list<QWidget*> widgets);
[[nodiscard]] QWidget* widgetOf(QLayout* layout);
[[nodiscard]] QFormLayout* compactForm();
/// Adds a row, named by the field's accessible name and explained by its tooltip.
void addField(QFormLayout& form, QWidget* field);
[[nodiscard]] QScrollArea* scrolling(QWidget* content);

[[nodiscard]] QPushButton* button(const QString& text, const QString& explanation, QObject* context,
                                  const std::function<void()>& onClick);
/// Its width does not grow with its longest item.
[[nodiscard]] QComboBox* choiceBox(const QString& name, const QString& explanation,
                                   const QStringList& items = {});

/// A flat list with columns. Ctrl-C copies its rows.
[[nodiscard]] QTreeWidget* figureTable(const QString& name);

struct TableRow {
    QStringList cells;
    QString explanation{};
};

/// Rewrites the rows in place, so that the scroll position and the current row stay. The first column
/// and `proseColumn` are set left, and the figures right.
void fillTable(QTreeWidget& table, const QStringList& headings, const std::vector<TableRow>& rows,
               int proseColumn = 0);

} // namespace stepscope
