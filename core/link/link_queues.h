#pragma once

#include "loop/spsc_queue.h"
#include "wire.h"

#include <stepscope/link.h>

#include <atomic>
#include <map>
#include <mutex>
#include <utility>
#include <variant>

namespace stepscope {

/// What the game's thread and the link's thread share.
struct LinkQueues {
    /// A frame of a loop that is not ours, numbered and timed by the link.
    struct OwnRecord {
        std::int64_t number = 0;
        Duration time{};
        OwnFrame frame;
        LoopSettings settings;
    };

    /// A frame of one of the hook's windows, with the counters that are that window's alone.
    struct WindowRecord {
        struct Counter {
            /// A literal, or null for none.
            const char* name = nullptr;
            double value = 0;
        };

        /// From 1.
        std::size_t window = 0;
        std::int64_t pixels = 0;
        /// The number that its thread's zones have.
        std::optional<std::size_t> thread = std::nullopt;
        std::int64_t number = 0;
        Duration time{};
        Duration delta{};
        TimePoint end{};
        double targetFps = 0;
        std::array<Counter, 11> counters{};
    };

    /// What the hook learns of a frame after its end.
    struct LateRecord {
        std::size_t window = 0;
        /// A literal, or null for a stretch of the GPU's work.
        const char* series = nullptr;
        /// A moment of the frame, or the start of the stretch.
        TimePoint time{};
        Duration length{};
    };

    struct Report {
        /// As the game gave it. The link's thread makes the line, so that the game's need not.
        std::variant<FrameRecord, OwnRecord, WindowRecord> record;
        /// When `sync()` was called. It is read only while zones are wanted.
        std::optional<TimePoint> synced;
        /// The first frame after a request was applied, whose settings are the answer to it.
        bool answers = false;
    };

    explicit LinkQueues(std::size_t mostLateRecords = 0) : lateRecords(mostLateRecords) {}

    // The game's side of the fields below.
    void describe(std::string_view key, std::string_view text);
    void describeZone(std::string_view name, ZoneCategory category);
    /// What the inspector has asked for since the last call. It never waits.
    [[nodiscard]] std::optional<wire::Settings> takeRequest()
    {
        if (!hasRequest.load(std::memory_order_relaxed))
            return std::nullopt;
        const std::unique_lock lock(requestMutex, std::try_to_lock);
        if (!lock.owns_lock())
            return std::nullopt;
        hasRequest = false;
        return std::exchange(request, {});
    }

    /// Over half a minute at 240 FPS, in under 3 MB.
    SpscQueue<Report> reports{8192};
    /// They are sent before the reports that were pushed after them. Only the hook makes room for any.
    SpscQueue<LateRecord> lateRecords;
    std::atomic<std::int64_t> newestFrame = 0;
    std::array<std::atomic<std::int64_t>, wire::mostWindows + 1> newestOfWindow{};
    std::atomic<bool> connected = false;

    std::atomic<bool> hasRequest = false;
    std::mutex requestMutex;
    wire::Settings request;

    std::atomic<bool> hasNewFacts = false;
    std::mutex factsMutex;
    std::map<std::string, std::string> facts;
    std::map<std::string, ZoneCategory> categories;
};

inline void LinkQueues::describe(std::string_view key, std::string_view text)
{
    const std::scoped_lock lock(factsMutex);
    facts[std::string(key)] = text;
    hasNewFacts = true;
}

inline void LinkQueues::describeZone(std::string_view name, ZoneCategory category)
{
    const std::scoped_lock lock(factsMutex);
    categories[std::string(name)] = category;
    hasNewFacts = true;
}

} // namespace stepscope
