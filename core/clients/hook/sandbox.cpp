#include "sandbox.h"

#include <array>
#include <csetjmp>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace stepscope::hook {
namespace {

/// It allocates nothing, because a trap may jump out of it.
long countFilters()
{
    std::array<char, 8192> status{};
    const long file = syscall(SYS_openat, AT_FDCWD, "/proc/thread-self/status", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return -1;
    syscall(SYS_read, file, status.data(), status.size() - 1);
    syscall(SYS_close, file);
    const char* line = std::strstr(status.data(), "Seccomp_filters:");
    return line != nullptr ? std::strtol(std::strchr(line, ':') + 1, nullptr, 10) : 0;
}

const long filtersAtStart = countFilters();

struct sigaction gamesHandler;
[[gnu::tls_model("initial-exec")]] constinit thread_local sigjmp_buf* trial = nullptr;

void onTrap(int signal, siginfo_t* about, void* context)
{
    if (trial != nullptr)
        siglongjmp(*trial, 1);
    if ((gamesHandler.sa_flags & SA_SIGINFO) != 0)
        gamesHandler.sa_sigaction(signal, about, context);
}

bool tryCalls()
{
    sigjmp_buf trapped;
    if (sigsetjmp(trapped, 1) != 0)
        return false;
    trial = &trapped;
    if (countFilters() == filtersAtStart)
        return true;
    // A filter that does not trap may kill, and so cannot be tried.
    if ((gamesHandler.sa_flags & SA_SIGINFO) == 0)
        return false;
    for (const long call : {SYS_socket, SYS_connect, SYS_getpeername, SYS_getsockname, SYS_getsockopt,
                            SYS_setsockopt, SYS_sendto, SYS_recvfrom, SYS_epoll_create1, SYS_epoll_ctl,
                            SYS_timerfd_create, SYS_eventfd2, SYS_getrusage, SYS_getdents64})
        syscall(call, -2, -1, -1, -1, -1, -1); // each fails for its arguments, if it gets that far
    return true;
}

} // namespace

bool isInStrictSandbox()
{
    struct sigaction ours{};
    ours.sa_sigaction = onTrap;
    ours.sa_flags = SA_SIGINFO | SA_NODEFER;
    sigaction(SIGSYS, nullptr, &gamesHandler);
    sigaction(SIGSYS, &ours, nullptr);
    const bool areAllowed = tryCalls();
    trial = nullptr;
    sigaction(SIGSYS, &gamesHandler, nullptr);
    return !areAllowed;
}

} // namespace stepscope::hook
