#pragma once

#include <QWidget>

class QTabWidget;

namespace stepscope {

class CurrentAdvice;
class Session;

/// The findings, the hitches, the statistics and the picked frame, one at a time.
class SidePanels final : public QWidget {
    Q_OBJECT

public:
    SidePanels(Session& session, const CurrentAdvice& advice);

    /// The frame's tab comes to the front, and gives way again when it goes. The list of hitches stays in
    /// front, with the frame under it.
    void setShowsFrame(bool showsFrame);

private:
    void bringFrameForward();

    QTabWidget* m_tabs;
    QWidget* m_frameUnderHitches;
    QWidget* m_hitches;
    QWidget* m_frame;
    /// The tab that the frame's has covered.
    int m_covered = 0;
};

} // namespace stepscope
