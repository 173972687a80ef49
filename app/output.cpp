#include "output.h"

#include "analysis/json.h"
#include "capture/errors.h"
#include "capture/output_file.h"

#include <array>
#include <cstdio>
#include <filesystem>

namespace stepscope {
namespace {

constexpr std::array<std::string_view, 2> fileOptions{"csv", "html"};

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

void tellWarnings(std::span<const std::string> warnings)
{
    for (const std::string& warning : warnings)
        tell("note: " + warning);
}

bool isOutputTaken(const Arguments& arguments)
{
    const auto takers = std::ranges::count_if(
        fileOptions, [&](std::string_view option) { return arguments.text(option) == "-"; });
    if (takers + (arguments.has(jsonOption.name) ? 1 : 0) > 1)
        throw Error(
            "standard output can carry only one of --json, --csv - and --html -; give the others a file");
    if (const auto csv = arguments.value("csv");
        csv && takers == 0 && csv->text == arguments.text(htmlOption.name))
        csv->refuse("--html writes that file too; name another");
    return takers > 0;
}

void refuseOverwriting(const std::string& input, const Arguments& arguments)
{
    const auto pathOf = [](const std::string& text) {
        return std::filesystem::path(std::u8string(text.begin(), text.end()));
    };
    for (const std::string_view option : fileOptions) {
        std::error_code missing;
        if (const auto output = arguments.value(option);
            output && std::filesystem::equivalent(pathOf(input), pathOf(output->text), missing))
            output->refuse("that is the input file, which would be lost; name another");
    }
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
    (isOutputTaken(arguments) ? printToStandardError : print)(comparisonText(subjects));
    for (const Subject& subject : subjects) {
        for (const std::string& warning : subject.statistics.info.warnings)
            tell("note: " + (subjects.size() > 1 ? subject.title() + ": " : "") + warning);
    }
}

} // namespace stepscope
