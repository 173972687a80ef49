#include "built_in_loop.h"

#include "demo_game.h"
#include "sources/recording/recording_watch.h"
#include "sources/source_thread.h"

#include <QTimer>

#include <thread>

namespace stepscope {
namespace {

void validate(const LiveConfig& config)
{
    stepscope::validate(config.settings);
    stepscope::validate({.targetFps = config.display.refreshRate.value_or(0)});
    if (config.display.sync)
        std::ignore = config.display.setup();
}

} // namespace

/// One life of the game: its loop, both drivers, and the threads that run it and empty its queue.
struct BuiltInLoop::Runner {
    explicit Runner(LiveCapture& into) : game(into), swap(game.loop())
    {
        worker.invoker().call([this] { timer.emplace(game.loop()); });
        pump = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                constexpr std::size_t flood = 1000;
                std::this_thread::sleep_for(std::chrono::milliseconds(drain() > flood ? 1 : 15));
            }
        });
    }

    ~Runner()
    {
        game.loop().stop();
        worker.invoker().call([this] { timer.reset(); });
    }

    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    std::size_t drain()
    {
        const std::scoped_lock lock(drainMutex);
        return game.drain();
    }

    [[nodiscard]] Driver& driver(DriverKind kind)
    {
        return kind == DriverKind::Timer ? static_cast<Driver&>(*timer) : swap;
    }

    /// To the driver's thread.
    [[nodiscard]] ThreadInvoker& invoker(DriverKind kind)
    {
        return kind == DriverKind::Timer ? worker.invoker() : toOwner;
    }

    DemoGame game;
    SourceThread worker{QStringLiteral("loop")};
    ThreadInvoker toOwner;
    std::optional<TimerDriver> timer; // made and destroyed on the worker
    SwapDriver swap;
    QMetaObject::Connection jitter;
    std::mutex drainMutex;
    std::jthread pump;
};

BuiltInLoop::BuiltInLoop(const LiveConfig& config, const Options& options)
    : m_config(config), m_options(options), m_capture(options.recording)
{
    validate(config);
    watchRecording(*this, [this]() -> const LiveCapture& { return m_capture; });
    buildRunner();
}

BuiltInLoop::~BuiltInLoop()
{
    blockSignals(true);
    stop();
}

void BuiltInLoop::buildRunner()
{
    m_runner = std::make_unique<Runner>(m_capture);
    if (m_options.scripted)
        m_runner->game.enableScript();
    for (const DriverKind kind : {DriverKind::Timer, DriverKind::Swap}) {
        connect(&m_runner->driver(kind), &Driver::frameFinished, this, &BuiltInLoop::onFrame,
                Qt::DirectConnection);
        connect(&m_runner->driver(kind), &Driver::failed, this, &BuiltInLoop::problem);
    }
    connect(&m_runner->swap, &SwapDriver::presentRequested, this, &BuiltInLoop::presentRequested);
    connect(&m_runner->swap, &SwapDriver::pacingChanged, this, &BuiltInLoop::changed);
    m_runner->swap.setRefreshRate(m_refreshRate);
    m_runner->game.loop().setPaused(m_paused);
    sendConfig(false);
}

void BuiltInLoop::configure(const LiveConfig& config)
{
    validate(config);
    if (config == m_config)
        return;
    const bool wasRunning = m_running;
    if (config.driver != m_config.driver)
        stop(); // so that the loop changes threads between frames
    const LiveConfig before = std::exchange(m_config, config);
    sendConfig(config.load != before.load || config.display != before.display
               || config.settings.lowLatency != before.settings.lowLatency
               || config.settings.waitMode != before.settings.waitMode);
    Q_EMIT changed();
    if (wasRunning)
        start();
}

void BuiltInLoop::sendConfig(bool marksChange)
{
    post([&runner = *m_runner, config = m_config, marksChange] {
        DemoGame& game = runner.game;
        game.loop().setSettings(config.settings);
        game.setLoad(config.load);
        game.setDriver(config.driver);
        if (marksChange)
            game.markChange();
        game.setDisplay(config.modelsDisplay() ? std::optional(config.display) : std::nullopt);
        if (config.driver == DriverKind::Timer) {
            runner.timer->setSimulatedRefreshRate(
                config.display.sync ? 0 : config.display.refreshRate.value_or(0));
            runner.timer->holdUntil(game.placeFreeAt());
        }

        // Only while there is jitter, because a listener costs the driver a little of its exactness.
        Driver& driver = runner.driver(config.driver);
        disconnect(runner.jitter);
        if (config.load.jitter > Duration::zero())
            runner.jitter = connect(&driver, &Driver::ticked, &driver, [&game] { game.delayTick(); });
        driver.reschedule();
    });
}

