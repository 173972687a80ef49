#pragma once

#include <stepscope/loop.h>

#include <QObject>

#include <cstdint>
#include <memory>

namespace stepscope {

/// Runs a loop from Qt's event loop, on this object's thread.
///
/// A driver borrows its loop, which must outlive it and belongs to the driver's thread while it is
/// driven. `Loop::stop()` ends the run from any thread. Qt cannot carry exceptions, so a callback
/// that throws stops the loop, and `failed()` reports it.
class Driver : public QObject {
    Q_OBJECT

public:
    /// Starts the loop if it is stopped, and drives it.
    virtual void start() = 0;
    /// Lets go of the loop and leaves it running, so that another driver can take it over.
    virtual void release() = 0;
    /// Call after changing the target FPS from outside a callback, so that it acts at once.
    virtual void reschedule() = 0;
    /// Stops the loop and lets go of it.
    void stop();

    [[nodiscard]] Loop& loop() const { return m_loop; }

Q_SIGNALS:
    /// The wait is over, and the driver is about to read the time that it gives the loop. The limiter
    /// may still skip this tick of a display. Time spent in a direct connection delays the frame.
    void ticked();
    /// A direct connection runs between frames and should be quick.
    void frameFinished(const stepscope::FrameRecord& record);
    void failed(const QString& reason);

private:
    friend class TimerDriver;
    friend class SwapDriver;

    Driver(Loop& loop, QObject* parent);

    [[nodiscard]] bool isTickHeard() const;
    /// Emits `ticked()`, and returns the time after it.
    [[nodiscard]] TimePoint announceTick(TimePoint now);
    /// Runs `action`, and turns an exception into a stop and `failed()`.
    void guarded(const std::function<void()>& action);

    Loop& m_loop;
};

/// Paces frames with a precise QTimer, then a short sleep and a shorter spin. That
/// blocks its thread for up to 7 ms a frame, so give it a worker.
class TimerDriver final : public Driver {
    Q_OBJECT

public:
    explicit TimerDriver(Loop& loop, QObject* parent = nullptr);
    ~TimerDriver() override;

    void start() override;
    void release() override;
    void reschedule() override;

    /// Acts as a display of this rate would: frames begin only on its ticks. 0, the default, turns
    /// that off. The range is that of the target FPS; outside it, throws std::invalid_argument.
    void setSimulatedRefreshRate(double hertz);
    /// No frame begins before this, as when the queue of frames is full. Messages get through meanwhile.
    void holdUntil(TimePoint time);

private:
    void runDueFrames();
    std::optional<FrameRecord> waitAndRun();

    struct State;
    std::unique_ptr<State> m_state;
};

enum class SwapPacing : std::uint8_t {
    /// Too few swaps have been seen.
    Unknown,
    /// Swaps come no faster than the display refreshes, and they pace the loop.
    Waits,
    /// Swaps return at once, so a timer holds the target.
    DoesNotWait,
    /// The window is not swapping, so a timer keeps the loop going.
    Hidden,
};

/// Paces frames by a QOpenGLWidget's swaps. It lives on the GUI thread:
///
///     connect(&driver, &SwapDriver::presentRequested, widget, qOverload<>(&QWidget::update));
///     connect(widget, &QOpenGLWidget::frameSwapped, &driver, &SwapDriver::swapped);
///
/// and the widget's `paintGL()` draws inside `driver.paint()`. While swaps wait for the display, it
/// reports them to `Loop::presented()`.
class SwapDriver final : public Driver {
    Q_OBJECT

public:
    explicit SwapDriver(Loop& loop, QObject* parent = nullptr);
    ~SwapDriver() override;

    void start() override;
    void release() override;
    void reschedule() override;

    /// The display's rate, from QScreen. Until it is set, 60 Hz is assumed.
    void setRefreshRate(double hertz);
    /// Runs `draw`, and adds its time to the frame's render cost. Other widgets' repaints emit
    /// `frameSwapped` too, so only a swap that follows this counts.
    void paint(const std::function<void()>& draw);
    void swapped();

    [[nodiscard]] SwapPacing pacing() const;

Q_SIGNALS:
    void presentRequested();
    void pacingChanged(stepscope::SwapPacing pacing);

private:
    void act(const std::function<void()>& event);

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace stepscope
