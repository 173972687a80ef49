#include "trend_view.h"

#include "analysis/groups/group_tables.h"
#include "analysis/history/trend_text.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "comparison_view.h"
#include "group_charts.h"
#include "session/document_opener.h"
#include "ui/files/exporter.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QFileInfo>
#include <QListWidget>
#include <QSplitter>
#include <QStackedWidget>

namespace stepscope {

TrendView::TrendView(Session& session, DocumentOpener& opener)
    : m_session(session),
      m_pages(new QStackedWidget),
      m_headline(headingLabel()),
      m_remarks(hintLabel()),
      m_figure(choiceBox(tr("Figure of the trend"), tr("The figure whose steps are looked for."))),
      m_chart(new ThemedChart(tr("Builds"),
                              tr("Each build's mean, the oldest first, and where the figure stepped."))),
      m_shifts(new QListWidget),
      m_sidesTitle(plainLabel()),
      m_runs(new QListWidget),
      m_comparison(new ComparisonView(session, m_runs))
{
    m_pages->addWidget(makeOverview());
    m_pages->addWidget(makeSides(opener));
    setLayout(columnOf({m_pages}));
    layout()->setContentsMargins(4, 4, 4, 4);

    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& reason) {
        m_pages->setCurrentIndex(0);
        m_headline->setText(m_trend ? qs(headlineOf(*m_trend)) : reason);
        m_session.reportProblem(reason);
    });
    connect(&session, &Session::currentChanged, this, [this] {
        const auto& builds = m_session.current().builds;
        if (builds && std::exchange(m_history, builds) != builds)
            listFigures();
    });
    connect(&session, &Session::lowDefinitionChanged, this, [this] {
        if (m_history)
            listFigures();
    });
}

QWidget* TrendView::makeOverview()
{
    m_headline->setAccessibleName(tr("Trend"));
    m_remarks->setAccessibleName(tr("Remarks on the trend"));
    m_figure->setMinimumContentsLength(18);
    describe(m_shifts, tr("Steps"), tr("Click a step to compare the builds on its two sides."));
    m_shifts->setWordWrap(true);
    m_shifts->setSpacing(3);
    m_shifts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto compare = [this](int shift) {
        compareSides(static_cast<std::size_t>(shift), m_trend->metric.key);
    };
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_shifts, signal, this,
                [this, compare](const QListWidgetItem* item) { compare(m_shifts->row(item)); });
    connect(m_chart, &ThemedChart::dotClicked, this, [this, compare](int set, int index) {
        if (m_trend && set + 1 == std::ssize(m_chart->content().dots) && index >= 0)
            compare(index);
    });
    connect(m_figure, &QComboBox::activated, this, &TrendView::findSteps);

    QWidget* options = widgetOf(rowOf({m_headline, new QLabel(tr("Judge by")), m_figure,
                                       button(tr("Export…"), tr("Writes this trend as a report, or as data."),
                                              this, [this] { exportTrend(); })},
                                      {1}));
    QSplitter* parts = splitterOf(Qt::Vertical, {m_chart, m_shifts}, 0);
    parts->setSizes({1000, 7 * fontMetrics().height()});
    return widgetOf(columnOf({options, m_remarks, parts}, {0, 0, 1}));
}

QWidget* TrendView::makeSides(DocumentOpener& opener)
{
    describe(m_runs, tr("Runs of the two sides"), tr("Double-click a run to open it."));
    m_runs->setTextElideMode(Qt::ElideLeft);
    m_runs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_runs, &QListWidget::itemActivated, &opener, [&opener](const QListWidgetItem* item) {
        if (const QString file = item->data(Qt::UserRole).toString(); !file.isEmpty())
            opener.open({file});
    });
    connect(m_comparison, &ComparisonView::figureChosen, this,
            [this](const std::string& key) { compareSides(m_comparedShift, key); });
    QPushButton* back = button(tr("Back to the Trend"), {}, this, [this] { m_pages->setCurrentIndex(0); });
    return widgetOf(columnOf({widgetOf(rowOf({back, m_sidesTitle}, {0, 1})), m_comparison}, {0, 1}));
}

void TrendView::listFigures()
{
    const QVariant chosen = m_figure->currentData();
    m_figure->clear();
    for (const auto& [key, metric] : m_history->metrics) {
        if (LowChoice{.definition = &m_session.lowDefinition()}.shows(metric))
            m_figure->addItem(qs(metric.label), qs(key));
    }
    m_figure->setCurrentIndex(std::max(m_figure->findData(chosen), 0));
    findSteps();
}

void TrendView::findSteps()
{
    m_trend.reset();
    m_pages->setCurrentIndex(0);
    m_headline->setText(tr("Working…"));
    m_shifts->clear();
    m_chart->setContent({});
    m_job.start([this, history = m_history,
                 key = m_figure->currentData().toString().toStdString()](const std::stop_token& stop) {
        auto trend = std::make_shared<BuildTrend>(findTrend(history, key, stop));
        addCauses(*trend, stop);
        return [this, trend] { display(trend); };
    });
}

void TrendView::display(std::shared_ptr<const BuildTrend> trend)
{
    m_trend = std::move(trend);
    m_headline->setText(qs(headlineOf(*m_trend)));
    showRemarks(*m_remarks, cautionsAbout(*m_trend));
    m_chart->setContent(trendChart(*m_trend));
    for (const Shift& shift : m_trend->course.shifts)
        m_shifts->addItem(proseText(shiftText(*m_trend, shift)));
    m_shifts->setVisible(m_shifts->count() > 0);
}

void TrendView::compareSides(std::size_t shift, const std::string& key)
{
    m_comparedShift = shift;
    m_sidesTitle->setText(qs(sidesText(*m_trend, m_trend->course.shifts.at(shift))));
    m_runs->clear();
    m_comparison->displayProblem(tr("Working…"));
    m_pages->setCurrentIndex(1);
    m_job.start([this, trend = m_trend, shift, key,
                 lows = LowChoice{.definition = &m_session.lowDefinition()}](const std::stop_token& stop) {
        GroupPair sides = sidesOf(*trend, trend->course.shifts[shift], stop);
        const std::string mainKey = mainKeyFor(sides, key, lows);
        return [this,
                comparison =
                    std::make_shared<const GroupComparison>(compareGroups(std::move(sides), mainKey))] {
            for (const RunGroup& group : comparison->groups) {
                (new QListWidgetItem(qs(titleOf(group)), m_runs))->setFont(boldOf(font()));
                for (const Run& run : group.runs)
                    (new QListWidgetItem(qs(run.name), m_runs))
                        ->setData(Qt::UserRole, QFileInfo::exists(qs(run.file)) ? qs(run.file) : QString());
            }
            m_comparison->display(comparison);
        };
    });
}

void TrendView::exportTrend()
{
    if (!m_trend)
        return;
    exportComposedText(*this, m_session, tr("Export the Trend"), tr("trend"),
                       {tr("HTML (*.html)"), tr("Markdown (*.md)"), tr("JSON (*.json)"), tr("CSV (*.csv)")},
                       [trend = m_trend](const QString& path, const std::stop_token&) {
                           if (path.endsWith(".md", Qt::CaseInsensitive))
                               return trendMarkdown(*trend);
                           if (path.endsWith(".json", Qt::CaseInsensitive))
                               return trendJson(*trend);
                           return path.endsWith(".csv", Qt::CaseInsensitive) ? trendCsv(*trend)
                                                                             : trendHtml(*trend);
                       });
}

} // namespace stepscope
