#include "files.h"

#include "windows_api.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <thread>

#include <fcntl.h>
#include <io.h>

namespace stepscope::platform {
namespace {

int causeOf(DWORD error)
{
    if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION)
        return EBUSY;
    if (error == ERROR_PATH_NOT_FOUND)
        return ENOENT;
    const std::error_condition cause =
        std::system_category().default_error_condition(static_cast<int>(error));
    return cause.category() == std::generic_category() ? cause.value() : EIO;
}

} // namespace

int standardInput()
{
    _setmode(_fileno(stdin), _O_BINARY);
    return _fileno(stdin);
}

int standardOutput()
{
    _setmode(_fileno(stdout), _O_BINARY);
    return _fileno(stdout);
}

std::string nameOfStandardFile(int descriptor)
{
    if (descriptor < 0 || GetFileType(handleOf(descriptor)) != FILE_TYPE_DISK)
        return {};
    std::wstring name(longestPath, L'\0');
    name.resize(GetFinalPathNameByHandleW(handleOf(descriptor), name.data(), longestPath, 0));
    // The standard library takes no path that begins with \\?\.
    return narrowed(name.starts_with(LR"(\\?\UNC)") ? name.replace(0, 7, L"\\") : name.erase(0, 4));
}

int openFile(const std::filesystem::path& path, OpenFor purpose)
{
    struct Way {
        DWORD access = 0;
        DWORD creation = 0;
        DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
    };
    // In the enum's order.
    constexpr std::array<Way, 4> ways{
        {{GENERIC_READ, OPEN_EXISTING, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE},
         {GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS},
         {GENERIC_WRITE, CREATE_NEW},
         {GENERIC_WRITE, OPEN_EXISTING}}};
    const Way& way = ways.at(static_cast<std::size_t>(purpose));
    HANDLE file = CreateFileW(path.c_str(), way.access, way.sharing, nullptr, way.creation,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        errno = causeOf(GetLastError());
        return -1;
    }
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_BINARY | _O_NOINHERIT);
}

bool replaceFile(const std::filesystem::path& from, const std::filesystem::path& to)
{
    // A virus scanner or an indexer holds a new file for a moment.
    constexpr int mostTries = 10;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == FALSE; ++tries) {
        // Windows denies access to a file that is open.
        const DWORD error = GetLastError();
        const int cause = error == ERROR_ACCESS_DENIED ? EBUSY : causeOf(error);
        if (cause != EBUSY || tries == mostTries) {
            errno = cause;
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return true;
}

bool meansHeldOpen(int cause)
{
    return cause == EBUSY;
}

bool isSameName(const std::filesystem::path& first, const std::filesystem::path& second)
{
    return CompareStringOrdinal(first.c_str(), -1, second.c_str(), -1, TRUE) == CSTR_EQUAL;
}

// By its name, such as NUL, because a look at a pipe would use up its connection.
bool isPipeOrDevice(const std::filesystem::path& path)
{
    std::error_code ignored;
    return absolute(path, ignored).native().starts_with(LR"(\\.\)");
}

bool lockFile(int descriptor)
{
    // A lock keeps readers from its bytes, so it lies far past the end.
    constexpr DWORD farAway = 0x7fffffff;
    return LockFile(handleOf(descriptor), 0, farAway, 1, 0) != FALSE
        || GetLastError() != ERROR_LOCK_VIOLATION;
}

// A file that we write cannot be removed.
bool isRemoved(int /*descriptor*/)
{
    return false;
}

bool syncFile(int descriptor)
{
    return _commit(descriptor) == 0;
}

// Windows cannot tell.
bool waitForRoom(int /*descriptor*/, std::chrono::milliseconds /*patience*/)
{
    return true;
}

std::optional<std::size_t> readPipe(int descriptor, std::span<char> buffer,
                                    std::chrono::milliseconds patience)
{
    DWORD waiting = 0;
    if (PeekNamedPipe(handleOf(descriptor), nullptr, 0, nullptr, &waiting, nullptr) == FALSE)
        return 0;
    if (waiting == 0) {
        std::this_thread::sleep_for(patience);
        return std::nullopt;
    }
    const auto wanted = static_cast<unsigned>(std::min<std::size_t>(waiting, buffer.size()));
    return static_cast<std::size_t>(std::max(_read(descriptor, buffer.data(), wanted), 0));
}

// On Windows, opening a pipe never waits.
SilentWriter::SilentWriter(const std::string& /*path*/) {}

SilentWriter::~SilentWriter() = default;

} // namespace stepscope::platform
