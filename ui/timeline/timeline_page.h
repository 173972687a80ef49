#pragma once

#include "finder.h"
#include "session/session.h"

#include <QWidget>

class QLabel;
class QToolBar;

namespace stepscope {

struct Advice;
class CurrentAdvice;
class NumberBox;
class TrackStack;

/// The tracks, and the actions that move about in them.
class TimelinePage final : public QWidget {
    Q_OBJECT

public:
    TimelinePage(Session& session, const CurrentAdvice& advice);

    [[nodiscard]] TrackStack& tracks() const { return *m_tracks; }

private:
    QAction* addKey(const QString& text, const QList<QKeySequence>& keys, const QString& explanation,
                    const std::function<void()>& act);
    void addViewActions();
    void addFrameActions();
    void addSearchActions();
    [[nodiscard]] QWidget* makeBar();
    void showMenu(QPoint globalPoint, const std::optional<std::string>& zone);
    /// Moves one end of the selection, and keeps the other.
    void selectFrom(Duration time);
    void selectTo(Duration time);
    void showState();
    void showSegments(const Advice* advice);

    Session& m_session;
    TimelineState& m_state;
    Finder m_finder;
    TrackStack* m_tracks;
    QLabel* m_caption;
    NumberBox* m_from;
    NumberBox* m_to;
    QAction* m_follow = nullptr;
    QAction* m_showAll = nullptr;
    QAction* m_focus = nullptr;
    QAction* m_nextHitch = nullptr;
    QAction* m_onlyPlay = nullptr;
    QAction* m_note = nullptr;
    QAction* m_chooseTracks = nullptr;
    QAction* m_find = nullptr;
    QAction* m_deselect = nullptr;
    QList<QAction*> m_findAgain;
    QToolBar* m_bar = nullptr;
    QTimer m_stateTimer;
};

} // namespace stepscope
