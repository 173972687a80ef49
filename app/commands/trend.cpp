#include "analysis/history/trend_text.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "builds/history_reader.h"
#include "command.h"
#include "compare.h"
#include "formats/output_file.h"
#include "input.h"
#include "language_option.h"

#include <set>

namespace stepscope {
namespace {

constexpr Option allBuildsOption{"all", "", "List every build, even if there are more than 40"};
constexpr Option buildsCsvOption{"csv", "PATH", "Write each build's figure as CSV"};

std::shared_ptr<const BuildHistory> readBuilds(const Arguments& arguments, const std::set<std::string>& keys)
{
    std::ignore = readReaderOptions(arguments); // a bad option is no fault of a file's
    const BuildList list = listBuilds(arguments.operands());
    guardOutputs(arguments, list.everyFile());
    return std::make_shared<const BuildHistory>(
        readHistory(list, std::vector(keys.begin(), keys.end()),
                    [&arguments](const std::string& file, const std::stop_token&) {
                        Input input = readInput(file, arguments);
                        return std::pair(std::move(input.capture), input.range);
                    }));
}

ExitStatus reportTrend(const Arguments& arguments)
{
    const ReportingApplication application(arguments);
    const std::string mainKey = readMainKey(arguments);
    const std::vector<Gate> gates = readGates(arguments);
    std::set keys{mainKey};
    for (const Gate& gate : gates)
        keys.insert(gate.key());

    BuildTrend trend = findTrend(readBuilds(arguments, keys), mainKey);
    addCauses(trend);
    std::vector<GateOutcome> outcomes;
    for (const Gate& gate : gates) {
        namingGate(gate.condition(), [&] {
            outcomes.push_back(gate.key() == mainKey
                                   ? judgeNewest(gate, trend)
                                   : judgeNewest(gate, findTrend(trend.history, gate.key())));
        });
    }

    if (const auto path = arguments.text(htmlOption.name))
        writeFile(*path, trendHtml(trend, outcomes));
    if (const auto path = arguments.text(markdownOption.name))
        writeFile(*path, trendMarkdown(trend, outcomes));
    if (const auto path = arguments.text(buildsCsvOption.name))
        writeFile(*path, trendCsv(trend));
    if (arguments.has(jsonOption.name))
        print(trendJson(trend, outcomes));
    else
        printForPeople(
            trendText(trend, arguments.has(allBuildsOption.name) ? BuildsListed::All : BuildsListed::IfFew),
            arguments);
    return statusOf(outcomes);
}

} // namespace

Command trendCommand()
{
    return {.name = "trend",
            .operands = "BUILD... [OPTIONS]",
            .summary = "Find the builds at which a figure stepped. Each is a capture or a folder of runs, "
                       "the oldest first.",
            .options = Options{mainOption,
                               {"fail-if", "CONDITION",
                                "Exit 1 if it holds for a step in the newest build; repeatable"},
                               onlyOption}
                + inputOptions()
                + Options{languageOption, allBuildsOption, jsonOption, htmlOption, markdownOption,
                          buildsCsvOption},
            .run = reportTrend};
}

} // namespace stepscope
