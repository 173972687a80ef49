#pragma once

#include <stepscope/frame.h>
#include <stepscope/settings.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace stepscope {

/// Override the phases that you need. Each phase finishes for every enabled behaviour, in the order
/// of adding, before the next phase begins.
class Behaviour {
public:
    virtual ~Behaviour() = default;

    virtual void fixedUpdate(const FrameTime& /*time*/) {}
    virtual void update(const FrameTime& /*time*/) {}
    virtual void lateUpdate(const FrameTime& /*time*/) {}
    virtual void render(const FrameTime& /*time*/) {}
};

/// Names one added behaviour or lambda. A loop never gives the same id twice.
enum class BehaviourId : std::uint64_t {};

/// Schedules FixedUpdate, Update, LateUpdate and rendering from the times that you pass in.
///
///     loop.start();
///     while (loop.isRunning())
///         loop.frame(loop.wait());
///
/// Threads: a loop belongs to one thread. Only `stop()` and `isRunning()` may be called from others.
///
/// Callbacks may call anything here except `frame()`, `tick()` and the destructor.
///
/// A callback that throws ends its frame: the exception leaves `frame()`, the remaining callbacks
/// are skipped and there is no record. The loop is still running and usable. Steps that had not
/// begun are lost, and the next frame's delta counts from the start of the failed one.
class Loop {
public:
    using Callback = std::function<void(const FrameTime&)>;

    Loop();
    /// Throws std::invalid_argument if a setting is out of range.
    explicit Loop(const LoopSettings& settings);
    ~Loop();
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    /// The loop borrows `behaviour`: remove it before you destroy it. One that is added during a
    /// frame first runs in the next.
    BehaviourId add(Behaviour& behaviour);
    /// The loop owns these callbacks. They are ordered among the behaviours.
    BehaviourId onFixedUpdate(Callback callback);
    BehaviourId onUpdate(Callback callback);
    BehaviourId onLateUpdate(Callback callback);
    BehaviourId onRender(Callback callback);
    /// These two act at once, even within a phase. An unknown id is ignored.
    void remove(BehaviourId id);
    void setEnabled(BehaviourId id, bool enabled);
    /// True if it has callbacks, but no behaviour and none for FixedUpdate.
    [[nodiscard]] bool lacksFixedUpdate() const;

    [[nodiscard]] const LoopSettings& settings() const;
    /// Takes effect at the next frame, whose deadline moves at once. A new `fixedTime` keeps alpha,
    /// so it causes no burst. Throws std::invalid_argument, and changes nothing, if a setting is out
    /// of range.
    void setSettings(const LoopSettings& settings);

    /// The next delta counts from `now`. Frame numbers and the remainder carry on from an earlier
    /// run. Does nothing if the loop is running.
    void start(TimePoint now = Clock::now());
    /// No further callback begins, and a `wait()` ends. From another thread, it returns once the
    /// current callback has.
    void stop();
    [[nodiscard]] bool isRunning() const;

    /// While paused, frames go on with a zero `delta` and no step runs. From the next frame.
    void setPaused(bool paused);
    [[nodiscard]] bool isPaused() const;
    /// While paused, makes one coming frame run exactly one FixedUpdate. Otherwise does nothing.
    void singleStep();
    /// Call after loading: the time up to `now` is in no delta, and the remainder is zeroed.
    void resetClock(TimePoint now = Clock::now());

    /// Tells `lowLatency` when a frame was finished or shown. Call it once for each frame, in order, as
    /// soon as you know. A report that is over 15 frames late, or has an impossible time, is ignored.
    void presented(const Presentation& report);

    /// When the next frame should begin. It is in the past when nothing holds that frame back.
    [[nodiscard]] TimePoint deadline() const;
    /// Waits until `deadline()` or a stop, and returns the time.
    [[nodiscard]] TimePoint wait();
    /// Runs one frame that began at `now`, whatever the deadline, and allocates nothing. A stopped
    /// loop runs nothing and returns an empty record.
    FrameRecord frame(TimePoint now);
    /// For loops that a display paces: call it after every swap. It runs a frame on those ticks
    /// that the target FPS allows.
    std::optional<FrameRecord> tick(TimePoint now);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace stepscope
