#include "widgets.h"

#include "text.h"

#include <QAction>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QWheelEvent>

namespace stepscope {
namespace {

QBoxLayout* lineUp(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

class RoomyCells final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(10, 2);
    }
};

QString tabSeparated(const QTreeWidget& table)
{
    QString text;
    for (int row = 0; row < table.topLevelItemCount(); ++row) {
        for (int column = 0; column < table.columnCount(); ++column)
            text += table.topLevelItem(row)->text(column).trimmed()
                + (column + 1 < table.columnCount() ? u'\t' : u'\n');
    }
    return text;
}

} // namespace

NumberBox::NumberBox(double least, double most, int decimalPlaces, const QString& unit)
{
    setLocale(QLocale::c());
    setDecimals(decimalPlaces);
    setRange(least, most);
    setSuffix(unit.isEmpty() ? unit : u' ' + unit);
    setKeyboardTracking(false);
    setCorrectionMode(CorrectToNearestValue);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void NumberBox::display(double number)
{
    // Setting the same value would wipe out what is being typed.
    if (textFromValue(number) == textFromValue(value()))
        return;
    const QSignalBlocker quiet(this);
    setValue(number);
}

QSize NumberBox::sizeHint() const
{
    constexpr int frameAndArrows = 28;
    return {fontMetrics().horizontalAdvance("16.667 ms") + frameAndArrows,
            QDoubleSpinBox::sizeHint().height()};
}

QString NumberBox::textFromValue(double number) const
{
    return numberText(number, decimals());
}

QValidator::State NumberBox::validate(QString& input, int& position) const
{
    return QDoubleSpinBox::validate(input.replace(u',', u'.'), position);
}

void NumberBox::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

Section::Section(const QString& title) : m_form(compactForm())
{
    QWidget* body = widgetOf(m_form);
    m_heading->setText(title);
    m_heading->setAccessibleName(title);
    m_heading->setCheckable(true);
    m_heading->setAutoRaise(true);
    m_heading->setArrowType(Qt::RightArrow);
    m_heading->setIconSize({10, 10});
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLayout(columnOf({m_heading, body}));
    body->hide();
    connect(m_heading, &QToolButton::toggled, this, [this, body](bool unfolded) {
        m_heading->setArrowType(unfolded ? Qt::DownArrow : Qt::RightArrow);
        body->setVisible(unfolded);
    });
}

void Section::setRemark(const QString& remark)
{
    const QString title = m_heading->accessibleName();
    m_heading->setText(remark.isEmpty() ? title : tr("%1 (%2)").arg(title, remark));
}

QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    return lineUp(QBoxLayout::LeftToRight, widgets);
}

QBoxLayout* columnOf(std::initializer_list<QWidget*> widgets)
{
    return lineUp(QBoxLayout::TopToBottom, widgets);
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFormLayout* compactForm()
{
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addField(QFormLayout& form, QWidget* field)
{
    form.addRow(field->accessibleName(), field);
    form.labelForField(field)->setToolTip(field->toolTip());
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QPushButton* button(const QString& text, const QString& explanation, QObject* context,
                    const std::function<void()>& onClick)
{
    auto* pushButton = new QPushButton(text);
    describe(pushButton, text, explanation);
    QObject::connect(pushButton, &QPushButton::clicked, context, onClick);
    return pushButton;
}

QComboBox* choiceBox(const QString& name, const QString& explanation, const QStringList& items)
{
    auto* box = new QComboBox;
    describe(box, name, explanation);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(9);
    box->addItems(items);
    return box;
}

QTreeWidget* figureTable(const QString& name)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setItemDelegate(new RoomyCells(table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setAllColumnsShowFocus(true);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    table->header()->setSectionsMovable(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table
        ->addAction(Words::tr("Copy Table"), QKeySequence::Copy, table,
                    [table] { QGuiApplication::clipboard()->setText(tabSeparated(*table)); })
        ->setShortcutContext(Qt::WidgetShortcut);
    return table;
}

void fillTable(QTreeWidget& table, const QStringList& headings, const std::vector<TableRow>& rows,
               int proseColumn)
{
    const auto fill = [proseColumn](QTreeWidgetItem& item, const TableRow& row) {
        for (int column = 0; column < row.cells.size(); ++column) {
            // Prose stands off from the figure before it.
            item.setText(column,
                         column > 0 && column == proseColumn ? "  " + row.cells[column] : row.cells[column]);
            item.setToolTip(column, plainTip(row.explanation));
            item.setData(
                column, Qt::TextAlignmentRole,
                ((column == 0 || column == proseColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter)
                    .toInt());
        }
    };
    // Or the columns would be measured again for every cell.
    table.header()->setSectionResizeMode(QHeaderView::Fixed);
    table.setColumnCount(static_cast<int>(headings.size()));
    fill(*table.headerItem(), {headings});
    while (table.topLevelItemCount() > std::ssize(rows))
        delete table.takeTopLevelItem(table.topLevelItemCount() - 1);
    int index = 0;
    for (const TableRow& row : rows) {
        fill(index < table.topLevelItemCount() ? *table.topLevelItem(index) : *new QTreeWidgetItem(&table),
             row);
        ++index;
    }
    table.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

} // namespace stepscope
