#pragma once

#include "gpu_timeline.h"

#include <array>
#include <memory>

namespace stepscope::hook {

enum class WindowSystem : std::uint8_t { Glx, Egl };

/// One of the game's OpenGL contexts. Once it has presented, its commands are put between timestamp queries.
/// Only the thread on which it is current calls it.
class GlContext {
public:
    /// Lives around a call that waits for a threaded driver, and that the game did not ask for.
    class OwnWait {
    public:
        explicit OwnWait(const GlContext* context) : m_counts(context != nullptr && !context->m_isSoftware) {}
        ~OwnWait();
        OwnWait(const OwnWait&) = delete;
        OwnWait& operator=(const OwnWait&) = delete;

    private:
        /// A software renderer's present would wait as long.
        bool m_counts;
        TimePoint m_began = Clock::now();
    };

    /// A handle may have belonged to a context that was destroyed.
    static void created(void* handle, WindowSystem system);
    /// Null for a context that was not seen being created.
    [[nodiscard]] static GlContext* of(void* handle);

    GlContext(void* handle, WindowSystem system);
    ~GlContext();
    GlContext(const GlContext&) = delete;
    GlContext& operator=(const GlContext&) = delete;

    /// Before each command that gives the GPU work.
    void beginWork()
    {
        if (!m_work) [[unlikely]]
            open();
    }
    /// Before a call that flushes.
    void endWork();
    /// Before a call that nearly always flushes.
    void endWorkAndFlush() { closeAndFlush(std::nullopt); }
    /// After a call that waited for the GPU from this moment on, and so had flushed.
    void endWorkAfterWait(TimePoint waitBegan) { closeAndFlush(waitBegan); }
    /// A software renderer may flush and wait within a draw, and flushes when the framebuffer changes.
    void afterSlowDraw(TimePoint drawBegan);
    void beforeFramebufferChange();

    void beforePresent(const std::optional<FrameMark>& frame);
    /// For good, because timestamps are of no use without readings of the clock, which wait for the driver.
    void stopTiming();

    /// A driver with a thread of its own has run every earlier command when this returns.
    void waitForDriverThread();
    /// A wait for that thread could then double the frame.
    [[nodiscard]] bool mayDriverBeBehind() const { return m_mayDriverBeBehind; }

    /// Between glBegin and glEnd, no call of ours is allowed, and a display list would record them.
    bool isInPrimitive = false;
    bool isInList = false;
    unsigned program = 0;
    bool mayHaveQueryBuffer = false;

private:
    struct Driver;
    struct Timed {
        GpuTimeline::Work work;
        std::array<unsigned, 2> queries{};
    };

    [[nodiscard]] bool isUsable();
    void startTiming();
    void open();
    bool close(std::optional<TimePoint> handedOver);
    void closeAndFlush(std::optional<TimePoint> handedOver);
    void readClock(TimePoint presentBegan);
    void collect(TimePoint closedBy);

    void* m_handle;
    WindowSystem m_system;
    std::unique_ptr<Driver> m_driver;
    bool m_hasPresented = false;
    /// Empty until it presents, for a driver without timestamps, and once it has stopped timing.
    std::optional<GpuTimeline> m_timeline;
    bool m_isSoftware = false;
    bool m_mayDriverBeBehind = false;
    std::vector<unsigned> m_freeQueries;
    std::optional<Timed> m_work;
    std::deque<Timed> m_awaited;
    Duration m_runningAtOpen{};
    int m_piecesInFrame = 0;
    std::uint64_t m_untimedWorkSeen = 0;
    TimePoint m_collected;
    /// When the last two began, the earlier first.
    std::array<TimePoint, 2> m_presents{};
};

[[gnu::tls_model("initial-exec")]] inline constinit thread_local GlContext* currentContext = nullptr;

} // namespace stepscope::hook
