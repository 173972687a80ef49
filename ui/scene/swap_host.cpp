#include "swap_host.h"

#include "scene_painter.h"
#include "ui/common/text.h"
#include "ui/model/workspace.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPainter>
#include <QScreen>
#include <QWindow>

namespace stepscope {
namespace {

void useTimerDriver(BuiltInLoop& loop)
{
    LiveConfig config = loop.config();
    config.driver = DriverKind::Timer;
    loop.configure(config);
}

/// Empty if a QOpenGLWidget will work.
QString whyNoOpenGl()
{
    const QString platform = QGuiApplication::platformName();
    if (platform == "offscreen" || platform == "minimal")
        return Words::tr("Qt's %1 platform cannot show it").arg(platform);
    return QOpenGLContext().create() ? QString() : Words::tr("no context could be made on this display");
}

class SwapWindow final : public QOpenGLWidget {
public:
    // A dialog, because a window manager keeps only that kind above its parent.
    explicit SwapWindow(BuiltInLoop& loop) : QOpenGLWidget(nullptr, Qt::Dialog), m_loop(loop)
    {
        setWindowTitle(Words::tr("Stepscope scene (frameSwapped)"));
        setAccessibleName(Words::tr("OpenGL scene"));
        setAttribute(Qt::WA_QuitOnClose, false);
        setAttribute(Qt::WA_ShowWithoutActivating);
        resize(420, sceneHeightFor(*this, 420));
        connect(&loop, &BuiltInLoop::presentRequested, this, qOverload<>(&QWidget::update));
        connect(this, &QOpenGLWidget::frameSwapped, &loop, &BuiltInLoop::swapped);
    }

    void reportRefreshRate() { m_loop.setRefreshRate(screen()->refreshRate()); }

protected:
    void paintGL() override
    {
        m_loop.paint([this] {
            QPainter painter(this);
            paintScene(painter, *this, m_loop.scene(), Clicks::Push);
        });
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (const auto click = pushAt(*this, event->position()))
            m_loop.push(*click);
    }

    void closeEvent(QCloseEvent* /*event*/) override
    {
        // Later, because that destroys this window.
        QMetaObject::invokeMethod(&m_loop, [&loop = m_loop] { useTimerDriver(loop); }, Qt::QueuedConnection);
    }

private:
    BuiltInLoop& m_loop;
};

} // namespace

SwapHost::SwapHost(Workspace& workspace, QWidget& dockedScene)
    : m_workspace(workspace), m_dockedScene(dockedScene)
{
    connect(&workspace, &Workspace::sourceChanged, this, &SwapHost::update);
}

SwapHost::~SwapHost() = default;

void SwapHost::update()
{
    BuiltInLoop* loop = m_workspace.builtInLoop();
    if (loop == nullptr || loop->config().driver != DriverKind::Swap) {
        m_window.reset();
        return;
    }
    if (m_window)
        return;
    if (const QString reason = whyNoOpenGl(); !reason.isEmpty()) {
        useTimerDriver(*loop);
        Q_EMIT m_workspace.problem(
            tr("The frameSwapped driver needs OpenGL, and %1. The loop runs on the QTimer driver.")
                .arg(reason));
        return;
    }
    auto* window = new SwapWindow(*loop);
    m_window.reset(window);
    // Beside the main window if there is room, or else in the docked scene's place.
    const QWidget& mainWindow = *m_dockedScene.window();
    const QRect beside(mainWindow.frameGeometry().topRight(), window->size());
    if (mainWindow.screen()->availableGeometry().contains(beside))
        window->move(beside.topLeft());
    else if (m_dockedScene.isVisible())
        window->setGeometry({m_dockedScene.mapToGlobal(QPoint()), m_dockedScene.size()});
    // So that it stays in sight while the controls are used.
    std::ignore = window->winId();
    window->windowHandle()->setTransientParent(mainWindow.windowHandle());
    window->show();
    connect(window->windowHandle(), &QWindow::screenChanged, window,
            [window] { window->reportRefreshRate(); });
    window->reportRefreshRate();
}

} // namespace stepscope
