#include "sandbox.h"

#include <array>
#include <csignal>
#include <stdexcept>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

void enterSandbox(std::string_view kind)
{
    struct sigaction handler{};
    handler.sa_flags = SA_SIGINFO;
    handler.sa_sigaction = [](int, siginfo_t*, void*) { _exit(31); };
    if (kind == "lenient")
        handler.sa_sigaction = [](int, siginfo_t*, void*) {};
    if (kind != "kill")
        sigaction(SIGSYS, &handler, nullptr);
    const unsigned call = kind == "lenient" ? SYS_prctl : SYS_socket;
    std::array<sock_filter, 4> code{
        {{BPF_LD | BPF_W | BPF_ABS, 0, 0, 0},
         {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call},
         {BPF_RET, 0, 0, kind == "kill" ? SECCOMP_RET_KILL_PROCESS : SECCOMP_RET_TRAP},
         {BPF_RET, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{code.size(), code.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
        || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        throw std::runtime_error("there is no seccomp");
}
