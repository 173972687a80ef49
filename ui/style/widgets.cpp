#include "widgets.h"

#include "text.h"

#include <QAction>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QToolBar>
#include <QTreeWidget>
#include <QWheelEvent>

namespace stepscope {
namespace {

QBoxLayout* lineUp(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets,
                   const QList<int>& shares)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget, shares.value(layout->count()));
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

ElidedLabel::ElidedLabel()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

Section::Section(const QString& title) : m_form(compactForm())
{
    QWidget* body = widgetOf(m_form);
    m_heading->setText(title);
    m_heading->setAccessibleName(title);
    m_heading->setAutoRaise(true);
    m_heading->setArrowType(Qt::RightArrow);
    m_heading->setIconSize({10, 10});
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLayout(columnOf({m_heading, body}));
    body->hide();
    connect(m_heading, &QToolButton::clicked, this, [this] { setUnfolded(!isUnfolded()); });
}

void Section::setUnfolded(bool unfolded)
{
    m_heading->setArrowType(unfolded ? Qt::DownArrow : Qt::RightArrow);
    m_form->parentWidget()->setVisible(unfolded);
}

void Section::setRemark(const QString& remark)
{
    const QString title = m_heading->accessibleName();
    m_heading->setText(remark.isEmpty() ? title : tr("%1 (%2)").arg(title, remark));
}

QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, const QList<int>& shares)
{
    return lineUp(QBoxLayout::LeftToRight, widgets, shares);
}

QBoxLayout* columnOf(std::initializer_list<QWidget*> widgets, const QList<int>& shares)
{
    return lineUp(QBoxLayout::TopToBottom, widgets, shares);
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<QWidget*> widgets, int growing)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    for (QWidget* widget : widgets)
        splitter->addWidget(widget);
    splitter->setStretchFactor(growing, 1);
    return splitter;
}

QWidget* separatorLine()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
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

void explain(QAction& action, const QString& explanation)
{
    const QString text = explanation.isEmpty() ? withoutMnemonic(action.text()) : explanation;
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(plainTip(key.isEmpty() ? text : Ui::tr("%1 (%2)").arg(text, key)));
}

QTabWidget* flatTabs(const QString& name)
{
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(name);
    tabs->setDocumentMode(true);
    return tabs;
}

QToolBar* iconBar(const QString& name)
{
    auto* bar = new QToolBar(name);
    bar->setAccessibleName(name);
    bar->setMovable(false);
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    bar->setIconSize(QSize(1, 1) * std::max(bar->fontMetrics().height(), 16));
    bar->layout()->setSpacing(2);
    return bar;
}

QToolButton* addButton(QToolBar& bar, QAction* action, Qt::ToolButtonStyle style)
{
    if (style != Qt::ToolButtonIconOnly && action->iconText() == action->text().remove(u'&'))
        action->setIconText(withoutMnemonic(action->text()));
    bar.addAction(action);
    auto* toolButton = qobject_cast<QToolButton*>(bar.widgetForAction(action));
    toolButton->setToolButtonStyle(style);
    toolButton->setFocusPolicy(Qt::TabFocus);
    const auto name = [toolButton, action] {
        toolButton->setAccessibleName(action->iconText().remove(u'…'));
    };
    QObject::connect(action, &QAction::changed, toolButton, name);
    name();
    return toolButton;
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
        ->addAction(Ui::tr("Copy Table"), QKeySequence::Copy, table,
                    [table] { QGuiApplication::clipboard()->setText(tabSeparated(*table)); })
        ->setShortcutContext(Qt::WidgetShortcut);
    return table;
}

void fillTable(QTreeWidget& table, const QStringList& headings, const std::vector<TableRow>& rows,
               int textColumn)
{
    const auto fill = [textColumn](QTreeWidgetItem& item, const TableRow& row) {
        for (int column = 0; column < row.cells.size(); ++column) {
            // Text stands off from the figure before it.
            item.setText(column,
                         column > 0 && column == textColumn ? "  " + row.cells[column] : row.cells[column]);
            item.setToolTip(column, plainTip(row.explanation));
            item.setData(
                column, Qt::TextAlignmentRole,
                ((column == 0 || column == textColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter)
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
