#pragma once

#include "session/session.h"

#include <QStatusBar>

class QLabel;

namespace stepscope {

/// Says what the current source is doing. With the swap driver it also says how much of each frame the
/// inspector itself takes.
class StatusLine final : public QStatusBar {
    Q_OBJECT

public:
    /// `busyTime` is the time that the inspector has spent on the GUI thread so far.
    StatusLine(Session& session, std::function<Duration()> busyTime);

private:
    void showSource();
    void showShare();

    struct Sample {
        TimePoint at;
        Duration busy{};
        std::int64_t frame = 0;
    };
    [[nodiscard]] Sample sample() const;

    Session& m_session;
    std::function<Duration()> m_busyTime;
    QLabel* m_source;
    QLabel* m_share;
    QTimer m_shareTimer;
    Sample m_last;
};

} // namespace stepscope
