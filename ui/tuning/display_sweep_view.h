#pragma once

#include "session/current_advice.h"
#include "ui/panel/analysis_panel.h"

class QTreeWidget;

namespace stepscope {

class UseSettings;

/// Each sync mode and cap by latency, evenness and tearing. One can be applied to a live loop, or copied.
class DisplaySweepView final : public AnalysisPanel {
    Q_OBJECT

public:
    DisplaySweepView(Session& session, const CurrentAdvice& advice);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void display(Advice swept);
    void offerChosen();

    const CurrentAdvice& m_advice;
    /// The advice's model and recommendation, with their sweep.
    Advice m_swept;
    QTreeWidget* m_table;
    QLabel* m_basis;
    UseSettings* m_buttons;
    std::optional<DisplayChoice> m_usersChoice;
};

} // namespace stepscope
