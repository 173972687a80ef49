#pragma once

#include <string>
#include <vector>

// The program's surroundings: its command line, its standard streams and its signals.
namespace stepscope::platform {

/// Without the program's name. In UTF-8 on Windows, and elsewhere as they came.
[[nodiscard]] std::vector<std::string> ownArguments(int argc, char** argv);
/// The program and the arguments that run a command, which is written as in this system's terminal. The game
/// is then the very process that was started.
[[nodiscard]] std::vector<std::string> wordsThatRun(const std::string& command);

/// While one lives, what is printed is taken as UTF-8, and a closed pipe or a file-size limit fails the write
/// and does not end the program.
class Terminal {
public:
    Terminal();
    ~Terminal(); // NOLINT(performance-trivially-destructible): not on Windows
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

private:
    /// What Windows' console had before.
    [[maybe_unused]] unsigned m_codePage = 0;
};

/// False for a Windows program that has no console, unless its output is redirected.
[[nodiscard]] bool canPrint();
/// For such a program: shows the message in a box, and waits.
void showInBox(const std::string& message);

/// Calls `note`, which must be safe in a signal handler, for Ctrl-C, a request to terminate or a closed
/// terminal. The program is to end by itself. If that hangs, a third one ends it at once.
void watchInterruptions(void (*note)());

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
