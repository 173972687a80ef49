#include "symbols.h"

#include <atomic>
#include <initializer_list>

#include <dlfcn.h>

namespace stepscope::hook {
namespace {

using Dlsym = void* (*)(void*, const char*) noexcept;

Dlsym realDlsym()
{
    static constinit std::atomic<Dlsym> found = nullptr;
    // Since glibc 2.34, and then each architecture's first version.
    for (const char* version : {"GLIBC_2.34", "GLIBC_2.2.5", "GLIBC_2.17", "GLIBC_2.0"}) {
        if (found.load() != nullptr)
            break;
        found = reinterpret_cast<Dlsym>(dlvsym(RTLD_NEXT, "dlsym", version));
    }
    return found;
}

/// It calls no library, because a sanitizer looks up strlen through us before its own can be called.
bool mayBeHooked(const char* name)
{
    name += name[0] == 'e' ? 1 : 0;
    return (name[0] == 'g' || name[0] == 'w') && name[1] == 'l';
}

bool isInHook(void* function)
{
    Dl_info theirs{};
    Dl_info ours{};
    return dladdr(function, &theirs) != 0 && dladdr(reinterpret_cast<void*>(&isInHook), &ours) != 0
        && theirs.dli_fbase == ours.dli_fbase;
}

[[gnu::noinline]] void* lookUpHooked(void* library, const char* name, Wrap wrap)
{
    void* found = realDlsym()(library, name);
    if (found == nullptr)
        return nullptr;
    // A program that has no GL must not find ours. That search leaves the error for dlerror().
    if (isInHook(found))
        return realFunction(name) != nullptr ? found : realDlsym()(RTLD_NEXT, name);
    return library == RTLD_DEFAULT ? found : wrap(found);
}

} // namespace

void* realFunction(const char* name)
{
    if (void* next = realDlsym()(RTLD_NEXT, name))
        return next;
    // A plug-in's libraries are not in the global scope, but its calls still reach us first.
    for (const char* file :
         {"libGL.so.1", "libGLX.so.0", "libOpenGL.so.0", "libEGL.so.1", "libGLESv2.so.2", "libGLESv1_CM.so.1",
          "libEGL.so", "libGLESv2.so", "libwayland-client.so.0", "libwayland-egl.so.1"}) {
        if (void* library = dlopen(file, RTLD_LAZY | RTLD_NOLOAD)) {
            void* function = realDlsym()(library, name);
            dlclose(library);
            if (function != nullptr)
                return function;
        }
    }
    return nullptr;
}

void pinLibraryOf(void* function)
{
    if (Dl_info info{};
        dladdr(function, &info) != 0 && dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD) == nullptr)
        dlerror(); // it is not the game's error
}

} // namespace stepscope::hook

/// SDL and most loaders take their functions from dlsym, and so would pass our exports by.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's are reserved names
extern "C" void* dlsym(void* library, const char* name) noexcept
{
    using namespace stepscope::hook;
    if (const Wrap wrap = library != RTLD_NEXT && mayBeHooked(name) ? wrapFor(name) : nullptr)
        return lookUpHooked(library, name, wrap);
    // This must be a tail call: the real one searches from the library that its return address lies in.
    return realDlsym()(library, name);
}
