#pragma once

#include "playback.h"
#include "ui/model/workspace.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace stepscope {

/// The scene in software: the built-in loop's newest snapshot, or a capture played back in real time.
class ScenePanel final : public QWidget {
    Q_OBJECT

public:
    explicit ScenePanel(Workspace& workspace);

    void play(const Capture& frames, FrameRange range, const QString& title);

protected:
    void showEvent(QShowEvent* /*event*/) override { display(); }
    void hideEvent(QHideEvent* /*event*/) override { m_repaintTimer.stop(); }

private:
    class Canvas;

    /// Null unless the current document is the built-in loop.
    [[nodiscard]] BuiltInLoop* shownLoop() const;
    void stopPlaying();
    void animate();
    void display();

    Workspace& m_workspace;
    Canvas* m_canvas;
    QLabel* m_caption;
    QToolButton* m_play;
    std::optional<Playback> m_playback;
    QString m_playTitle;
    TimePoint m_playStart;
    QTimer m_repaintTimer;
};

} // namespace stepscope
