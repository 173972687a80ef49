#pragma once

#include <thread>

#ifdef _WIN32
#include <windows.h>
#elif defined(__linux__)
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace stepscope::platform {

/// No two running threads have the same. It holds to the very end of the thread.
inline std::size_t ownThreadKey()
{
#ifdef _WIN32
    return GetCurrentThreadId();
#else
    return std::hash<std::thread::id>()(std::this_thread::get_id());
#endif
}

// How a profiler tells threads apart. Only Linux has ours.
#ifdef __linux__
inline long ownThreadId()
{
    return syscall(SYS_gettid);
}

inline void nameOwnThread(const char* name)
{
    pthread_setname_np(pthread_self(), name);
}

/// Its name is the program's own.
inline bool isFirstThread()
{
    return ownThreadId() == getpid();
}
#else
inline long ownThreadId()
{
    return 0;
}

inline void nameOwnThread(const char* /*name*/) {}

inline bool isFirstThread()
{
    return false;
}
#endif

} // namespace stepscope::platform
