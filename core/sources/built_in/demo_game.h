#pragma once

#include "live_config.h"
#include "loop/spsc_queue.h"
#include "scene/verify.h"
#include "sources/recording/live_capture.h"

#include <stepscope/loop.h>

#include <mutex>
#include <random>

namespace stepscope {

/// The built-in scene and the synthetic load on a loop, and the queue that their frames leave by.
/// It belongs to the loop's thread, but for `scene()`, `drain()` and `newestFrame()`.
class DemoGame final : private Behaviour {
public:
    explicit DemoGame(LiveCapture& capture);

    [[nodiscard]] Loop& loop() { return m_loop; }
    [[nodiscard]] const Scene& sceneOnLoopThread() const { return m_scene; }
    void setLoad(const SyntheticLoad& load);
    void setDriver(DriverKind driver) { m_driver = driver; }
    /// Empty for no model.
    void setDisplay(const std::optional<DisplayOptions>& display);
    /// When the modelled queue takes the next frame. Zero without a model.
    [[nodiscard]] TimePoint placeFreeAt() const { return m_display ? m_display->placeFreeAt() : TimePoint(); }
    /// Pushes the bodies now and then from a seeded script, for a run with nobody to click.
    void enableScript() { m_script.emplace(); }
    void push(Push click);
    void hitchOnce();
    /// Marks the next frame, for a change that has no column of its own.
    void markChange() { m_tags.add(FrameTag::Change); }

    /// Call on each of the driver's ticks, to add the jitter.
    void delayTick();
    /// Call with each finished frame. It never waits.
    void publish(const FrameRecord& record);

    [[nodiscard]] Scene scene() const;
    /// Moves the published frames and their zones into the capture, and returns how many frames there were.
    /// One thread at a time.
    std::size_t drain();
    [[nodiscard]] std::int64_t newestFrame() const { return m_newestFrame; }

private:
    struct Published {
        FrameRecord record;
        DriverKind driver = DriverKind::Timer;
        EnumSet<FrameTag> tags;
        std::optional<StampedPush> input;
        std::uint64_t hash = 0;
        /// Of the frame before, whose work is in this one's delta.
        std::optional<Passage> passage;
        DisplaySetup display;
    };

    /// In the order of their names.
    enum class Part : std::uint8_t { FixedUpdate, Physics, Update, Animation, Load, Hitch };
    struct TimedPart {
        Part part = Part::Update;
        TimePoint begin;
        Duration length{};
    };

    /// Runs `task` as a zone. Not through <stepscope/zone.h>, whose zones are the whole program's.
    template <typename Task>
    void timed(Part part, Task task);
    void fixedUpdate(const FrameTime& time) override;
    void update(const FrameTime& time) override;
    void work(Part part, Duration length);
    void spin(Duration length);
    /// Returns the frame before.
    std::optional<Passage> present(const FrameRecord& record);

    Loop m_loop;
    Scene m_scene;
    std::uint64_t m_hash = m_scene.hash();
    Recorder<Push> m_recorder;
    std::optional<std::minstd_rand> m_script;
    DriverKind m_driver = DriverKind::Timer;
    EnumSet<FrameTag> m_tags;

    SyntheticLoad m_load;
    std::minstd_rand m_jitterRandom; // the same every run, on purpose
    Duration m_sinceHitch{};
    bool m_hitchWanted = false;
    Duration m_workInFrame{};
    std::optional<DisplayModel> m_display;
    Duration m_gpuLoad{};

    SpscQueue<Published> m_queue;
    std::atomic<std::int64_t> m_newestFrame = 0;
    SpscQueue<TimedPart> m_parts;
    std::atomic<std::int64_t> m_lostParts = 0;
    LiveCapture& m_capture;
    std::vector<ZoneNameId> m_partNames;
    mutable std::mutex m_sceneMutex;
    Scene m_publishedScene;
};

} // namespace stepscope
