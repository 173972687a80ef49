#include "built_in_loop.h"

#include "demo_game.h"
#include "mailbox.h"

#include <QThread>

#include <thread>

namespace stepscope {

/// One life of the game: its loop, both drivers, and the threads that run it and empty its queue.
struct BuiltInLoop::Rig {
    explicit Rig(LiveCapture& into) : capture(into), swap(game.loop())
    {
        toWorker.moveToThread(&worker);
        worker.setObjectName("loop");
        worker.start();
        toWorker.call([this] { timer.emplace(game.loop()); });
        pump = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                constexpr std::size_t flood = 1000;
                std::this_thread::sleep_for(std::chrono::milliseconds(drain() > flood ? 1 : 15));
            }
        });
    }

    ~Rig()
    {
        game.loop().stop();
        toWorker.call([this] { timer.reset(); });
        worker.quit();
        worker.wait();
    }

    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;

    std::size_t drain()
    {
        const std::scoped_lock lock(drainMutex);
        return game.drain([this](std::span<const Frame> frames) { capture.append(frames); });
    }

    [[nodiscard]] Driver& driver(DriverKind kind)
    {
        return kind == DriverKind::Timer ? static_cast<Driver&>(*timer) : swap;
    }

    /// To the driver's thread.
    [[nodiscard]] Mailbox& mailbox(DriverKind kind) { return kind == DriverKind::Timer ? toWorker : toOwner; }

    LiveCapture& capture;
    DemoGame game;
    QThread worker;
    Mailbox toWorker;
    Mailbox toOwner;
    std::optional<TimerDriver> timer; // made and destroyed on the worker
    SwapDriver swap;
    QMetaObject::Connection jitter;
    std::mutex drainMutex;
    std::jthread pump;
};

BuiltInLoop::BuiltInLoop(const LiveConfig& config, const Options& options)
    : RecordingSource(options.recording), m_config(config), m_options(options)
{
    validate(config.settings);
    beginRecording();
    buildRig();
}

BuiltInLoop::~BuiltInLoop()
{
    blockSignals(true);
    stop();
}

void BuiltInLoop::buildRig()
{
    m_rig = std::make_unique<Rig>(frames());
    if (m_options.scripted)
        m_rig->game.enableScript();
    for (const DriverKind kind : {DriverKind::Timer, DriverKind::Swap}) {
        connect(&m_rig->driver(kind), &Driver::frameFinished, this, &BuiltInLoop::onFrame,
                Qt::DirectConnection);
        connect(&m_rig->driver(kind), &Driver::failed, this, &BuiltInLoop::problem);
    }
    connect(&m_rig->swap, &SwapDriver::presentRequested, this, &BuiltInLoop::presentRequested);
    connect(&m_rig->swap, &SwapDriver::pacingChanged, this, &BuiltInLoop::changed);
    m_rig->swap.setRefreshRate(m_refreshRate);
    m_rig->game.loop().setPaused(m_paused);
    sendConfig(false);
}

void BuiltInLoop::configure(const LiveConfig& config)
{
    validate(config.settings);
    validate({.targetFps = config.simulatedRefreshRate});
    if (config == m_config)
        return;
    const bool wasRunning = m_running;
    if (config.driver != m_config.driver)
        stop(); // so that the loop changes threads between frames
    const LiveConfig before = std::exchange(m_config, config);
    sendConfig(config.load != before.load || config.simulatedRefreshRate != before.simulatedRefreshRate
               || config.settings.waitMode != before.settings.waitMode);
    Q_EMIT changed();
    if (wasRunning)
        start();
}

void BuiltInLoop::sendConfig(bool marksChange)
{
    post([&rig = *m_rig, config = m_config, marksChange] {
        DemoGame& game = rig.game;
        game.loop().setSettings(config.settings);
        game.setLoad(config.load);
        game.setDriver(config.driver);
        if (marksChange)
            game.markChange();
        if (config.driver == DriverKind::Timer)
            rig.timer->setSimulatedRefreshRate(config.simulatedRefreshRate);

        // Only while there is jitter, because a listener costs the driver a little of its exactness.
        Driver& driver = rig.driver(config.driver);
        disconnect(rig.jitter);
        if (config.load.jitter > Duration::zero())
            rig.jitter = connect(&driver, &Driver::ticked, &driver, [&game] { game.delayTick(); });
        driver.reschedule();
    });
}

void BuiltInLoop::post(std::function<void()> task)
{
    m_rig->mailbox(m_config.driver).post(std::move(task));
}

void BuiltInLoop::start()
{
    if (std::exchange(m_running, true))
        return;
    m_hasEnded = false;
    m_rig->mailbox(m_config.driver).call([this] { m_rig->driver(m_config.driver).start(); });
    if (!std::exchange(m_hasStarted, true) && m_options.limit.time)
        endAfter(*m_options.limit.time, [this] { endAtLimit(); });
    Q_EMIT changed();
}

