#include "figure_widgets.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace stepscope {

void showTable(QTreeWidget& view, const Table& table)
{
    QStringList headings;
    for (const Table::Column& column : table.columns)
        headings << qs(column.heading);
    std::vector<TableRow> rows;
    for (const Table::Row& row : table.rows) {
        TableRow& shown = rows.emplace_back(TableRow{{}, qs(row.explanation)});
        std::ranges::transform(row.cells, std::back_inserter(shown.cells), qs);
        shown.cells.resize(headings.size());
    }
    fillTable(view, headings, rows);

    view.header()->setSectionResizeMode(QHeaderView::Fixed); // or each change below would measure the columns
    for (int index = 0; const Table::Row& row : table.rows) {
        QTreeWidgetItem& item = *view.topLevelItem(index++);
        item.setData(0, Qt::FontRole, row.isHeading ? QVariant(boldOf(view.font())) : QVariant());
        item.setFirstColumnSpanned(row.cells.size() == 1);
    }
    view.header()->setStretchLastSection(false);
    view.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QWidget* lowChooser(Session& session)
{
    QComboBox* box =
        choiceBox(Ui::tr("Definition of the lows"),
                  Ui::tr("Tools disagree on what \"1 % low\" means. Every page shows the one chosen here."));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const LowDefinition& low : lowDefinitions())
        box->addItem(qs(low.tool), qs(low.key));
    const auto showChosen = [box, &session] {
        box->setCurrentIndex(box->findData(qs(session.lowDefinition().key)));
    };
    showChosen();
    QObject::connect(&session, &Session::lowDefinitionChanged, box, showChosen);
    QObject::connect(box, &QComboBox::activated, &session, [box, &session] {
        session.setLowDefinition(box->currentData().toString().toStdString());
    });
    return widgetOf(rowOf({new QLabel(Ui::tr("Lows as in")), box}));
}

} // namespace stepscope
