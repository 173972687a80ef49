#pragma once

#include "analysis_panel.h"
#include "engines/replay.h"

class QBoxLayout;

namespace stepscope {

class ChoiceColumn;
class OverviewStrip;

/// The capture's frame times through several engines and settings, side by side on one time axis.
class WhatIfPage final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit WhatIfPage(Workspace& workspace);

Q_SIGNALS:
    void playWanted(const stepscope::Capture& frames, const QString& title);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void addChoice(const ReplayOptions& options);
    void onChoicesChanged();
    void showExtentOf(const Capture& frames);

    TimelineState* m_state;
    OverviewStrip* m_overview;
    QLabel* m_scope;
    QBoxLayout* m_row;
    std::vector<ChoiceColumn*> m_columns;
    bool m_isNewRange = true;
};

} // namespace stepscope