void BuiltInLoop::stop()
{
    m_rig->game.loop().stop();
    m_rig->mailbox(m_config.driver).call([this] { m_rig->driver(m_config.driver).release(); });
    m_rig->drain();
    frames().sourceReached(m_rig->game.newestFrame());
    if (std::exchange(m_running, false))
        Q_EMIT changed();
}

void BuiltInLoop::onFrame(const FrameRecord& record)
{
    m_rig->game.publish(record);
    Loop& loop = m_rig->game.loop();
    if (m_options.limit.isReached(record.time, record.frame)) {
        loop.stop();
        m_rig->toOwner.queue([this] { endAtLimit(); });
    } else if (!loop.isRunning()) {
        m_rig->toOwner.queue([this] { onLoopStopped(); });
    }
}

void BuiltInLoop::endAtLimit()
{
    stop();
    // Both the last frame and a timer report the limit.
    if (!std::exchange(m_hasEnded, true))
        Q_EMIT ended();
}

void BuiltInLoop::onLoopStopped()
{
    if (!m_running || m_rig->game.loop().isRunning())
        return;
    stop();
    Q_EMIT problem(tr("The loop was stopped: one frame would have held the window for over 3 s. Bound it "
                      "with max steps or max delta, or use the timer driver."));
}

void BuiltInLoop::resetClock()
{
    post([&driver = m_rig->driver(m_config.driver)] {
        driver.loop().resetClock();
        driver.reschedule();
    });
}

void BuiltInLoop::hitchOnce()
{
    post([&game = m_rig->game] { game.hitchOnce(); });
}

void BuiltInLoop::push(Push click)
{
    post([&game = m_rig->game, click] { game.push(click); });
}

Scene BuiltInLoop::scene() const
{
    // The swap driver paints a frame before it is published, and on this thread.
    return m_config.driver == DriverKind::Swap ? m_rig->game.sceneOnLoopThread() : m_rig->game.scene();
}

QString BuiltInLoop::status() const
{
    if (!m_running)
        return tr("The built-in loop is stopped.");
    if (m_config.driver == DriverKind::Timer) {
        return m_config.simulatedRefreshRate > 0
            ? tr("The built-in loop is running on a QTimer, as though on a %1 Hz display.")
                  .arg(m_config.simulatedRefreshRate)
            : tr("The built-in loop is running on a QTimer, in its own thread.");
    }
    const QString display = m_refreshRate >= 1
        ? tr("The display reports %1 Hz.").arg(m_refreshRate, 0, 'g', 5)
        : tr("The display reports no refresh rate.");
    switch (m_rig->swap.pacing()) {
    case SwapPacing::Waits: return tr("%1 Swaps come no faster than that, and pace the loop.").arg(display);
    case SwapPacing::DoesNotWait:
        return tr("%1 Swaps do not wait for it, so a timer holds the target.").arg(display);
    case SwapPacing::Hidden:
        return tr("The scene's window is not swapping, so a timer keeps the loop going.");
    case SwapPacing::Unknown: break;
    }
    return tr("%1 Measuring whether swaps wait for it.").arg(display);
}

void BuiltInLoop::tune(const SettingOverrides& changes)
{
    LiveConfig config = m_config;
    config.settings = changes.appliedTo(config.settings);
    configure(config);
}

void BuiltInLoop::setPaused(bool paused)
{
    m_paused = paused;
    post([&loop = m_rig->game.loop(), paused] { loop.setPaused(paused); });
    Q_EMIT changed();
}

void BuiltInLoop::singleStep()
{
    post([&loop = m_rig->game.loop()] { loop.singleStep(); });
}

void BuiltInLoop::clear()
{
    if (isRecording()) {
        RecordingSource::clear();
        return;
    }
    const bool wasRunning = m_running;
    stop();
    m_rig.reset();
    RecordingSource::clear();
    buildRig();
    if (wasRunning)
        start();
}

void BuiltInLoop::finish()
{
    stop();
    RecordingSource::finish();
}

void BuiltInLoop::setRefreshRate(double hertz)
{
    m_refreshRate = hertz;
    m_rig->swap.setRefreshRate(hertz);
    Q_EMIT changed();
}

void BuiltInLoop::paint(const std::function<void()>& draw)
{
    if (m_config.driver == DriverKind::Swap)
        m_rig->swap.paint(draw);
    else
        draw();
}

void BuiltInLoop::swapped()
{
    if (m_config.driver == DriverKind::Swap)
        m_rig->swap.swapped();
}

} // namespace stepscope
