#include "files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace stepscope::platform {

int standardInput()
{
    return STDIN_FILENO;
}

int standardOutput()
{
    return STDOUT_FILENO;
}

std::string nameOfStandardFile(int descriptor)
{
    return descriptor == STDIN_FILENO ? "/dev/stdin" : "/dev/stdout";
}

int openFile(const std::filesystem::path& path, OpenFor purpose)
{
    // In the enum's order.
    constexpr std::array flags{O_RDONLY, O_RDWR | O_CREAT, O_WRONLY | O_CREAT | O_EXCL,
                               O_WRONLY | O_NONBLOCK};
    return open(path.c_str(), flags.at(static_cast<std::size_t>(purpose)) | O_CLOEXEC, 0666);
}

bool replaceFile(const std::filesystem::path& from, const std::filesystem::path& to)
{
    return std::rename(from.c_str(), to.c_str()) == 0;
}

bool meansHeldOpen(int /*cause*/)
{
    return false;
}

bool isSameName(const std::filesystem::path& first, const std::filesystem::path& second)
{
    return first == second;
}

bool isPipeOrDevice(const std::filesystem::path& path)
{
    std::error_code missing;
    const std::filesystem::file_status status = std::filesystem::status(path, missing);
    return exists(status) && !is_regular_file(status) && !is_directory(status);
}

bool lockFile(int descriptor)
{
    // Some file systems have no locks.
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool isRemoved(int descriptor)
{
    struct stat status{};
    return fstat(descriptor, &status) == 0 && status.st_nlink == 0;
}

bool syncFile(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool waitForRoom(int descriptor, std::chrono::milliseconds patience)
{
    pollfd request{.fd = descriptor, .events = POLLOUT, .revents = 0};
    return poll(&request, 1, static_cast<int>(patience.count())) > 0;
}

std::optional<std::size_t> readPipe(int descriptor, std::span<char> buffer,
                                    std::chrono::milliseconds patience)
{
    pollfd request{.fd = descriptor, .events = POLLIN, .revents = 0};
    if (poll(&request, 1, static_cast<int>(patience.count())) <= 0)
        return std::nullopt;
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return std::nullopt;
    return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
}

SilentWriter::SilentWriter(const std::string& path)
{
    // For reading too, or it would fail while the reader has yet to open its end.
    if (std::error_code missing; std::filesystem::is_fifo(path, missing))
        m_descriptor = open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

SilentWriter::~SilentWriter()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

} // namespace stepscope::platform
