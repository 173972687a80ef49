#pragma once

#include "session.h"

namespace stepscope {

/// Keeps something that is worked out from the current document up to date, off the GUI thread. However
/// long a live capture grows, it works for at most a tenth of the time.
class AnalysisRunner final : public QObject {
    Q_OBJECT

public:
    /// Copies what the work needs. It is called only while there are frames in the document's range.
    using Plan = std::function<BackgroundJob::Work()>;

    AnalysisRunner(Session& session, std::chrono::milliseconds livePeriod, Plan plan);

    /// It begins disabled, and works only while it is enabled.
    void setEnabled(bool isEnabled);
    /// Works it out again at once.
    void invalidate();
    /// Works it out again when that is due, as after new frames. Work in hand goes on.
    void markStale();
    /// Blocks until the newest frames' result has been delivered.
    void catchUp();

Q_SIGNALS:
    /// There are no frames to work on, or the work failed. It is a sentence for the user.
    void noResult(const QString& reason);

private:
    void runIfDue();

    Session& m_session;
    std::chrono::milliseconds m_livePeriod;
    Plan m_plan;
    bool m_isEnabled = false;
    bool m_isStale = true;
    /// What the newest work was of.
    FrameRange m_range;
    std::uint64_t m_generation = 0;
    TimePoint m_began;
    QTimer m_rest;
    BackgroundJob m_job;
};

/// Whether a view leaves out what is not play, when the user has asked for that.
enum class Counting : std::uint8_t { EveryFrame, AsChosen };

/// Such as "Selection" or "Last 10 s", for a heading.
[[nodiscard]] QString scopeOf(const Document& document, FrameRange range,
                              Counting counting = Counting::EveryFrame);

} // namespace stepscope
