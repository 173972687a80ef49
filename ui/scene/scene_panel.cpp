#include "scene_panel.h"

#include "loop/durations.h"
#include "scene_painter.h"
#include "swap_surface.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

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
        setMinimumHeight(leastSceneHeight(*this));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        describe(this, ScenePanel::tr("Scene"),
                 ScenePanel::tr(
                     "Three runners at one speed: moved in Update, in FixedUpdate, and in FixedUpdate with "
                     "interpolation. A click or the space bar pushes the bodies. With the QTimer driver, the "
                     "scene shows the newest state of the loop, and is not tied to the display."));
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        if (!event->region().subtracted(movingParts(*this)).isEmpty())
            paintSceneCaptions(painter, *this, m_panel.m_playback ? Clicks::DoNothing : Clicks::Push);
        // At a scale such as 150 %, a shape would tint a pixel outside them, which no later frame paints
        // over.
        painter.setClipRegion(movingParts(*this));
        if (m_panel.m_playback)
            paintScene(painter, *this, m_panel.m_playback->scene());
        else if (const BuiltInLoop* loop = m_panel.m_session.current().loop())
            paintScene(painter, *this, loop->scene());
        else
            paintScene(painter, *this, Scene());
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
        if (click && m_panel.m_session.current().loop() != nullptr && !m_panel.m_playback)
            m_panel.m_session.current().loop()->push(*click);
    }

    ScenePanel& m_panel;
};

ScenePanel::ScenePanel(Session& session)
    : m_session(session),
      m_canvas(new Canvas(*this)),
      m_caption(new ElidedLabel),
      m_playBar(widgetOf(rowOf({m_caption, button(tr("Stop Playing"), {}, this, [this] { stopPlaying(); })})))
{
    m_caption->setAccessibleName(tr("What the scene shows"));
    m_playBar->layout()->setContentsMargins(8, 2, 4, 2);
    setLayout(columnOf({m_playBar, m_canvas}));
    layout()->setSpacing(0);

    m_repaintTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_repaintTimer, &QTimer::timeout, this, &ScenePanel::animate);
    connect(&session, &Session::currentChanged, this, &ScenePanel::stopPlaying);
    connect(&session, &Session::sourceChanged, this, &ScenePanel::display);
}

void ScenePanel::play(const Capture& frames, FrameRange range, const QString& title)
{
    m_playback.emplace(frames, range);
    m_playTitle = title;
    m_playStart = Clock::now();
    display();
    Q_EMIT playingChanged();
}

void ScenePanel::playCurrent()
{
    const Document& document = m_session.current();
    play(document.capture(), document.settledRange(std::chrono::seconds(10)),
         document.capture().knows(series::fixedSteps) ? tr("the frames as they were recorded")
                                                      : tr("the frames with a 50 Hz step"));
}

void ScenePanel::stopPlaying()
{
    m_playback.reset();
    display();
    Q_EMIT playingChanged();
}

void ScenePanel::animate()
{
    m_canvas->update(movingParts(*m_canvas));
    if (!m_playback)
        return;
    m_playback->advanceTo(Clock::now() - m_playStart);
    m_caption->setText(
        tr("Playing %1: %2 s").arg(m_playTitle, QString::number(toSeconds(m_playback->position()), 'f', 1)));
    if (m_playback->isOver())
        stopPlaying();
}

void ScenePanel::animateIfMoving()
{
    const BuiltInLoop* loop = m_session.current().loop();
    // At least once for each refresh of the screen. A playback runs on this timer, so it needs a finer one.
    const auto refresh =
        std::chrono::milliseconds(static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 30.0, 240.0)));
    if (isVisible() && (m_playback || (loop != nullptr && loop->isActive() && m_surface == nullptr)))
        m_repaintTimer.start(m_playback ? std::chrono::milliseconds(2) : refresh);
    else
        m_repaintTimer.stop();
}

void ScenePanel::followDriver()
{
    BuiltInLoop* loop = m_session.builtInLoop();
    if (loop == nullptr || loop->config().driver != DriverKind::Swap) {
        delete std::exchange(m_surface, nullptr);
        return;
    }
    if (m_surface != nullptr)
        return;
    if (const QString reason = SwapSurface::whyUnavailable(); !reason.isEmpty()) {
        LiveConfig config = loop->config();
        config.driver = DriverKind::Timer;
        loop->configure(config);
        m_session.reportProblem(
            tr("The frameSwapped driver needs OpenGL, and %1. The loop runs on the QTimer driver.")
                .arg(reason));
        return;
    }
    m_surface = new SwapSurface(*loop);
    m_surface->setMinimumSize(m_canvas->minimumSize());
    m_surface->setSizePolicy(m_canvas->sizePolicy());
    m_surface->setAccessibleName(m_canvas->accessibleName());
    layout()->addWidget(m_surface);
}

void ScenePanel::display()
{
    followDriver();
    const bool usesOpenGl = m_surface != nullptr && !m_playback && m_session.current().loop() != nullptr;
    m_playBar->setVisible(m_playback.has_value());
    m_canvas->setVisible(!usesOpenGl);
    if (m_surface != nullptr)
        m_surface->setVisible(usesOpenGl);
    m_canvas->update();
    animateIfMoving();
}

} // namespace stepscope
