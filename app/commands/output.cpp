#include "output.h"

#include "analysis/report/json.h"
#include "base/errors.h"
#include "base/translate.h"
#include "formats/output_file.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>

namespace stepscope {
namespace {

/// Every option that names a file to write.
constexpr auto fileOptions = std::to_array<std::string_view>(
    {"csv", "trace", "html", "markdown", "screenshot", "zones-csv", "hitches-csv", "folded"});

void printToStandardError(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace

void print(std::string_view text)
{
    writeFile("-", text);
}

void tell(std::string_view message)
{
    printToStandardError(std::string("stepscope: ").append(message).append("\n"));
}

void tellNote(std::string_view note)
{
    tell(Core::tr("note: {}", note));
}

void tellWarnings(std::span<const std::string> warnings)
{
    std::ranges::for_each(warnings, tellNote);
}

LowChoice readLowChoice(const Arguments& arguments)
{
    const auto value = arguments.value(lowOption.name);
    const auto choice = value ? lowChoiceNamed(value->text) : LowChoice();
    if (!choice)
        value->refuse("must be one of " + lowChoiceNames());
    return *choice;
}

bool isOutputTaken(const Arguments& arguments)
{
    return std::ranges::any_of(fileOptions,
                               [&](std::string_view option) { return arguments.text(option) == "-"; });
}

void guardOutputs(const Arguments& arguments, std::span<const std::string> inputs)
{
    std::ignore = readLowChoice(arguments); // a bad name must not come to light after a long recording
    const std::string standardOutput = platform::nameOfStandardFile(platform::standardOutput());
    const auto isInput = [&](const std::string& path) {
        return std::ranges::any_of(inputs, [&](const std::string& input) {
            return isSameFile(input == "-" ? platform::nameOfStandardFile(platform::standardInput()) : input,
                              path);
        });
    };
    if (!standardOutput.empty() && isInput(standardOutput))
        throw Error("standard output is the input file, which would be damaged; redirect it to another");

    std::vector<OptionValue> earlier;
    if (arguments.has(jsonOption.name))
        earlier.push_back({.option = std::string(jsonOption.name), .text = "-"});
    for (const std::string_view option : fileOptions) {
        const auto output = arguments.value(option);
        if (!output)
            continue;
        const std::string& path = output->text;
        for (const OptionValue& other : earlier) {
            if (path == "-" && other.text == "-")
                throw Error(
                    fmt::format("standard output can carry only one of --{} and --{}; give the other a file",
                                other.option, option));
            if (path != "-" && other.text != "-" && isSameFile(path, other.text))
                output->refuse(fmt::format("--{} writes that file too; name another", other.option));
        }
        if (path != "-" && isInput(path))
            output->refuse("that is the input file, which would be lost; name another");
        if (path != "-" && path != standardOutput && isSameFile(standardOutput, path))
            output->refuse("standard output goes to that file too; name another");
        earlier.push_back(*output);
    }
}

void printForPeople(std::string_view text, const Arguments& arguments)
{
    (isOutputTaken(arguments) ? printToStandardError : print)(text);
}

void printStatistics(const Subject& subject, const Arguments& arguments)
{
    if (arguments.has(jsonOption.name))
        print(statisticsJson(subject.statistics));
    else
        printTable({&subject, 1}, arguments);
}

void printTable(std::span<const Subject> subjects, const Arguments& arguments)
{
    printForPeople(comparisonText(subjects, readLowChoice(arguments)), arguments);
    if (subjects.size() > mostSubjectsAsColumns)
        printForPeople(Core::tr("--csv, --json and --html have every figure.") + "\n", arguments);
    for (const Subject& subject : subjects) {
        for (const std::string& warning : subject.statistics.info.warnings)
            tellNote((subjects.size() > 1 ? subject.title() + ": " : "") + warning);
    }
}

} // namespace stepscope
