#pragma once

#include "link_queues.h"

#include <memory>

namespace stepscope {

/// The link's thread and its socket.
class LinkConnection {
public:
    /// Throws std::invalid_argument for an address that is malformed or not on this machine.
    LinkConnection(std::string_view address, const LinkOptions& options, LinkQueues& queues);
    ~LinkConnection();
    LinkConnection(const LinkConnection&) = delete;
    LinkConnection& operator=(const LinkConnection&) = delete;

    /// For a forked child, which has a copy of the socket but not the thread. Do not destroy it afterwards.
    void closeInChild();

private:
    class Session;
    std::unique_ptr<Session> m_session;
};

} // namespace stepscope
