#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QFormLayout;
class QScrollArea;
class QSplitter;
class QTabWidget;
class QToolBar;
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

/// One line of plain text, which ends in an ellipsis where there is no room for all of it.
class ElidedLabel final : public QLabel {
    Q_OBJECT

public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A form under a heading that folds it away.
class Section final : public QWidget {
    Q_OBJECT

public:
    explicit Section(const QString& title);

    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    [[nodiscard]] bool isUnfolded() const { return m_heading->arrowType() == Qt::DownArrow; }
    void setUnfolded(bool unfolded);
    /// A word after the title, for what should be known while it is folded.
    void setRemark(const QString& remark);

private:
    QToolButton* m_heading = new QToolButton;
    QFormLayout* m_form;
};

/// A layout with no margins. A null widget is a stretch. `shares` divide the spare room, in order.
[[nodiscard]] QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, const QList<int>& shares = {});
[[nodiscard]] QBoxLayout* columnOf(std::initializer_list<QWidget*> widgets, const QList<int>& shares = {});
[[nodiscard]] QWidget* widgetOf(QLayout* layout);
/// `growing` is the one that takes the room of a larger window.
[[nodiscard]] QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<QWidget*> widgets,
                                    int growing);
/// One pixel high.
[[nodiscard]] QWidget* separatorLine();
[[nodiscard]] QFormLayout* compactForm();
/// Adds a row, named by the field's accessible name and explained by its tooltip.
void addField(QFormLayout& form, QWidget* field);
[[nodiscard]] QScrollArea* scrolling(QWidget* content);

[[nodiscard]] QPushButton* button(const QString& text, const QString& explanation, QObject* context,
                                  const std::function<void()>& onClick);
/// Gives an action a tooltip that ends in its key. Without an explanation, it has the action's name.
void explain(QAction& action, const QString& explanation);
[[nodiscard]] QTabWidget* flatTabs(const QString& name);
[[nodiscard]] QToolBar* iconBar(const QString& name);
/// The button has the action's name for screen readers, and the Tab key reaches it.
QToolButton* addButton(QToolBar& bar, QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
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
/// and `textColumn` are set left, and the figures right.
void fillTable(QTreeWidget& table, const QStringList& headings, const std::vector<TableRow>& rows,
               int textColumn = 0);

} // namespace stepscope
