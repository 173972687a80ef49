#pragma once

#include "analysis/advice.h"
#include "analysis_panel.h"

class QCheckBox;
class QComboBox;
class QTextBrowser;

namespace stepscope {

class NumberBox;

/// Findings, with their evidence and remedies. While live, it judges the settings now in force.
class AdvicePanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit AdvicePanel(Workspace& workspace);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void changeEvent(QEvent* event) override;
    void display(const Advice& advice, const QString& scope);

    QComboBox* m_engine;
    NumberBox* m_stepRate;
    QWidget* m_game;
    QCheckBox* m_interpolates;
    QTextBrowser* m_text;
    QString m_html;
    std::vector<Finding> m_findings;
};

} // namespace stepscope
