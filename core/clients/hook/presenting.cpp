#include "presenting.h"

#include "frame_meter.h"
#include "gpu_timeline.h"
#include "link/wire.h"
#include "sandbox.h"
#include "wayland.h"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include <netinet/in.h>
#include <pthread.h>

namespace stepscope::hook {
namespace {

/// Made at a process's first present, so that launchers and tools carry no thread and no socket. It is never
/// destroyed, because other threads may present while the process exits.
std::atomic<FrameMeter*> processMeter = nullptr;
std::atomic<bool> hasTriedToStart = false;

/// Whether the game is connected to the inspector already, by a link of its own.
bool hasOwnLink(std::string_view address)
{
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", unreadable)) {
        sockaddr_in peer{};
        socklen_t size = sizeof(peer);
        if (getpeername(std::stoi(entry.path().filename()), reinterpret_cast<sockaddr*>(&peer), &size) == 0
            && peer.sin_family == AF_INET && ntohl(peer.sin_addr.s_addr) == INADDR_LOOPBACK
            && address.starts_with("127.0.0.1:" + std::to_string(ntohs(peer.sin_port)) + "/"))
            return true;
    }
    return false;
}

/// Threads that start meanwhile inherit the mask, and so never take a signal that is meant for the game.
class SignalsBlocked {
public:
    SignalsBlocked()
    {
        sigset_t all;
        sigfillset(&all);
        // These are a thread's own doing, and kill the process if it has blocked them. A sandbox handles the
        // system calls that it traps in SIGSYS.
        for (const int own : {SIGSYS, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP})
            sigdelset(&all, own);
        pthread_sigmask(SIG_SETMASK, &all, &m_before);
    }
    ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &m_before, nullptr); }
    SignalsBlocked(const SignalsBlocked&) = delete;
    SignalsBlocked& operator=(const SignalsBlocked&) = delete;

private:
    sigset_t m_before{};
};

/// Keeps our own system calls from changing the game's errno, or from being where its thread is cancelled.
class ThreadStateGuard {
public:
    ThreadStateGuard() { pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &m_cancelState); }
    ~ThreadStateGuard()
    {
        pthread_setcancelstate(m_cancelState, nullptr);
        errno = m_error;
    }
    ThreadStateGuard(const ThreadStateGuard&) = delete;
    ThreadStateGuard& operator=(const ThreadStateGuard&) = delete;

private:
    int m_error = errno;
    int m_cancelState = 0;
};

void closeAtExit()
{
    if (FrameMeter* meter = processMeter.exchange(nullptr))
        meter->close();
}

void startAfreshInChild()
{
    if (FrameMeter* parents = processMeter.exchange(nullptr))
        parents->abandonAfterFork();
    forgetThreadAfterFork();
    hasTriedToStart = false;
}

void startMeter(const GraphicsApi& api) noexcept
try {
    const char* address = std::getenv(wire::addressVariable);
    const SignalsBlocked blocked;
    if (address == nullptr || isInStrictSandbox() || hasOwnLink(address))
        return;
    processMeter = new FrameMeter(api, address);
    [[maybe_unused]] static const bool isRegistered =
        std::atexit(closeAtExit) == 0 && pthread_atfork(nullptr, nullptr, startAfreshInChild) == 0;
} catch (const std::exception&) {
    processMeter = nullptr; // the game runs on, unmeasured
}

} // namespace

Presenting::Presenting(const GraphicsApi& api, std::uint64_t surface) noexcept : m_api(api)
{
    if (threadWork.isInCall)
        return;
    const ThreadStateGuard guard;
    if (!hasTriedToStart && !hasTriedToStart.exchange(true))
        startMeter(api);
    FrameMeter* meter = processMeter;
    if (meter == nullptr)
        return;
    m_call.emplace();
    m_began = readThreadTimes();
    threadWork.waitCycles += std::exchange(compositorWait, {}).cycles;
    try {
        m_begun = meter->beginPresent(api, surface, TimePoint(m_began.wall));
        followDisplay(surface, m_begun.frame);
    } catch (const std::exception&) {
        m_begun.window.reset(); // with no memory or descriptor left for a new window, it goes unmeasured
    }
}

Presenting::~Presenting()
{
    FrameMeter* meter = processMeter;
    if (!m_call || meter == nullptr)
        return;
    const ThreadStateGuard guard;
    const ThreadTimes presented = readThreadTimes();
    threadWork.presenting = threadWork.presenting + (presented - m_began);
    if (m_begun.window)
        meter->endFrame(*m_begun.window, m_api, presented);
}

void reportValue(const FrameMark& frame, const char* series, Duration value)
{
    if (FrameMeter* meter = processMeter)
        meter->sendLate({.window = frame.window, .series = series, .time = frame.presented, .length = value});
}

void reportGpuTimes(GpuTimeline& timeline, TimePoint now)
{
    FrameMeter* meter = processMeter;
    if (meter == nullptr)
        return;
    for (const GpuTimeline::Frame& frame : timeline.takeFrames(now)) {
        reportValue(frame.mark, "gpu_busy_ms", frame.busy);
        for (const Stretch& stretch : frame.stretches)
            meter->sendLate({.time = stretch.begin, .length = stretch.end - stretch.begin});
    }
    if (const auto why = timeline.takeProblem())
        reportNoGpuTime(*why);
}

void reportNoGpuTime(NoGpuTime why)
{
    if (FrameMeter* meter = processMeter)
        meter->describe("gpu_time", reasonFor(why));
}

} // namespace stepscope::hook
