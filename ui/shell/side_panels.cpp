#include "side_panels.h"

#include "session/session.h"
#include "ui/findings/findings_panel.h"
#include "ui/findings/hitch_list.h"
#include "ui/frame/frame_panel.h"
#include "ui/statistics/statistics_panel.h"
#include "ui/style/widgets.h"

#include <QSplitter>
#include <QTabWidget>

namespace stepscope {

SidePanels::SidePanels(Session& session, const CurrentAdvice& advice)
    : m_tabs(flatTabs(tr("Analysis"))),
      m_frameUnderHitches(new FramePanel(session)),
      m_frame(new FramePanel(session))
{
    QSplitter* hitches = splitterOf(Qt::Vertical, {new HitchList(session, advice), m_frameUnderHitches}, 0);
    hitches->setStretchFactor(1, 1);
    hitches->setSizes({900, 1100});
    m_hitches = hitches;
    m_tabs->addTab(new FindingsPanel(session, advice), tr("Findings"));
    m_tabs->addTab(m_hitches, tr("Hitches"));
    m_tabs->addTab(new StatisticsPanel(session), tr("Statistics"));
    m_tabs->addTab(m_frame, tr("Frame"));
    setLayout(columnOf({m_tabs}));
    setShowsFrame(false);
    connect(&session.timeline(), &TimelineState::pickedFrameChanged, this, [this, &session] {
        if (session.current().pickedFrame() && !m_frameUnderHitches->isHidden())
            bringFrameForward();
    });
}

void SidePanels::setShowsFrame(bool showsFrame)
{
    const int tab = m_tabs->indexOf(m_frame);
    if (showsFrame == m_tabs->isTabVisible(tab))
        return;
    if (m_tabs->currentWidget() == m_frame)
        m_tabs->setCurrentIndex(m_covered);
    m_tabs->setTabVisible(tab, showsFrame);
    m_frameUnderHitches->setVisible(showsFrame);
    if (showsFrame)
        bringFrameForward();
}

void SidePanels::bringFrameForward()
{
    if (m_tabs->currentWidget() == m_hitches || m_tabs->currentWidget() == m_frame)
        return;
    m_covered = m_tabs->currentIndex();
    m_tabs->setCurrentWidget(m_frame);
}

} // namespace stepscope
