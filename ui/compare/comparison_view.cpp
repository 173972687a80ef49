#include "comparison_view.h"

#include "analysis/groups/group_tables.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "group_charts.h"
#include "ui/files/exporter.h"
#include "ui/statistics/figure_widgets.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QMenu>
#include <QSplitter>
#include <QTreeWidget>

namespace stepscope {

std::string mainKeyFor(const GroupPair& groups, const std::string& chosen, LowChoice lows)
{
    KeyPath path = pathOfKey(chosen);
    if (!metricNamed(path).lowDefinition.empty())
        path.back() = lows.definition->key;
    for (const std::string& key : {keyOf(path), std::string(defaultMainKey)}) {
        const auto hasIt = [&](const RunGroup& group) {
            return group.valuesOf(key).size() == group.runs.size();
        };
        const auto names = [&](const RunGroup& group) {
            return std::ranges::any_of(group.runs,
                                       [&](const Run& run) { return run.statistics.value(key).has_value(); });
        };
        if (std::ranges::all_of(groups, hasIt) && std::ranges::any_of(groups, names))
            return key;
    }
    return "p50_ms";
}

void exportVerdict(QWidget& parent, Session& session, const QString& title, const QString& suggestedName,
                   const VerdictFormats& formats)
{
    exportComposedText(parent, session, title, suggestedName,
                       {ComparisonView::tr("HTML (*.html)"), ComparisonView::tr("Markdown (*.md)"),
                        ComparisonView::tr("JSON (*.json)"), ComparisonView::tr("CSV (*.csv)")},
                       [formats](const QString& path, const std::stop_token&) {
                           if (path.endsWith(".md", Qt::CaseInsensitive))
                               return formats.markdown();
                           if (path.endsWith(".json", Qt::CaseInsensitive))
                               return formats.json();
                           return path.endsWith(".csv", Qt::CaseInsensitive) ? formats.csv() : formats.html();
                       });
}

void showRemarks(QLabel& label, const std::vector<std::string>& remarks)
{
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    std::ranges::transform(remarks, std::back_inserter(lines), qs);
    label.setToolTip(plainTip(lines.join(u'\n')));
    if (lines.size() > mostShown)
        lines = lines.first(mostShown - 1)
            << ComparisonView::tr("Point here for %1 more notes.").arg(lines.size() - mostShown + 1);
    label.setText(lines.join(u'\n'));
    label.setVisible(!lines.isEmpty());
}

ComparisonView::ComparisonView(Session& session, QWidget* beside)
    : m_session(session),
      m_headline(headingLabel()),
      m_remarks(hintLabel()),
      m_figure(choiceBox(tr("Main figure"), tr("The figure that the verdict and the bars are of."))),
      m_showsAll(new QCheckBox(tr("All figures"))),
      m_bars(new ThemedChart(tr("Runs"),
                             tr("A bar to each group's mean, its 95 % interval, and a dot for each run."))),
      m_percentiles(new ThemedChart(tr("Percentiles"),
                                    tr("Each group's mean curve, in a band that holds all its runs."))),
      m_table(figureTable(tr("Differences")))
{
    m_headline->setAccessibleName(tr("Verdict"));
    m_remarks->setAccessibleName(tr("Remarks"));

    QBoxLayout* charts = rowOf({m_bars, m_percentiles}, {4, 5});
    QSplitter* above = splitterOf(Qt::Horizontal, {beside, widgetOf(charts)}, 1);
    above->setSizes({15 * fontMetrics().height(), 1000});
    m_results = widgetOf(columnOf({makeOptions(), m_table}));
    QSplitter* parts = splitterOf(Qt::Vertical, {above, m_results}, 0);
    parts->setStretchFactor(1, 1);
    parts->setSizes({1150, 850});

    setLayout(columnOf({m_headline, m_remarks, parts}, {0, 0, 1}));
}

QWidget* ComparisonView::makeOptions()
{
    m_figure->setMinimumContentsLength(18);
    connect(m_figure, &QComboBox::activated, this,
            [this] { Q_EMIT figureChosen(m_figure->currentData().toString().toStdString()); });
    describe(m_showsAll, m_showsAll->text(),
             tr("Also lists the figures, series and zones that did not clearly change."));
    connect(m_showsAll, &QCheckBox::toggled, this, &ComparisonView::listChanges);

    auto* exports = new QPushButton(tr("Export"));
    describe(exports, exports->text(), tr("Writes what is compared here to a file."));
    m_exports = new QMenu(exports);
    m_exports->addAction(tr("This Comparison…"), this, &ComparisonView::exportComparison);
    exports->setMenu(m_exports);
    return widgetOf(rowOf({new QLabel(tr("Judge by")), m_figure, m_showsAll, nullptr, exports}));
}

void ComparisonView::display(std::shared_ptr<const GroupComparison> comparison)
{
    m_comparison = std::move(comparison);
    showRemarks(*m_remarks, m_comparison->cautions);
    m_headline->setText(qs(m_comparison->summary()));
    m_bars->setContent(mainFigureChart(*m_comparison));
    m_percentiles->setContent(percentileBandChart(m_comparison->groups));
    listFigures();
    listChanges();
    for (QWidget* part : std::initializer_list<QWidget*>{m_bars, m_percentiles, m_results})
        part->show();
}

void ComparisonView::displayProblem(const QString& problem)
{
    m_comparison.reset();
    m_headline->setText(problem);
    for (QWidget* part : std::initializer_list<QWidget*>{m_remarks, m_bars, m_percentiles, m_results})
        part->hide();
}

void ComparisonView::listFigures()
{
    if (m_figure->view()->isVisible())
        return; // the user is choosing
    m_figure->clear();
    for (const Change* change : shownChanges(*m_comparison, m_session.lows(), ChangesShown::All))
        m_figure->addItem(qs(change->metric.label), qs(change->metric.key));
}

void ComparisonView::listChanges()
{
    if (!m_comparison)
        return;
    Table table = changeTable(*m_comparison, m_session.lows(),
                              m_showsAll->isChecked() ? ChangesShown::All : ChangesShown::Notable);
    table.rows.erase(table.rows.begin()); // the first heading would only cost a line
    showTable(*m_table, table);
    // Or a wide window would put the figures far from their names.
    m_table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->headerItem()->setToolTip(m_table->columnCount() - 1, plainTip(qs(methodNote(*m_comparison))));
}

void ComparisonView::exportComparison()
{
    if (!m_comparison)
        return;
    exportVerdict(
        *this, m_session, tr("Export the Comparison"), tr("comparison"),
        {.html = [shown = m_comparison, lows = m_session.lows()] { return groupHtml(*shown, lows); },
         .markdown = [shown = m_comparison, lows = m_session.lows()] { return groupMarkdown(*shown, lows); },
         .json = [shown = m_comparison] { return groupJson(*shown); },
         .csv = [shown = m_comparison] { return groupCsv(*shown); }});
}

} // namespace stepscope
