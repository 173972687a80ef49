#pragma once

#include "loop/spsc_queue.h"
#include "wire.h"

#include <stepscope/link.h>

#include <atomic>
#include <map>
#include <mutex>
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

    struct Report {
        /// As the game gave it. The link's thread makes the line, so that the game's need not.
        std::variant<FrameRecord, OwnRecord> record;
        /// When `sync()` was called. It is read only while zones are wanted.
        std::optional<TimePoint> synced;
        /// The first frame after a request was applied, whose settings are the answer to it.
        bool answers = false;
    };

    /// Over half a minute at 240 FPS, in under 3 MB.
    SpscQueue<Report> reports{8192};
    std::atomic<std::int64_t> newestFrame = 0;
    std::atomic<bool> connected = false;

    std::atomic<bool> hasRequest = false;
    std::mutex requestMutex;
    wire::Settings request;

    std::atomic<bool> hasNewFacts = false;
    std::mutex factsMutex;
    std::map<std::string, std::string> facts;
    std::map<std::string, ZoneCategory> categories;
};

} // namespace stepscope
