#pragma once

#include "base/errors.h"

#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

class QFile;

namespace stepscope {

/// On Windows, a file's writer can keep readers out until it has closed it.
class LockedInput : public Error {
public:
    using Error::Error;
};

/// A file to read in pieces, or standard input for "-". Failures throw an Error with the cause.
class InputFile {
public:
    /// `stop` ends any wait on a pipe, that for its writer included.
    explicit InputFile(const std::string& path, std::stop_token stop = {});
    ~InputFile();

    /// The next bytes, in `buffer`. Empty at the end, though a file may grow again. It waits on a silent
    /// pipe, and throws Cancelled if stopped meanwhile.
    [[nodiscard]] std::string_view read(std::span<char> buffer);
    /// The next bytes, valid until the next call. It gives up on a silent pipe after a moment, with no value.
    [[nodiscard]] std::optional<std::string_view> readReady();
    /// Not for a pipe.
    void seek(std::size_t position);
    /// Zero for a pipe.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool isPipe() const;

private:
    [[nodiscard]] std::optional<std::string_view> readPipe(std::span<char> buffer);

    std::unique_ptr<QFile> m_file;
    std::stop_token m_stop;
    std::string m_buffer;
};

} // namespace stepscope
