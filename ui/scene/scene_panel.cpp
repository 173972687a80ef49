#include "scene_panel.h"

#include "loop/durations.h"
#include "scene_painter.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace stepscope {

class ScenePanel::Canvas final : public QWidget {
public:
    explicit Canvas(ScenePanel& panel) : m_panel(panel)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
        setFocusPolicy(Qt::TabFocus);
        setMinimumHeight(sceneHeightFor(*this, 200));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        describe(this, ScenePanel::tr("Scene"),
                 ScenePanel::tr(
                     "Three runners at one speed: moved in Update, in FixedUpdate, and in FixedUpdate with "
                     "interpolation. A click or the space bar pushes the bodies."));
    }

    [[nodiscard]] QSize sizeHint() const override { return {280, sceneHeightFor(*this, 280)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_panel.m_playback)
            paintScene(painter, *this, m_panel.m_playback->scene(), Clicks::DoNothing);
        else if (const BuiltInLoop* loop = m_panel.shownLoop())
            paintScene(painter, *this, loop->scene(), Clicks::Push);
        else
            paintScene(painter, *this, Scene(), Clicks::DoNothing);
    }

    void mousePressEvent(QMouseEvent* event) override { push(pushAt(*this, event->position())); }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Space)
            push(Push{Scene::width / 2, Scene::arenaHeight / 2});
        else
            QWidget::keyPressEvent(event);
    }

private:
    void push(std::optional<Push> click)
    {
        if (click && m_panel.shownLoop() != nullptr && !m_panel.m_playback)
            m_panel.shownLoop()->push(*click);
    }

    ScenePanel& m_panel;
};

ScenePanel::ScenePanel(Workspace& workspace)
    : m_workspace(workspace), m_canvas(new Canvas(*this)), m_caption(hintLabel()), m_play(new QToolButton)
{
    m_caption->setAccessibleName(tr("What the scene shows"));
    m_caption->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    describe(m_play, tr("Play back"),
             tr("Move the scene as the capture's frames, or the selected ones, did."));
    setLayout(columnOf({m_canvas, widgetOf(rowOf({m_caption, m_play}))}));
    layout()->setContentsMargins(4, 2, 4, 2);

    m_repaintTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_repaintTimer, &QTimer::timeout, this, &ScenePanel::animate);
    connect(&workspace, &Workspace::currentChanged, this, &ScenePanel::stopPlaying);
    connect(&workspace, &Workspace::sourceChanged, this, &ScenePanel::display);
    connect(m_play, &QToolButton::clicked, this, [this] {
        const Document& document = m_workspace.current();
        if (m_playback)
            stopPlaying();
        else if (document.capture().info.sampled)
            Q_EMIT m_workspace.notice(
                tr("This log is sampled: it holds only some of the frames, so it cannot be played."));
        else
            play(document.capture(), document.settledRange(std::chrono::seconds(10)),
                 document.capture().knows(FrameChunk::Field::FixedSteps) ? tr("as recorded")
                                                                         : tr("with a 50 Hz step"));
    });
}

BuiltInLoop* ScenePanel::shownLoop() const
{
    return qobject_cast<BuiltInLoop*>(m_workspace.source());
}

void ScenePanel::play(const Capture& frames, FrameRange range, const QString& title)
{
    m_playback.emplace(frames, range);
    m_playTitle = title;
    m_playStart = Clock::now();
    display();
}

void ScenePanel::stopPlaying()
{
    m_playback.reset();
    display();
}

void ScenePanel::animate()
{
    m_canvas->update();
    if (!m_playback)
        return;
    m_playback->advanceTo(Clock::now() - m_playStart);
    m_caption->setText(
        tr("Playing %1: %2 s").arg(m_playTitle).arg(toSeconds(m_playback->position()), 0, 'f', 1));
    if (m_playback->isOver())
        stopPlaying();
}

void ScenePanel::display()
{
    const BuiltInLoop* loop = shownLoop();
    const bool hasOwnWindow = loop != nullptr && loop->config().driver == DriverKind::Swap;
    m_play->setText(m_playback ? tr("Stop") : tr("Play"));
    m_play->setEnabled(!m_workspace.documents().empty());
    m_canvas->setVisible(m_playback || !hasOwnWindow);
    m_canvas->update();
    if (loop == nullptr)
        m_caption->setText(tr("Play the capture to see its stutter."));
    else
        m_caption->setText(hasOwnWindow ? tr("The scene is in its own OpenGL window.")
                                        : tr("The newest snapshot, not tied to the display."));

    // At least once for each refresh of the screen. A playback runs on this timer, so it needs a finer one.
    const auto refresh =
        std::chrono::milliseconds(static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 30.0, 240.0)));
    if (isVisible() && (m_playback || (loop != nullptr && loop->isActive() && !hasOwnWindow)))
        m_repaintTimer.start(m_playback ? std::chrono::milliseconds(2) : refresh);
    else
        m_repaintTimer.stop();
}

} // namespace stepscope
