#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include <io.h>
#include <windows.h>

// What the files for Windows share.
namespace stepscope::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

inline HANDLE handleOf(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); // NOLINT(performance-no-int-to-ptr)
}

/// In characters.
inline constexpr DWORD longestPath = 32'768;

/// To UTF-8.
inline std::string narrowed(std::wstring_view text)
{
    const auto convert = [&](char* into, int room) {
        return WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), into, room,
                                   nullptr, nullptr);
    };
    std::string bytes(static_cast<std::size_t>(convert(nullptr, 0)), '\0');
    convert(bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

} // namespace stepscope::platform
