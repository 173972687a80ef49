#pragma once

#include "analysis/hitches.h"
#include "analysis_panel.h"

class QTreeWidget;

namespace stepscope {

/// The worst hitches. Choosing one goes to its frame.
class HitchesPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit HitchesPanel(Workspace& workspace);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void display(const WorstHitches& hitches, const QString& scope);
    void goToCurrent();

    QLabel* m_summary;
    QTreeWidget* m_table;
    QLabel* m_cause;
    std::vector<Hitch> m_listed;
};

} // namespace stepscope
