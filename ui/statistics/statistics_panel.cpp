#include "statistics_panel.h"

#include "analysis/statistics/figure_tables.h"
#include "base/strings.h"
#include "figure_widgets.h"
#include "ui/style/widgets.h"

#include <QTreeWidget>

namespace stepscope {

StatisticsPanel::StatisticsPanel(Session& session)
    : AnalysisPanel(session, std::chrono::seconds(1)), m_table(figureTable(tr("Statistics")))
{
    setContent(widgetOf(columnOf({m_table, lowChooser(session)})));
    connect(m_table, &QTreeWidget::activated, this, [this](const QModelIndex& index) {
        if (const auto found = m_seriesOfRow.find(index.row()); found != m_seriesOfRow.end())
            this->session().showTrack({TrackKind::Series, found->second});
    });
}

BackgroundJob::Work StatisticsPanel::plan()
{
    const FrameRange chosen = session().current().range();
    return [this, counted = session().current().counted(chosen), scope = scopeOf(chosen, Counting::AsChosen),
            lows = session().lows()](const std::stop_token& stop) {
        const auto [capture, range] = counted.take(stop);
        const Subject subject{.name = {},
                              .capture = capture,
                              .range = range,
                              .statistics = computeFrameStatistics(capture, range, stop)};
        Table table = statisticsTable({&subject, 1}, lows);
        table.columns.front().heading = scope.toStdString();

        std::map<int, std::string> seriesOfRow;
        for (const SeriesFigures& figures : measureSeries(capture, range, stop)) {
            table.beginSection(tr("Series, on average").toStdString());
            std::string explanation;
            const std::vector<Metric> metrics = figures.metrics();
            for (const Metric& metric : metrics)
                explanation += metric.label + ": " + metric.text() + "\n";
            seriesOfRow[static_cast<int>(table.rows.size())] = figures.series.key;
            table.rows.push_back(
                {{printable(figures.series.label()), metrics[1].text()},
                 explanation + tr("Double-click to show it on the timeline.").toStdString()});
        }
        for (const Table::Row& fact : systemTable({&subject, 1}).rows) {
            table.beginSection(tr("Hardware and settings").toStdString());
            const std::string line = fact.cells[0] + ": " + fact.cells[1];
            table.rows.push_back({{line}, line});
        }
        return [this, table, seriesOfRow] {
            showTable(*m_table, table);
            m_seriesOfRow = seriesOfRow;
        };
    };
}

} // namespace stepscope