void BuiltInLoop::post(std::function<void()> task)
{
    m_runner->invoker(m_config.driver).post(std::move(task));
}

void BuiltInLoop::start()
{
    if (std::exchange(m_running, true))
        return;
    m_hasEnded = false;
    m_runner->invoker(m_config.driver).call([this] { m_runner->driver(m_config.driver).start(); });
    if (!std::exchange(m_hasStarted, true) && m_options.limit.time)
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(*m_options.limit.time)
                               + RunLimit::grace,
                           Qt::PreciseTimer, this, &BuiltInLoop::endAtLimit);
    Q_EMIT changed();
}

void BuiltInLoop::stop()
{
    m_runner->game.loop().stop();
    m_runner->invoker(m_config.driver).call([this] { m_runner->driver(m_config.driver).release(); });
    m_runner->drain();
    m_capture.edit()->settleAll();
    m_capture.edit()->sourceReached(m_runner->game.newestFrame());
    if (std::exchange(m_running, false))
        Q_EMIT changed();
}

void BuiltInLoop::onFrame(const FrameRecord& record)
{
    m_runner->game.publish(record);
    if (const TimePoint place = m_runner->game.placeFreeAt(); place != TimePoint())
        m_runner->timer->holdUntil(place);
    Loop& loop = m_runner->game.loop();
    if (m_options.limit.isReached(record.time, record.frame)) {
        loop.stop();
        m_runner->toOwner.queue([this] { endAtLimit(); });
    } else if (!loop.isRunning()) {
        m_runner->toOwner.queue([this] { onLoopStopped(); });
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
    if (!m_running || m_runner->game.loop().isRunning())
        return;
    stop();
    Q_EMIT problem(tr("The loop was stopped: one frame would have held the window for over 3 s. Bound it "
                      "with max steps or max delta, or use the timer driver."));
}

void BuiltInLoop::resetClock()
{
    post([&driver = m_runner->driver(m_config.driver)] {
        driver.loop().resetClock();
        driver.reschedule();
    });
}

void BuiltInLoop::hitchOnce()
{
    post([&game = m_runner->game] { game.hitchOnce(); });
}

void BuiltInLoop::push(Push click)
{
    post([&game = m_runner->game, click] { game.push(click); });
}

Scene BuiltInLoop::scene() const
{
    // The swap driver paints a frame before it is published, and on this thread.
    return m_config.driver == DriverKind::Swap ? m_runner->game.sceneOnLoopThread() : m_runner->game.scene();
}

std::vector<Capture> BuiltInLoop::snapshot()
{
    std::vector<Capture> streams;
    streams.push_back(m_capture.snapshot());
    return streams;
}

QString BuiltInLoop::status() const
{
    if (!m_running)
        return tr("The built-in loop is stopped.");
    if (m_config.modelsDisplay())
        return tr("The built-in loop is running on a QTimer, with a modelled GPU and display.");
    if (m_config.driver == DriverKind::Timer) {
        return m_config.display.refreshRate
            ? tr("The built-in loop is running on a QTimer, as though on a %1 Hz display.")
                  .arg(*m_config.display.refreshRate)
            : tr("The built-in loop is running on a QTimer, in its own thread.");
    }
    const QString display = m_refreshRate >= 1
        ? tr("The display reports %1 Hz.").arg(m_refreshRate, 0, 'g', 5)
        : tr("The display reports no refresh rate.");
    switch (m_runner->swap.pacing()) {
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
    post([&loop = m_runner->game.loop(), paused] { loop.setPaused(paused); });
    Q_EMIT changed();
}

void BuiltInLoop::singleStep()
{
    post([&loop = m_runner->game.loop()] { loop.singleStep(); });
}

void BuiltInLoop::clear()
{
    ++m_generation;
    if (isRecording()) {
        m_capture.edit()->clear();
        return;
    }
    const bool wasRunning = m_running;
    stop();
    m_runner.reset();
    m_capture.edit()->clear();
    buildRunner();
    if (wasRunning)
        start();
}

void BuiltInLoop::finish()
{
    stop();
    m_capture.finishRecording();
}

void BuiltInLoop::setRefreshRate(double hertz)
{
    m_refreshRate = hertz;
    m_runner->swap.setRefreshRate(hertz);
    Q_EMIT changed();
}

void BuiltInLoop::paint(const std::function<void()>& draw)
{
    if (m_config.driver == DriverKind::Swap)
        m_runner->swap.paint(draw);
    else
        draw();
}

void BuiltInLoop::swapped()
{
    if (m_config.driver == DriverKind::Swap)
        m_runner->swap.swapped();
}

} // namespace stepscope
