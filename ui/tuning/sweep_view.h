#pragma once

#include "session/current_advice.h"
#include "ui/panel/analysis_panel.h"

class QTreeWidget;

namespace stepscope {

class ThemedChart;

/// The capture over many steps and caps.
class SweepView final : public AnalysisPanel {
    Q_OBJECT

public:
    SweepView(Session& session, const CurrentAdvice& advice);

    /// Empty unless the user has chosen a row other than the recommended one.
    [[nodiscard]] std::optional<GameChanges> usersChoice() const;

Q_SIGNALS:
    void choiceChanged();

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void display(Advice swept, const QString& scope);
    void showChosen();
    /// Null if there are no points.
    [[nodiscard]] const SweepPoint* chosen() const;

    const CurrentAdvice& m_advice;
    /// The advice's profile and recommendation, with their sweep.
    Advice m_swept;
    ThemedChart* m_judder;
    ThemedChart* m_price;
    QTreeWidget* m_table;
    QLabel* m_scope;
    bool m_isUsersChoice = false;
};

} // namespace stepscope
