#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

// What the program needs of files and pipes that neither C++ nor Qt offers.
namespace stepscope::platform {

/// The descriptor of standard input, set to pass bytes unchanged.
[[nodiscard]] int standardInput();

[[nodiscard]] int standardOutput();

/// A name for the file that one of those two is redirected to, if it is to one.
[[nodiscard]] std::string nameOfStandardFile(int descriptor);

/// A name is UTF-8 on Windows, and any bytes elsewhere. Qt's file classes take only some names.
[[nodiscard]] inline std::filesystem::path pathOf(const std::string& name)
{
#ifdef _WIN32
    return std::u8string(name.begin(), name.end());
#else
    return name;
#endif
}

enum class OpenFor : std::uint8_t {
    Reading,
    /// Reading and writing. The file is made if need be, and keeps what it holds.
    Updating,
    /// Writing a file that must not exist.
    Creating,
    /// Writing to a pipe or a device, without waiting for a reader.
    Streaming,
};

/// A descriptor that no child inherits, or -1 with the cause in `errno`. A file that is being read can still
/// be written, renamed and removed.
[[nodiscard]] int openFile(const std::filesystem::path& path, OpenFor purpose);
/// Puts a file in another's place, in one step. False, with the cause in `errno`, if both are as they were.
[[nodiscard]] bool replaceFile(const std::filesystem::path& from, const std::filesystem::path& to);
/// Whether those two failed because another program holds the file, as it can on Windows.
[[nodiscard]] bool meansHeldOpen(int cause);
/// Whether two absolute paths are one name to the file system.
[[nodiscard]] bool isSameName(const std::filesystem::path& first, const std::filesystem::path& second);
/// Whether it is there, and is neither a file nor a folder.
[[nodiscard]] bool isPipeOrDevice(const std::filesystem::path& path);
/// Holds the file until it is closed. False if someone else holds it.
[[nodiscard]] bool lockFile(int descriptor);
/// Whether an open file has no name left.
[[nodiscard]] bool isRemoved(int descriptor);
/// Waits until the disk has it. False, with the cause in `errno`, if it could not be stored.
[[nodiscard]] bool syncFile(int descriptor);
/// False if a write to this pipe would still have to wait after `patience`.
[[nodiscard]] bool waitForRoom(int descriptor, std::chrono::milliseconds patience);

/// Reads what a pipe holds now. Returns 0 at its end, and no value if nothing came in `patience`.
[[nodiscard]] std::optional<std::size_t> readPipe(int descriptor, std::span<char> buffer,
                                                  std::chrono::milliseconds patience);

/// Opening a named pipe waits for a writer. While one of these lives, that wait is over. It does
/// nothing for any other kind of file.
class SilentWriter {
public:
    explicit SilentWriter(const std::string& path);
    ~SilentWriter(); // NOLINT(performance-trivially-destructible): only on Windows
    SilentWriter(const SilentWriter&) = delete;
    SilentWriter& operator=(const SilentWriter&) = delete;

private:
    int m_descriptor = -1;
};

} // namespace stepscope::platform
