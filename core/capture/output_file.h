#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

class QFileDevice;

namespace stepscope {

/// A file to write, or standard output for "-". Every failure throws an Error with the path and the
/// system's reason.
class OutputFile {
public:
    enum class Mode : std::uint8_t {
        /// Nothing changes on disk until `finish()`. Devices and pipes are written directly.
        Atomic,
        /// Each write reaches the system at once.
        Growing,
    };

    OutputFile(std::string path, Mode mode);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    void finish();

private:
    [[noreturn]] void fail() const;

    std::string m_path;
    std::unique_ptr<QFileDevice> m_file;
};

/// Writes a whole file atomically.
void writeFile(const std::string& path, std::string_view bytes);

} // namespace stepscope
