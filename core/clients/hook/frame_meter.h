#pragma once

#include "link/connection.h"
#include "loop/cycle_clock.h"
#include "loop/limiter.h"
#include "loop/precise_wait.h"
#include "own_stalls.h"
#include "presenting.h"
#include "time_split.h"
#include "window_list.h"

#include <mutex>

namespace stepscope::hook {

/// One window's frames. The meter's mutex guards all but the wait.
struct MeteredWindow : Surface {
    /// Its newest frame, of which the next keeps the window's number and thread. The number is 0 before the
    /// first.
    LinkQueues::WindowRecord record;
    /// A frame that waited for the cap is sent before the next wait, so that sending it disturbs no interval.
    bool isRecordUnsent = false;
    /// The record's thread gives way once other threads have presented more often than it has.
    std::thread::id recordedThread;
    std::int64_t recordedThreadsLead = 0;
    /// Empty until a frame has begun.
    std::optional<FrameEdge> start;
    Limiter limiter;
    OwnStalls ownStalls;

    std::mutex waitMutex;
    PreciseWait wait;
};

/// A process's frames, for each of its windows: it ends them, caps them and sends them. Any thread may call
/// it, and none is held up while another waits for the cap.
class FrameMeter {
public:
    /// Throws std::exception for a bad address.
    FrameMeter(const GraphicsApi& api, std::string_view address);

    /// Call `endFrame()` after the present, unless the window is null.
    [[nodiscard]] BegunPresent beginPresent(const GraphicsApi& api, std::uint64_t surface, TimePoint now);
    void endFrame(MeteredWindow& window, const GraphicsApi& api, const ThreadTimes& presented);
    void sendLate(const LinkQueues::LateRecord& record);
    void describe(std::string_view key, std::string_view text) { m_queues.describe(key, text); }

    /// Sends what is left. Presents pass untouched from then on.
    void close();
    void abandonAfterFork();

private:
    void takeOver(MeteredWindow& window, MeteredWindow& replaced);
    /// Returns the reading with which the next frame begins.
    ThreadTimes waitForCap(MeteredWindow& window, TimePoint deadline, const ThreadTimes& presented);
    void addFrame(MeteredWindow& window, const FrameEdge& start, const FrameEdge& end,
                  const FrameCounters& counters);
    void send(MeteredWindow& window);

    std::timed_mutex m_mutex;
    std::atomic<bool> m_isOpen = true;
    LinkQueues m_queues{65'536};
    std::optional<LinkConnection> m_connection;
    CycleClock::Moment m_made;
    double m_targetFps = 0;
    bool m_isAnswerDue = false;
    WindowList<MeteredWindow> m_windows;
    std::size_t m_numberedWindows = 0;
};

} // namespace stepscope::hook
