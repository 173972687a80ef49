#pragma once

#include "analysis/comparison.h"
#include "arguments.h"

namespace stepscope {

enum class ExitStatus : std::uint8_t { Done = 0, CheckFailed = 1, BadInput = 2 };

inline constexpr Option jsonOption{"json", "", "Print one JSON object"};
inline constexpr Option htmlOption{"html", "PATH", "Write a self-contained HTML report"};

/// Writes to standard output. Throws Error if that fails.
void print(std::string_view text);
/// Writes one line to standard error, after the program's name.
void tell(std::string_view message);
void tellWarnings(std::span<const std::string> warnings);

/// Whether a file option has taken standard output. Throws Error if two things want it.
[[nodiscard]] bool isOutputTaken(const Arguments& arguments);
/// Throws Error if an option would write over `input`.
void refuseOverwriting(const std::string& input, const Arguments& arguments);

/// Prints the statistics as JSON or as a table. If a file has taken standard output, the table goes
/// to standard error.
void printStatistics(const Subject& subject, const Arguments& arguments);
void printTable(std::span<const Subject> subjects, const Arguments& arguments);

} // namespace stepscope
