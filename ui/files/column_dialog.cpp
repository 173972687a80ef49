#include "column_dialog.h"

#include "base/translate.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QTreeWidget>

namespace stepscope {

ColumnDialog::ColumnDialog(const AmbiguousInput& doubt, QWidget* parent) : QDialog(parent)
{
    const Question& question = doubt.question();
    QStringList headings;
    for (const std::string& name : question.columns)
        headings << (name.empty() ? tr("Column %1").arg(headings.size() + 1) : qs(name));
    std::vector<TableRow> rows;
    for (const std::vector<std::string>& cells : question.rows)
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back().cells), qs);
    QTreeWidget* table = figureTable(tr("Preview"));
    fillTable(*table, headings, rows);

    QFormLayout* form = compactForm();
    if (question.unclear == Unclear::FrameZone) {
        m_zone = choiceBox(tr("Zone"), tr("A frame runs from one start of this zone to the next."));
        for (const std::string& name : question.choices)
            m_zone->addItem(qs(name));
        addField(*form, m_zone);
        setWindowTitle(tr("Which zone begins each frame?"));
    } else {
        addColumnFields(question, headings, *form);
        setWindowTitle(tr("How should this file be read?"));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({plainLabel(qs(doubt.what() + Core::tr("."))), table, widgetOf(form), buttons}));
    layout()->setContentsMargins(10, 10, 10, 10);
    layout()->setSpacing(8);
    resize(620, 420);
}

void ColumnDialog::addColumnFields(const Question& question, const QStringList& headings, QFormLayout& form)
{
    m_column = choiceBox(tr("Column"), tr("The column that times the frames."));
    m_column->addItems(headings);
    m_column->setCurrentIndex(static_cast<int>(question.likelyColumn.value_or(0)));

    // The first item of each leaves the matter to the file, and has no data.
    m_meaning = choiceBox(tr("It holds"), tr("What that column's numbers are."));
    m_meaning->addItem(tr("what its name and numbers suggest"));
    for (const auto& [name, meaning] :
         {std::pair(tr("durations: each frame's time"), ColumnMeaning::Durations),
          std::pair(tr("timestamps: a running clock"), ColumnMeaning::Timestamps),
          std::pair(tr("rates: each frame's FPS"), ColumnMeaning::Rates),
          std::pair(tr("samples: frame times or rates, taken now and then"), ColumnMeaning::Samples)})
        m_meaning->addItem(name, static_cast<int>(meaning));
    if (question.likelyMeaning)
        m_meaning->setCurrentIndex(m_meaning->findData(static_cast<int>(*question.likelyMeaning)));

    m_unit = choiceBox(tr("Unit"), tr("The unit of its times, or for rates that of the clock beside them."));
    m_unit->addItem(tr("what its name and numbers suggest"));
    for (const auto& [name, unit] :
         {std::pair(tr("milliseconds"), TimeUnit::Milliseconds), std::pair(tr("seconds"), TimeUnit::Seconds),
          std::pair(tr("microseconds"), TimeUnit::Microseconds),
          std::pair(tr("ticks of 100 ns"), TimeUnit::HundredNanoseconds),
          std::pair(tr("nanoseconds"), TimeUnit::Nanoseconds)})
        m_unit->addItem(name, static_cast<int>(unit));
    if (question.likelyUnit || question.unclear == Unclear::Unit)
        m_unit->setCurrentIndex(
            m_unit->findData(static_cast<int>(question.likelyUnit.value_or(TimeUnit::Milliseconds))));

    for (QComboBox* box : {m_column, m_meaning, m_unit})
        addField(form, box);
}

ReadOptions ColumnDialog::answer() const
{
    if (m_zone != nullptr)
        return {.frameZone = m_zone->currentText().toStdString()};
    ReadOptions options{.column = std::to_string(m_column->currentIndex() + 1)};
    if (const QVariant unit = m_unit->currentData(); unit.isValid())
        options.unit = static_cast<TimeUnit>(unit.toInt());
    if (const QVariant meaning = m_meaning->currentData(); meaning.isValid())
        options.meaning = static_cast<ColumnMeaning>(meaning.toInt());
    return options;
}

} // namespace stepscope
