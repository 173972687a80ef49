#include "analysis/report/hitch_table.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "analysis/statistics/figure_tables.h"
#include "base/sharing.h"
#include "base/translate.h"
#include "command.h"
#include "compare.h"
#include "formats/output_file.h"
#include "input.h"
#include "language_option.h"

namespace stepscope {
namespace {

constexpr Option zonesCsvOption{"zones-csv", "PATH", "Write the table of zones as CSV"};
constexpr Option hitchesCsvOption{"hitches-csv", "PATH", "Write every hitch, with its cause, as CSV"};

/// The first of several subjects is the baseline, which no gate judges.
std::vector<std::string> gateFailures(std::span<const Gate> gates, std::span<const Subject> subjects)
{
    const Subject& baseline = subjects.front();
    std::vector<std::string> failures;
    for (const Subject& subject : subjects.subspan(subjects.size() > 1 ? 1 : 0)) {
        for (const Gate& gate : gates) {
            namingGate(gate.condition(), [&] {
                if (gate.isRelative())
                    naming(baseline.name, [&] { return requiredValue(baseline.statistics, gate.key()); });
                if (const auto failure = naming(
                        subject.name, [&] { return gate.failure(subject.statistics, baseline.statistics); }))
                    failures.push_back(subject.title() + " failed " + *failure);
            });
        }
    }
    return failures;
}

} // namespace

ExitStatus reportOnFiles(const std::vector<std::string>& files, const Arguments& arguments)
{
    const bool compares = files.size() > 1;
    const std::vector<Gate> gates = readGates(arguments);
    if (const auto gate = std::ranges::find_if(gates, &Gate::isRelative); gate != gates.end() && !compares)
        throw Error("--fail-if '" + gate->condition()
                    + "': a change in percent needs a baseline; use compare");
    guardOutputs(arguments, files);

    std::vector<Subject> subjects;
    for (const std::string& file : files) {
        Input input = readInput(file, arguments);
        subjects.push_back(Subject::of(file, std::move(input.capture), input.range));
    }
    const std::vector<std::string> failures = gateFailures(gates, subjects);

    const auto nameAs = [&](const std::vector<std::string>& names) {
        for (std::size_t i = 0; i < subjects.size(); ++i)
            subjects[i].name = names[i];
    };
    nameAs(shortestNames(files));
    if (const auto path = arguments.text(htmlOption.name))
        writeFile(*path, htmlReport(subjects, {}, {.lows = readLowChoice(arguments)}));
    if (const auto path = arguments.text(tableCsvOption.name))
        writeFile(*path, comparisonCsv(subjects));
    nameAs(files);
    if (const auto path = arguments.text(zonesCsvOption.name))
        writeFile(*path, zonesCsv(subjects.front().statistics.zones));
    if (const auto path = arguments.text(hitchesCsvOption.name))
        writeFile(*path, hitchesCsv(subjects.front().capture, subjects.front().range));
    if (arguments.has(jsonOption.name)) {
        print(compares ? comparisonJson(subjects) : statisticsJson(subjects.front().statistics));
    } else {
        printTable(subjects, arguments);
        if (files.size() > 2)
            tellNote(Core::tr("Single captures do not show their noise. If these are builds in order, "
                              "stepscope trend finds where they really changed."));
        else if (compares)
            tellNote(Core::tr("With one run a side, noise cannot be judged. To judge it, record each build "
                              "several times and use: compare A... --vs B..."));
    }
    std::ranges::for_each(failures, tell);
    return failures.empty() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

Command statsCommand()
{
    return {.name = "stats",
            .operands = "FILE [OPTIONS]",
            .summary =
                "Print a capture's statistics. The file may be from any known tool; - is standard input.",
            .options = inputOptions()
                + Options{{"fail-if", "CONDITION", "Exit 1 if it holds, such as 'p99_ms>20'; repeatable"},
                          onlyOption,
                          lowOption,
                          languageOption,
                          jsonOption,
                          htmlOption,
                          tableCsvOption,
                          zonesCsvOption,
                          hitchesCsvOption},
            .run = [](const Arguments& arguments) {
                const ReportingApplication application(arguments);
                return reportOnFiles({arguments.file()}, arguments);
            }};
}

} // namespace stepscope
