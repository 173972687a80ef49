#pragma once

#ifdef __linux__
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

// How a profiler tells threads apart. Only Linux has ours.
namespace stepscope::platform {

#ifdef __linux__
inline long ownThreadId()
{
    return syscall(SYS_gettid);
}

inline void nameOwnThread(const char* name)
{
    pthread_setname_np(pthread_self(), name);
}
#else
inline long ownThreadId()
{
    return 0;
}

inline void nameOwnThread(const char* /*name*/) {}
#endif

} // namespace stepscope::platform
