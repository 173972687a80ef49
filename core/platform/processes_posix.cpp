#include "processes.h"

#include <cerrno>
#include <csignal>
#include <cstring>

#include <sys/types.h>

namespace stepscope::platform {

std::optional<std::string> describeCrash(int exitCode, bool wasKilled)
{
    if (!wasKilled)
        return std::nullopt;
    return "signal " + std::to_string(exitCode) + ", " + strsignal(exitCode);
}

ProcessWatch::ProcessWatch(ProcessId id) noexcept : m_id(id) {}

bool ProcessWatch::mayBeRunning() const
{
    return ::kill(static_cast<pid_t>(m_id), 0) == 0 || errno != ESRCH;
}

std::optional<std::string> ProcessWatch::programPath() const
{
    return std::nullopt;
}

std::optional<int> ProcessWatch::exitCode() const
{
    return std::nullopt;
}

ProcessTree::ProcessTree(Role role) noexcept : m_role(role) {}

std::uint32_t ProcessTree::creationFlags() const
{
    return 0;
}

void ProcessTree::adopt(ProcessId program)
{
    m_program = program;
}

std::vector<ProcessId> ProcessTree::descendants() const
{
    return {};
}

bool ProcessTree::askToQuit() const
{
    return m_program > 0 && ::kill(static_cast<pid_t>(m_program), SIGTERM) == 0;
}

void ProcessTree::kill() const
{
    if (m_program > 0)
        ::kill(static_cast<pid_t>(m_program), SIGKILL);
}

} // namespace stepscope::platform
