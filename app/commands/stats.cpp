#include "analysis/budget.h"
#include "analysis/json.h"
#include "analysis/report.h"
#include "capture/output_file.h"
#include "command.h"
#include "input.h"

namespace stepscope {
namespace {

/// `stats` and `compare` differ only in how many files they take, and in the shape of their JSON.
ExitStatus analyse(const std::vector<std::string>& files, const Arguments& arguments)
{
    const bool compares = files.size() > 1;
    std::vector<Budget> budgets;
    for (const std::string& condition : arguments.texts("fail-if")) {
        if (budgets.emplace_back(condition).isRelative() && !compares)
            throw Error("--fail-if '" + condition + "': a change in percent needs a baseline; use compare");
    }
    std::ignore = isOutputTaken(arguments);

    std::vector<Subject> subjects;
    for (const std::string& file : files) {
        refuseOverwriting(file, arguments);
        Input input = readInput(file, arguments);
        subjects.push_back(Subject::of(file, std::move(input.capture), input.range));
    }
    // The first of several is the baseline, which no budget judges.
    std::vector<std::string> failures;
    for (const Subject& subject : std::span(subjects).subspan(compares ? 1 : 0)) {
        for (const Budget& budget : budgets) {
            if (const auto failure = naming(subject.name, [&] {
                    return budget.failure(subject.statistics, subjects.front().statistics);
                }))
                failures.push_back(subject.title() + " failed " + *failure);
        }
    }

    if (const auto path = arguments.text(htmlOption.name))
        writeFile(*path, htmlReport(subjects));
    if (const auto path = arguments.text("csv"))
        writeFile(*path, comparisonCsv(subjects));
    if (arguments.has(jsonOption.name))
        print(compares ? comparisonJson(subjects) : statisticsJson(subjects.front().statistics));
    else
        printTable(subjects, arguments);
    std::ranges::for_each(failures, tell);
    return failures.empty() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

} // namespace

Command statsCommand()
{
    return {.name = "stats",
            .operands = "FILE [OPTIONS]",
            .summary =
                "Print a capture's statistics. The file may be from any known tool; - is standard input.",
            .options = inputOptions()
                + Options{{"fail-if", "CONDITION", "Exit 1 if it holds, such as 'p99_ms>20'; repeatable"},
                          jsonOption,
                          htmlOption},
            .run = [](const Arguments& arguments) { return analyse({arguments.file()}, arguments); }};
}

Command compareCommand()
{
    return {.name = "compare",
            .operands = "A B... [OPTIONS]",
            .summary = "Print statistics side by side, with the differences from A.",
            .options = inputOptions()
                + Options{{"fail-if", "CONDITION",
                           "Exit 1 if it holds for a file after A, such as 'p99_ms>+5%'; repeatable"},
                          jsonOption,
                          htmlOption,
                          {"csv", "PATH", "Write the table as CSV"}},
            .run = [](const Arguments& arguments) {
                if (arguments.operands().size() < 2)
                    throw Error("compare needs two or more captures, the baseline first");
                return analyse(arguments.operands(), arguments);
            }};
}

} // namespace stepscope
