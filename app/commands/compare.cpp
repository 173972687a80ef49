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

constexpr Option allOption{"all", "", "Print every figure, not only the main ones and those that changed"};
constexpr Option ifUnclearOption{"if-unclear", "pass|fail|skip",
                                 "What a gate that is not settled does; skip is exit status 125"};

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
    for (const Option& option : {mainOption, allOption, markdownOption, ifUnclearOption}) {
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
            ifUnclearOption,
            mainOption,
            lowOption,
            languageOption,
            allOption,
            jsonOption,
            htmlOption,
            markdownOption,
            tableCsvOption};
}

ExitStatus statusOf(std::span<const GateOutcome> gates)
{
    for (const GateOutcome& gate : gates) {
        if (gate.result != GateOutcome::Result::Passed)
            tell(gate.sentence());
    }
    if (std::ranges::any_of(gates, &GateOutcome::fails))
        return ExitStatus::CheckFailed;
    return std::ranges::any_of(gates, &GateOutcome::skips) ? ExitStatus::Skipped : ExitStatus::Done;
}

std::string readMainKey(const Arguments& arguments)
{
    const auto key = arguments.value(mainOption.name);
    if (!key)
        return std::string(defaultMainKey);
    const KeyPath path = pathOfKey(key->text);
    if (path.empty())
        key->refuse("expected a key, such as p99_ms or 'zones[\"Path finding\"].mean_ms'");
    return naming("--main", [&] { return metricNamed(path).key; });
}

GroupReporter::GroupReporter(const Arguments& arguments)
    : m_arguments(arguments), m_gates(readGates(arguments)), m_mainKey(readMainKey(arguments))
{
    if (const auto choice = arguments.value(ifUnclearOption.name)) {
        m_ifUnclear = choice->choice<IfUnclear>();
        if (m_gates.empty())
            choice->refuse("it needs a gate, such as --fail-if 'avg_fps<-5%'");
    }
}

std::vector<GateOutcome> GroupReporter::judgeGates(const GroupPair& groups) const
{
    std::vector<GateOutcome> outcomes;
    for (const Gate& gate : m_gates)
        namingGate(gate.condition(), [&] { outcomes.push_back(judge(gate, groups, m_looks, m_ifUnclear)); });
    return outcomes;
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
    GroupComparison comparison = compareGroups(std::move(groups), m_mainKey, m_looks);
    comparison.cautions.insert(comparison.cautions.begin(), remarks.begin(), remarks.end());
    const auto outcomes = gates == Gates::Judged ? judgeGates(comparison.groups) : std::vector<GateOutcome>();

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
    return statusOf(outcomes);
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
