#pragma once

#include "loop/spsc_queue.h"
#include "wire.h"

#include <stepscope/link.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <variant>

namespace stepscope {

/// What the game's thread and the link's thread share.
struct LinkMailbox {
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
};

/// The link's thread and its socket.
class LinkConnection {
public:
    /// Throws std::invalid_argument for an address that is malformed or not on this machine.
    LinkConnection(std::string_view address, std::string_view gameName, LinkMailbox& mailbox);
    ~LinkConnection();
    LinkConnection(const LinkConnection&) = delete;
    LinkConnection& operator=(const LinkConnection&) = delete;

private:
    class Session;
    std::unique_ptr<Session> m_session;
};

} // namespace stepscope
