#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

class QFile;

namespace stepscope {

/// A file to write, or standard output for "-". Every failure throws an Error with the path and the
/// system's reason. A file that is growing, in this program or another Stepscope, is refused.
class OutputFile {
public:
    enum class Mode : std::uint8_t {
        /// Nothing changes on disk until `finish()`. Devices and pipes are written directly.
        Atomic,
        /// Nothing changes on disk until the first write, and each write reaches the system at once.
        Growing,
    };

    OutputFile(std::string path, Mode mode);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    /// If a growing file has been removed meanwhile, this copies it to the temporary folder, and throws.
    void finish();

    /// Not for a pipe or a device.
    [[nodiscard]] bool isGrowing() const { return m_isGrowing; }

    /// From now on, a write fails once its reader has held it up for a second. Safe in a signal handler.
    static void stopWaiting();

private:
    void openPipeOrDevice();
    void openInPlace();
    void openBeside();
    void adopt(int descriptor);
    void waitForReader() const;
    [[noreturn]] void rescue();
    [[noreturn]] void fail(const std::string& reason) const;

    std::string m_path;
    std::unique_ptr<QFile> m_file;
    /// Where `finish()` moves an atomic file to.
    std::filesystem::path m_target;
    /// A file that we made, and remove unless it comes to hold something whole.
    std::filesystem::path m_provisional;
    bool m_isGrowing = false;
    bool m_holdsOldContents = false;
};

/// Writes a whole file atomically.
void writeFile(const std::string& path, std::string_view bytes);

/// Whether writing to one of these would destroy the other. They need not exist yet.
[[nodiscard]] bool isSameFile(const std::string& first, const std::string& second);

} // namespace stepscope
