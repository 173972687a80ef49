#pragma once

#include "ui/panel/analysis_panel.h"

class QTreeWidget;

namespace stepscope {

class ThemedChart;

/// The histogram, the percentile curve, the spread of steps, and the lows.
class DistributionPage final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit DistributionPage(Session& session);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;

    ThemedChart* m_histogram;
    ThemedChart* m_percentiles;
    ThemedChart* m_steps;
    QLabel* m_chosenLows;
    QTreeWidget* m_allLows;
};

} // namespace stepscope
