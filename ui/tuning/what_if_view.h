#pragma once

#include "session/current_advice.h"
#include "ui/panel/analysis_panel.h"

class QBoxLayout;
class QSlider;

namespace stepscope {

class WhatIfColumn;

/// The capture's frame times through several engines and settings, side by side. It begins with the game's
/// own settings and one alternative, and follows the profile until the user changes a column.
class WhatIfView final : public AnalysisPanel {
    Q_OBJECT

public:
    WhatIfView(Session& session, const CurrentAdvice& advice);

Q_SIGNALS:
    void playWanted(const stepscope::Capture& frames, const QString& title);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void followAdvice(const Advice& advice);
    void addColumn(const ReplayOptions& options);
    void removeColumn(WhatIfColumn* column);
    void onEdited();
    void showCharts();

    QLabel* m_scope;
    QSlider* m_position;
    QBoxLayout* m_row;
    std::vector<WhatIfColumn*> m_columns;
    bool m_isEdited = false;
};

} // namespace stepscope
