#include "processes.h"

#include "windows_api.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include <tlhelp32.h>

namespace stepscope::platform {
namespace {

constexpr std::array<std::pair<DWORD, const char*>, 16> crashes{
    {{0x80000003, "breakpoint"},
     {0xC0000005, "access violation"},
     {0xC000001D, "illegal instruction"},
     {0xC000007B, "a DLL is for another processor, or is damaged"},
     {0xC000008E, "floating-point division by zero"},
     {0xC0000094, "integer division by zero"},
     {0xC00000FD, "stack overflow"},
     {0xC0000135, "a DLL was not found"},
     {0xC0000139, "a DLL lacks a function"},
     {0xC000013A, "Ctrl-C or a closed console"},
     {0xC0000142, "a DLL failed to start"},
     {0xC0000374, "heap corruption"},
     {0xC0000409, "abort, or a stack buffer overrun"},
     {0xC0000420, "failed assertion"},
     {0xE0434352, "unhandled .NET exception"},
     {0xE06D7363, "unhandled C++ exception"}}};

std::shared_ptr<void> shared(HANDLE handle)
{
    return Handle(handle);
}

void resumeThreadsOf(ProcessId process)
{
    const Handle snapshot(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
    THREADENTRY32 thread{};
    thread.dwSize = sizeof thread;
    for (BOOL found = Thread32First(snapshot.get(), &thread); found != FALSE;
         found = Thread32Next(snapshot.get(), &thread)) {
        if (thread.th32OwnerProcessID == process)
            ResumeThread(Handle(OpenThread(THREAD_SUSPEND_RESUME, FALSE, thread.th32ThreadID)).get());
    }
}

std::vector<ProcessId> processesIn(HANDLE job)
{
    struct {
        JOBOBJECT_BASIC_PROCESS_ID_LIST head;
        std::array<ULONG_PTR, 4095> rest;
    } list{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    const ULONG_PTR* first = list.head.ProcessIdList;
    return {first, first + list.head.NumberOfProcessIdsInList};
}

std::vector<HWND> visibleWindows()
{
    std::vector<HWND> windows;
    const auto add = [](HWND window, LPARAM list) -> BOOL {
        auto* found = reinterpret_cast<std::vector<HWND>*>(list); // NOLINT(performance-no-int-to-ptr)
        if (IsWindowVisible(window) != FALSE)
            found->push_back(window);
        return TRUE;
    };
    EnumWindows(add, reinterpret_cast<LPARAM>(&windows));
    return windows;
}

} // namespace

std::optional<std::string> describeCrash(int exitCode, bool wasKilled)
{
    const auto code = static_cast<DWORD>(exitCode);
    const auto known = std::ranges::find(crashes, code, &std::pair<DWORD, const char*>::first);
    if (known == crashes.end() && !wasKilled)
        return std::nullopt;
    std::array<char, 32> number{};
    std::snprintf(number.data(), number.size(), "code 0x%08X", static_cast<unsigned>(code));
    return number.data() + (known == crashes.end() ? "" : std::string(", ") + known->second);
}

ProcessWatch::ProcessWatch(ProcessId id) noexcept
    : m_id(id),
      m_handle(shared(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(id))))
{}

bool ProcessWatch::mayBeRunning() const
{
    if (m_handle)
        return !exitCode();
    // One that we may not open is refused in another way than one that is not there.
    const Handle again(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(m_id)));
    return again || GetLastError() != ERROR_INVALID_PARAMETER;
}

std::optional<std::string> ProcessWatch::programPath() const
{
    std::wstring path(longestPath, L'\0');
    DWORD length = longestPath;
    if (QueryFullProcessImageNameW(m_handle.get(), 0, path.data(), &length) == FALSE)
        return std::nullopt;
    return narrowed({path.data(), length});
}

std::optional<int> ProcessWatch::exitCode() const
{
    DWORD code = 0;
    if (GetExitCodeProcess(m_handle.get(), &code) == FALSE || code == STILL_ACTIVE)
        return std::nullopt;
    return static_cast<int>(code);
}

ProcessTree::ProcessTree(Role role) noexcept : m_role(role), m_job(shared(CreateJobObjectW(nullptr, nullptr)))
{
    // Without the first, a game's request to start a program outside its job would fail.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        role == Role::Game ? JOB_OBJECT_LIMIT_BREAKAWAY_OK : JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

std::uint32_t ProcessTree::creationFlags() const
{
    return CREATE_SUSPENDED | (m_role == Role::Helper ? CREATE_NO_WINDOW : 0);
}

void ProcessTree::adopt(ProcessId program)
{
    m_program = program;
    const Handle process(
        OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(program)));
    AssignProcessToJobObject(m_job.get(), process.get());
    resumeThreadsOf(program);
}

std::vector<ProcessId> ProcessTree::descendants() const
{
    std::vector<ProcessId> processes = processesIn(m_job.get());
    std::erase(processes, m_program);
    return processes;
}

bool ProcessTree::askToQuit() const
{
    const std::vector<ProcessId> processes = processesIn(m_job.get());
    bool hasAsked = false;
    for (HWND window : visibleWindows()) {
        DWORD owner = 0;
        GetWindowThreadProcessId(window, &owner);
        if (std::ranges::count(processes, owner) > 0)
            hasAsked = PostMessageW(window, WM_CLOSE, 0, 0) != FALSE || hasAsked;
    }
    return hasAsked;
}

void ProcessTree::kill() const
{
    TerminateJobObject(m_job.get(), 1);
}

} // namespace stepscope::platform
