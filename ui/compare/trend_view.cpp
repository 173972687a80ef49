#include "trend_view.h"

#include "analysis/groups/group_tables.h"
#include "analysis/history/trend_text.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "comparison_view.h"
#include "group_charts.h"
#include "session/document_opener.h"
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
        // One that is out of sight is judged again when it is next shown.
        m_history = m_session.current().builds;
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

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_shifts, signal, this,
                [this](const QListWidgetItem* item) { compareSides(m_shifts->row(item)); });
    connect(m_chart, &ThemedChart::dotClicked, this, [this](int set, int index) {
        if (m_trend && set + 1 == std::ssize(m_chart->content().dots) && index >= 0)
            compareSides(index);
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
    connect(m_comparison, &ComparisonView::figureChosen, this, [this](const std::string& key) {
        judgeSides([shown = m_comparison->comparison()](const std::stop_token&) { return shown->groups; },
                   key);
    });
    QPushButton* back = button(tr("Back to the Trend"), {}, this, [this] { m_pages->setCurrentIndex(0); });
    return widgetOf(columnOf({widgetOf(rowOf({back, m_sidesTitle}, {0, 1})), m_comparison}, {0, 1}));
}

void TrendView::listFigures()
{
    const QVariant chosen = m_figure->currentData();
    m_figure->clear();
    for (const auto& [key, metric] : m_history->metrics) {
        if (m_session.lows().shows(metric))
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

void TrendView::compareSides(int index)
{
    const Shift& shift = m_trend->course.shifts.at(static_cast<std::size_t>(index));
    m_sidesTitle->setText(qs(sidesText(*m_trend, shift)));
    m_pages->setCurrentIndex(1);
    judgeSides([trend = m_trend, shift](const std::stop_token& stop) { return sidesOf(*trend, shift, stop); },
               m_trend->metric.key);
}

void TrendView::judgeSides(const SidesSource& source, const std::string& key)
{
    m_runs->clear();
    m_comparison->displayProblem(tr("Working…"));
    m_job.start([this, source, key, lows = m_session.lows()](const std::stop_token& stop) {
        GroupPair sides = source(stop);
        const std::string mainKey = mainKeyFor(sides, key, lows);
        auto comparison = std::make_shared<const GroupComparison>(compareGroups(std::move(sides), mainKey));
        return [this, comparison] {
            listRuns(comparison->groups);
            m_comparison->display(comparison);
        };
    });
}

void TrendView::listRuns(const GroupPair& sides)
{
    for (const RunGroup& group : sides) {
        (new QListWidgetItem(qs(titleOf(group)), m_runs))->setFont(boldOf(font()));
        for (const Run& run : group.runs) {
            auto* item = new QListWidgetItem(qs(run.name), m_runs);
            item->setData(Qt::UserRole, QFileInfo::exists(qs(run.file)) ? qs(run.file) : QString());
        }
    }
}

void TrendView::exportTrend()
{
    if (!m_trend)
        return;
    exportVerdict(*this, m_session, tr("Export the Trend"), tr("trend"),
                  {.html = [trend = m_trend] { return trendHtml(*trend); },
                   .markdown = [trend = m_trend] { return trendMarkdown(*trend); },
                   .json = [trend = m_trend] { return trendJson(*trend); },
                   .csv = [trend = m_trend] { return trendCsv(*trend); }});
}

} // namespace stepscope
