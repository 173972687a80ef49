#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

/// What the program needs of the system that neither C++ nor Qt offers.
namespace stepscope::platform {

/// The descriptor of standard input, set to pass bytes unchanged.
[[nodiscard]] int standardInput();

/// Reads what a pipe holds now. Returns 0 at its end, and no value if nothing came in `patience`.
[[nodiscard]] std::optional<std::size_t> readPipe(int descriptor, std::span<char> buffer,
                                                  std::chrono::milliseconds patience);

/// Opening a named pipe waits for a writer. While one of these lives, that wait is over. It does
/// nothing for any other kind of file.
class SilentWriter {
public:
    explicit SilentWriter(const std::string& path);
    ~SilentWriter();
    SilentWriter(const SilentWriter&) = delete;
    SilentWriter& operator=(const SilentWriter&) = delete;

private:
    int m_descriptor = -1;
};

/// The system's words for the exit code of a program that crashed.
[[nodiscard]] std::string describeCrash(int exitCode);

/// Makes a closed pipe or a file-size limit fail the write, and not end the program.
void surviveFailedWrites();

/// While one lives, standard output is standard error, for us and for any program that we start.
class OutputDiversion {
public:
    OutputDiversion();
    ~OutputDiversion();
    OutputDiversion(const OutputDiversion&) = delete;
    OutputDiversion& operator=(const OutputDiversion&) = delete;

private:
    int m_savedOutput;
};

/// Whether a window could be opened.
[[nodiscard]] bool hasDisplay();

} // namespace stepscope::platform
