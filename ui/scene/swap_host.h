#pragma once

#include <QWidget>

namespace stepscope {

class Workspace;

/// Keeps an OpenGL window open for as long as the built-in loop uses the swap driver. Without OpenGL, or
/// when the user closes that window, it puts the loop back on the timer.
///
/// The window stands alone because one OpenGL child makes the whole main window compose through OpenGL.
class SwapHost final : public QObject {
    Q_OBJECT

public:
    SwapHost(Workspace& workspace, QWidget& dockedScene);
    ~SwapHost() override;

private:
    void update();

    Workspace& m_workspace;
    QWidget& m_dockedScene;
    std::unique_ptr<QWidget> m_window;
};

} // namespace stepscope
