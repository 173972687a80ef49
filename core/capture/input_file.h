#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

class QFile;

namespace stepscope {

/// A file to read in pieces, or standard input for "-". Failures throw an Error with the cause.
class InputFile {
public:
    explicit InputFile(const std::string& path);
    ~InputFile();

    /// The next bytes, valid until the next call. Empty at the end, though a file may grow again.
    /// On a pipe it waits until the buffer is full.
    [[nodiscard]] std::string_view read();
    /// As `read()`, into the caller's buffer.
    [[nodiscard]] std::string_view read(std::span<char> buffer);
    /// As `read()`, but gives up on a silent pipe after a moment, with no value.
    [[nodiscard]] std::optional<std::string_view> readReady();
    /// Zero for a pipe.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool isPipe() const;

private:
    std::unique_ptr<QFile> m_file;
    std::string m_buffer;
};

} // namespace stepscope
