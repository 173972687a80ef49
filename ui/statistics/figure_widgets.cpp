#include "figure_widgets.h"

#include "formats/output_file.h"
#include "ui/files/file_dialogs.h"
#include "ui/style/text.h"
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
    QFont bold = view.font();
    bold.setBold(true);
    for (int index = 0; const Table::Row& row : table.rows) {
        QTreeWidgetItem& item = *view.topLevelItem(index++);
        item.setData(0, Qt::FontRole, row.isHeading ? QVariant(bold) : QVariant());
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

void exportComposedText(QWidget& parent, Session& session, const QString& title, const QString& suggestedName,
                        const QStringList& filters, const TextComposer& compose)
{
    askWhereToSave(parent, title, suggestedName, filters, [&session, compose](const QString& path) {
        for (const auto& document : session.documents()) {
            if (!document->path.isEmpty() && isSameFile(document->path.toStdString(), path.toStdString())) {
                session.reportProblem(
                    Ui::tr("Nothing was written: %1 is an open capture, which would be lost.").arg(path));
                return;
            }
        }
        session.saving().run(
            Ui::tr("Writing %1").arg(path),
            [&session, compose, path](const std::stop_token& stop, const TaskQueue::Progress&) {
                const std::string text = compose(path, stop);
                throwIfStopped(stop);
                writeFile(path.toStdString(), text);
                return [&session, path] { session.notify(Ui::tr("Wrote %1").arg(path)); };
            });
    });
}

} // namespace stepscope
