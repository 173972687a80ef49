#include "compare.h"

#include "analysis/groups/group_tables.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "base/sharing.h"
#include "base/strings.h"
#include "command.h"
#include "formats/output_file.h"
#include "input.h"
#include "language_option.h"

namespace stepscope {
namespace {

constexpr Option mainOption{"main", "KEY", "The figure that the verdict is on; the default is avg_fps"};
constexpr Option allOption{"all", "", "Print every figure, not only the main ones and those that changed"};
constexpr Option markdownOption{"markdown", "PATH",
                                "Write Markdown for a pull request; - is standard output"};

ExitStatus compareFileGroups(const Arguments& arguments, std::size_t firstCount)
{
    const std::vector<std::string> files = arguments.operands();
    if (firstCount == 0 || firstCount == files.size())
        throw Error("--vs needs one or more captures on each side, the baseline's first");
    const GroupReporter reporter(arguments);
    guardOutputs(arguments, files);

    const std::vector<std::string> names = shortestNames(files);
    GroupPair groups{{{.name = "A"}, {.name = "B"}}};
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Input input = readInput(files[i], arguments);
        std::ranges::move(runsOf(names[i], input.capture, input.range, {}, files[i]),
                          std::back_inserter(groups[i < firstCount ? 0 : 1].runs));
    }
    return reporter.report(std::move(groups));
}

ExitStatus compareFiles(const Arguments& arguments)
{
    const ReportingApplication application(arguments);
    if (const auto firstCount = arguments.operandsBeforeVersus())
        return compareFileGroups(arguments, *firstCount);
    for (const Option& option : {mainOption, allOption, markdownOption}) {
        if (arguments.has(option.name))
            throw Error(fmt::format("--{} is for groups of runs: compare A... --vs B...", option.name));
    }
    if (arguments.operands().size() < 2)
        throw Error("compare needs two or more captures, the baseline first");
    return reportOnFiles(arguments.operands(), arguments);
}

} // namespace

void namingGate(std::string_view condition, const std::function<void()>& work)
{
    naming(fmt::format("--fail-if '{}'", printable(condition)), work);
}

std::vector<Gate> readGates(const Arguments& arguments)
{
    std::vector<Gate> gates;
    for (const std::string& condition : arguments.texts("fail-if"))
        namingGate(condition, [&] { gates.emplace_back(condition); });
    return gates;
}

Options groupOptions()
{
    return {{"fail-if", "CONDITION", "Exit 1 if it holds for B, such as 'p99_ms>+5%'; repeatable"},
            mainOption,
            lowOption,
            languageOption,
            allOption,
            jsonOption,
            htmlOption,
            markdownOption,
            tableCsvOption};
}

GroupReporter::GroupReporter(const Arguments& arguments)
    : m_arguments(arguments), m_gates(readGates(arguments))
{
    if (const auto key = arguments.value(mainOption.name)) {
        const KeyPath path = pathOfKey(key->text);
        if (path.empty())
            key->refuse("expected a key, such as p99_ms or 'zones[\"Path finding\"].mean_ms'");
        m_mainKey = naming("--main", [&] { return metricNamed(path).key; });
    }
}

void GroupReporter::check(const Run& run) const
{
    // A zone may be new in the second build.
    const auto require = [&](const std::string& key) {
        if (!key.starts_with("zones"))
            naming(run.name, [&] { return requiredValue(run.statistics, key); });
    };
    require(m_mainKey);
    for (const Gate& gate : m_gates) {
        if (gate.isRelative())
            namingGate(gate.condition(), [&] { require(gate.key()); });
    }
}

ExitStatus GroupReporter::report(GroupPair groups, std::vector<std::string> remarks, Gates gates) const
{
    GroupComparison comparison = compareGroups(std::move(groups), m_mainKey);
    comparison.cautions.insert(comparison.cautions.begin(), remarks.begin(), remarks.end());
    std::vector<GateOutcome> outcomes;
    for (const Gate& gate : gates == Gates::Judged ? std::span(m_gates) : std::span<const Gate>())
        namingGate(gate.condition(), [&] { outcomes.push_back(judge(gate, comparison.groups)); });

    const LowChoice lows = readLowChoice(m_arguments);
    if (const auto path = m_arguments.text(htmlOption.name))
        writeFile(*path, groupHtml(comparison, lows, outcomes));
    if (const auto path = m_arguments.text(markdownOption.name))
        writeFile(*path, groupMarkdown(comparison, lows, outcomes));
    if (const auto path = m_arguments.text(tableCsvOption.name))
        writeFile(*path, groupCsv(comparison));
    if (m_arguments.has(jsonOption.name)) {
        print(groupJson(comparison, outcomes));
    } else {
        const ChangesShown shown =
            m_arguments.has(allOption.name) ? ChangesShown::All : ChangesShown::Notable;
        printForPeople(groupText(comparison, lows, shown), m_arguments);
    }

    using enum GateOutcome::Result;
    for (const GateOutcome& outcome : outcomes) {
        if (outcome.result != Passed)
            tell(sentenceOf(outcome));
    }
    return std::ranges::count(outcomes, Failed, &GateOutcome::result) > 0 ? ExitStatus::CheckFailed
                                                                          : ExitStatus::Done;
}

Command compareCommand()
{
    return {.name = "compare",
            .operands = "A B... | A... --vs B... [OPTIONS]",
            .summary = "Set captures side by side, or with --vs tell a real change from noise.",
            .options = Options{versusOption, onlyOption} + inputOptions() + groupOptions(),
            .run = compareFiles};
}

} // namespace stepscope
