#pragma once

#include "analysis/sweep.h"
#include "analysis_panel.h"

class QComboBox;
class QTreeWidget;

namespace stepscope {

class NumberBox;
class Plot;

/// The capture over many steps and caps. One of them can be applied to a live loop, or copied for an engine.
class SweepPage final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit SweepPage(Workspace& workspace);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    [[nodiscard]] QWidget* makeButtons();
    void display(std::vector<SweepPoint> points, const QString& scope);
    void drawPlots();
    /// Null if there are no points.
    [[nodiscard]] const SweepPoint* chosen() const;
    void applyChosen();
    void copyChosen(const EngineSpec& engine);

    QComboBox* m_engine;
    NumberBox* m_stepCost;
    QLabel* m_scope;
    std::array<Plot*, 4> m_plots{};
    QTreeWidget* m_table;
    std::vector<SweepPoint> m_points;
    bool m_isUsersChoice = false;
};

} // namespace stepscope
