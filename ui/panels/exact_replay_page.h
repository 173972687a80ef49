#pragma once

#include "analysis_panel.h"

class QTreeWidget;

namespace stepscope {

class Plot;

/// Runs a recording of the built-in scene again at other frame rates, and shows where its runners end.
class ExactReplayPage final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit ExactReplayPage(Workspace& workspace);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;

    Plot* m_plot;
    QTreeWidget* m_table;
};

} // namespace stepscope
