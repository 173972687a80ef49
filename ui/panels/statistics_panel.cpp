#include "statistics_panel.h"

#include "analysis/lows.h"
#include "analysis/statistics.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace stepscope {

StatisticsPanel::StatisticsPanel(Workspace& workspace)
    : AnalysisPanel(workspace, std::chrono::seconds(1)), m_table(figureTable(tr("Statistics")))
{
    m_table->header()->setStretchLastSection(false);
    setContent(m_table);
}

BackgroundJob::Work StatisticsPanel::plan()
{
    const FrameRange range = workspace().current().range();
    return
        [this, capture = workspace().capture(), range, scope = scopeOf(range)](const std::stop_token& stop) {
            std::vector<TableRow> rows;
            for (const Metric& metric : computeStatistics(capture, range, stop).metrics) {
                const bool isHeadline = !metric.isLow() || metric.key.ends_with(lowDefinitions().front().key);
                if (metric.value && isHeadline)
                    rows.push_back({{qs(metric.label), qs(metric.text())},
                                    tr("%1: %2.\nIn JSON and --fail-if: %3")
                                        .arg(qs(metric.label), qs(metric.definition), qs(metric.key))});
            }
            return [this, rows, scope] {
                fillTable(*m_table, {scope, {}}, rows);
                m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
            };
        };
}

} // namespace stepscope
