#pragma once

#include "chart_stack.h"
#include "overview_strip.h"
#include "ui/common/widgets.h"
#include "ui/model/workspace.h"

class QLabel;

namespace stepscope {

/// The overview, the charts, and the actions that move about in them.
class TimelinePage final : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePage(Workspace& workspace);

    [[nodiscard]] const ChartStack& charts() const { return *m_charts; }
    /// With the workspace's newest frames, at once.
    void redraw();

private:
    void addNavigation();
    /// Moves one end of the selection, and keeps the other.
    void selectFrom(Duration time);
    void selectTo(Duration time);
    void showPlace();

    Workspace& m_workspace;
    TimelineState& m_state;
    OverviewStrip* m_overview;
    ChartStack* m_charts;
    QLabel* m_caption;
    NumberBox* m_from;
    NumberBox* m_to;
    QAction* m_follow = nullptr;
    QAction* m_showAll = nullptr;
    QAction* m_clearSelection = nullptr;
    QTimer m_overviewTimer;
};

} // namespace stepscope
