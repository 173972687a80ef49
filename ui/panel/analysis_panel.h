#pragma once

#include "session/analysis_runner.h"

#include <QWidget>

class QLabel;

namespace stepscope {

/// A view of something that is worked out off the GUI thread. It works only while it is visible, and
/// however long a live capture grows, for at most a tenth of the time.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    /// Blocks until what it shows is of the newest frames.
    void catchUp() { m_runner.catchUp(); }

protected:
    AnalysisPanel(Session& session, std::chrono::milliseconds livePeriod);

    void setContent(QWidget* content);
    /// Copies what the work needs. It is called only while there are frames in the range.
    [[nodiscard]] virtual BackgroundJob::Work plan() = 0;
    /// For a plan that has nothing to work on: says what to do next.
    [[nodiscard]] BackgroundJob::Work say(const QString& message);
    /// Works it out again at once.
    void invalidate() { m_runner.invalidate(); }
    /// Works it out again when that is due, as after new frames. Work in hand goes on.
    void markStale() { m_runner.markStale(); }

    [[nodiscard]] Session& session() const { return m_session; }
    /// Such as "Selection" or "Last 10 s", for a heading.
    [[nodiscard]] QString scopeOf(FrameRange range, Counting counting = Counting::EveryFrame) const
    {
        return stepscope::scopeOf(m_session.current(), range, counting);
    }

    void showEvent(QShowEvent* /*event*/) override { m_runner.setEnabled(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_runner.setEnabled(false); }

private:
    [[nodiscard]] BackgroundJob::Work planAndShow();
    void showMessage(const QString& message);

    Session& m_session;
    QLabel* m_message;
    QWidget* m_content = nullptr;
    AnalysisRunner m_runner;
};

} // namespace stepscope
