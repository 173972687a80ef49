#pragma once

#include "ui/common/background_job.h"
#include "ui/model/workspace.h"

#include <QWidget>

class QLabel;

namespace stepscope {

/// A view of something that is worked out off the GUI thread. It works only while it is visible, and
/// however long a live capture grows, for at most a tenth of the time.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    /// Blocks until what it shows is of the newest frames.
    void catchUp();

protected:
    AnalysisPanel(Workspace& workspace, std::chrono::milliseconds livePeriod);

    /// `options` stays in sight when a message takes the place of `content`.
    void setContent(QWidget* content, QWidget* options = nullptr);
    /// Copies what the work needs. It is called only while there are frames in the range.
    [[nodiscard]] virtual BackgroundJob::Work plan() = 0;
    /// For a plan that has nothing to work on: says what to do next.
    [[nodiscard]] BackgroundJob::Work say(const QString& message);
    /// Works it out again at once.
    void invalidate();

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    /// Such as "Selection" or "Last 10 s", for a heading.
    [[nodiscard]] QString scopeOf(FrameRange range) const;

    void showEvent(QShowEvent* event) override;

private:
    void runIfDue();
    void showMessage(const QString& message);

    Workspace& m_workspace;
    std::chrono::milliseconds m_livePeriod;
    QLabel* m_message;
    QWidget* m_content = nullptr;
    bool m_isStale = true;
    TimePoint m_began;
    QTimer m_rest;
    BackgroundJob m_job;
};

} // namespace stepscope
