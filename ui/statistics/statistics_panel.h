#pragma once

#include "ui/panel/analysis_panel.h"

class QTreeWidget;

namespace stepscope {

/// Every figure that the capture can tell, in groups with the main ones first, and then its series and
/// hardware.
class StatisticsPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit StatisticsPanel(Session& session);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;

    QTreeWidget* m_table;
    /// The key of the series that a row is about.
    std::map<int, std::string> m_seriesOfRow;
};

} // namespace stepscope
