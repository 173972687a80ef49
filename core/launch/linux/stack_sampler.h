#pragma once

#include "frame_deadlines.h"
#include "launch/hook_session.h"

#include <QFile>

#include <thread>

#include <sys/types.h>

namespace stepscope {

/// Samples the stack of a hooked game's presenting thread for as long as one of its frames is late.
class StackSampler {
public:
    /// Makes the file in which the hook slots its frames. Throws Error.
    StackSampler(const std::string& deadlinesPath, HookSession::SampleHandlers handlers);

    /// Only `game` and its descendants are traced, whatever the shared memory says.
    void start(pid_t game);

private:
    void run(const std::stop_token& stop, pid_t game) const;

    HookSession::SampleHandlers m_handlers;
    QFile m_file;
    const hook::FrameDeadlines* m_deadlines = nullptr;
    std::jthread m_thread;
};

} // namespace stepscope
