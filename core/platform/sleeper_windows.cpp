#include "sleeper.h"

#include "windows_api.h"

#include <array>
#include <system_error>

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 0x00000002
#endif

namespace stepscope {
namespace {

using platform::Handle;

Handle owned(HANDLE handle)
{
    if (handle == nullptr)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                                "cannot create a timer");
    return Handle(handle);
}

HANDLE createTimer()
{
    HANDLE precise =
        CreateWaitableTimerExW(nullptr, nullptr, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    // Windows before 10 version 1803 refuses the flag.
    return precise != nullptr ? precise : CreateWaitableTimerExW(nullptr, nullptr, 0, TIMER_ALL_ACCESS);
}

} // namespace

struct Sleeper::Handles {
    Handle timer = owned(createTimer());
    Handle woken = owned(CreateEventW(nullptr, FALSE, FALSE, nullptr));
};

Sleeper::Sleeper() : m_handles(std::make_unique<Handles>()) {}

Sleeper::~Sleeper() = default;

void Sleeper::sleepUntil(TimePoint wakeTime)
{
    using TimerTicks = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
    LARGE_INTEGER due; // negative means relative
    due.QuadPart = -std::chrono::ceil<TimerTicks>(wakeTime - Clock::now()).count();
    if (due.QuadPart >= 0
        || SetWaitableTimer(m_handles->timer.get(), &due, 0, nullptr, nullptr, FALSE) == FALSE)
        return;
    const std::array handles{m_handles->timer.get(), m_handles->woken.get()};
    WaitForMultipleObjects(static_cast<DWORD>(handles.size()), handles.data(), FALSE, INFINITE);
}

void Sleeper::wake()
{
    SetEvent(m_handles->woken.get());
}

} // namespace stepscope
