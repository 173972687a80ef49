#include "column_dialog.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QTreeWidget>

namespace stepscope {

ColumnDialog::ColumnDialog(const AmbiguousInput& question, QWidget* parent)
    : QDialog(parent),
      m_column(choiceBox(tr("Column"), tr("Frame times, or timestamps."))),
      m_unit(choiceBox(tr("Unit"), tr("The unit of that column's numbers.")))
{
    const AmbiguousInput::Preview& preview = question.preview();
    QStringList headings;
    for (const std::string& name : preview.columns)
        headings << (name.empty() ? tr("Column %1").arg(headings.size() + 1) : qs(name));
    m_column->addItems(headings);
    m_column->setCurrentIndex(static_cast<int>(preview.likelyColumn.value_or(0)));
    for (const auto& [name, unit] :
         {std::pair(tr("milliseconds"), TimeUnit::Milliseconds), std::pair(tr("seconds"), TimeUnit::Seconds),
          std::pair(tr("microseconds"), TimeUnit::Microseconds),
          std::pair(tr("nanoseconds"), TimeUnit::Nanoseconds)})
        m_unit->addItem(name, static_cast<int>(unit));

    std::vector<TableRow> rows;
    for (const std::vector<std::string>& cells : preview.rows)
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back().cells), qs);
    QTreeWidget* table = figureTable(tr("Preview"));
    fillTable(*table, headings, rows);

    QFormLayout* form = compactForm();
    addField(*form, m_column);
    addField(*form, m_unit);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({plainLabel(qs(question.cause()) + u'.'), table, widgetOf(form), buttons}));
    layout()->setContentsMargins(10, 10, 10, 10);
    layout()->setSpacing(8);
    setWindowTitle(tr("Which column holds the frame times?"));
    resize(620, 380);
}

ReadOptions ColumnDialog::answer() const
{
    return {.column = std::to_string(m_column->currentIndex() + 1),
            .unit = static_cast<TimeUnit>(m_unit->currentData().toInt())};
}

} // namespace stepscope
