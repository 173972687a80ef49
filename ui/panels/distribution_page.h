#pragma once

#include "analysis_panel.h"

class QTreeWidget;

namespace stepscope {

class Plot;

/// The histogram, the percentile curve, the spread of steps, and every tool's lows.
class DistributionPage final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit DistributionPage(Workspace& workspace);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;

    Plot* m_histogram;
    Plot* m_percentiles;
    Plot* m_steps;
    QTreeWidget* m_lows;
};

} // namespace stepscope
