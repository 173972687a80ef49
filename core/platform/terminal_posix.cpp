#include "terminal.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <unistd.h>

namespace stepscope::platform {
namespace {

std::atomic<void (*)()> noteInterruption = nullptr;
std::atomic<int> interruptions = 0;

void onSignal(int signal)
{
    noteInterruption.load()();
    // `timeout` and some shells send one signal twice, so only a third is taken for impatience.
    std::signal(signal, ++interruptions < 2 ? onSignal : SIG_DFL);
}

} // namespace

std::vector<std::string> ownArguments(int argc, char** argv)
{
    return {argv + std::min(argc, 1), argv + argc};
}

std::vector<std::string> wordsThatRun(const std::string& command)
{
    return {"/bin/sh", "-c", "exec env " + command};
}

Terminal::Terminal()
{
    // A handler, unlike SIG_IGN, is not inherited by a game that we start.
    for (const int signal : {SIGPIPE, SIGXFSZ})
        std::signal(signal, [](int) {});
}

Terminal::~Terminal() = default;

bool canPrint()
{
    return true;
}

void showInBox(const std::string& /*message*/) {}

void watchInterruptions(void (*note)())
{
    noteInterruption = note;
    std::signal(SIGINT, onSignal);
    std::signal(SIGTERM, onSignal);
    if (std::signal(SIGHUP, onSignal) == SIG_IGN) // as under nohup
        std::signal(SIGHUP, SIG_IGN);
}

OutputDiversion::OutputDiversion() : m_savedOutput(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0))
{
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

OutputDiversion::~OutputDiversion()
{
    dup2(m_savedOutput, STDOUT_FILENO);
    close(m_savedOutput);
}

bool hasDisplay()
{
#ifdef __APPLE__
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) {
                                   const char* value = std::getenv(name);
                                   return value != nullptr && *value != '\0';
                               });
#endif
}

} // namespace stepscope::platform
