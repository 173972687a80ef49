#pragma once

#include "analysis_panel.h"

class QTreeWidget;

namespace stepscope {

/// Every figure that the capture can tell, but for the lows, which the distribution page sets side by side.
class StatisticsPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit StatisticsPanel(Workspace& workspace);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;

    QTreeWidget* m_table;
};

} // namespace stepscope
