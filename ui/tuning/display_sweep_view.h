#pragma once

#include "session/current_advice.h"
#include "ui/panel/analysis_panel.h"

class QTreeWidget;

namespace stepscope {

/// Each sync mode and cap by latency, evenness and tearing.
class DisplaySweepView final : public AnalysisPanel {
    Q_OBJECT

public:
    DisplaySweepView(Session& session, const CurrentAdvice& advice);

    /// Empty unless the user has chosen a row other than the recommended one.
    [[nodiscard]] std::optional<GameChanges> usersChoice() const;

Q_SIGNALS:
    void choiceChanged();

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void display(Advice swept);

    const CurrentAdvice& m_advice;
    /// The advice's model and recommendation, with their sweep.
    Advice m_swept;
    QTreeWidget* m_table;
    QLabel* m_basis;
    std::optional<DisplayChoice> m_usersChoice;
};

} // namespace stepscope
