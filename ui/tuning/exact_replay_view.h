#pragma once

#include "ui/panel/analysis_panel.h"

class QTreeWidget;

namespace stepscope {

class ThemedChart;

/// Runs a recording of the built-in scene again at other frame rates, and shows where its runners end.
class ExactReplayView final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit ExactReplayView(Session& session);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;

    ThemedChart* m_chart;
    QTreeWidget* m_table;
};

} // namespace stepscope
