#pragma once

#include "analysis/statistics/comparison.h"
#include "arguments.h"

namespace stepscope {

enum class ExitStatus : std::uint8_t { Done = 0, CheckFailed = 1, BadInput = 2, Skipped = 125 };

inline constexpr Option jsonOption{"json", "", "Print one JSON object"};
inline constexpr Option traceOption{"trace", "PATH",
                                    "Write a trace that keeps everything; gzip if PATH ends in .gz"};
inline constexpr Option foldedOption{"folded", "PATH", "Write folded stacks, for other flame graph tools"};
inline constexpr Option lowOption{
    "low", "NAME|all", "Whose definition of the lows to show, such as presentmon; the default is frameview"};
inline constexpr Option tableCsvOption{"csv", "PATH", "Write the table of figures as CSV"};
inline constexpr Option htmlOption{"html", "PATH", "Write a self-contained HTML report"};

/// Writes to standard output. Throws Error if that fails.
void print(std::string_view text);
/// Writes one line to standard error, after the program's name.
void tell(std::string_view message);
void tellNote(std::string_view note);
void tellWarnings(std::span<const std::string> warnings);

/// Every command calls this before it does any work. Throws Error if an output would destroy one of `inputs`
/// or another output, under any of its names, or if two things want standard output.
void guardOutputs(const Arguments& arguments, std::span<const std::string> inputs = {});
/// Throws Error for an unknown name.
[[nodiscard]] LowChoice readLowChoice(const Arguments& arguments);

/// Whether a file option has taken standard output.
[[nodiscard]] bool isOutputTaken(const Arguments& arguments);

/// To standard error if a file has taken standard output.
void printForPeople(std::string_view text, const Arguments& arguments);
/// Prints the statistics as JSON, or as a table for people.
void printStatistics(const Subject& subject, const Arguments& arguments);
void printTable(std::span<const Subject> subjects, const Arguments& arguments);

} // namespace stepscope
