#include "analysis/groups/group_tables.h"
#include "analysis/report/json.h"
#include "attach.h"
#include "base/sharing.h"
#include "base/strings.h"
#include "compare.h"
#include "event_loop.h"
#include "formats/reading.h"
#include "language_option.h"
#include "loop_options.h"
#include "platform/terminal.h"
#include "run_folder.h"

#include <QCoreApplication>

namespace stepscope {
namespace {

constexpr Option runsOption{"runs", "N",
                            "Record each command this often; the default is 5, or until a gate is settled"};
constexpr Option mostRunsOption{
    "max-runs", "N", "Give up on an unsettled gate after this many runs a side; the default is 24"};
constexpr Option runLengthOption{"seconds", "S", "Measure this much of each run; the default is 10"};
constexpr Option warmUpOption{"warmup", "S",
                              "Leave out this much at the start of each run; the default is 2"};
constexpr Option keepOption{
    "keep", "FOLDER", "Keep each run there, as a-1.json.gz and b-1.json.gz, or run-1.json.gz, and so on"};

/// The numbers of runs a side after which it may stop.
std::vector<int> readLooks(const Arguments& arguments)
{
    constexpr std::int64_t mostRuns = 1000;
    const auto limit = arguments.value(mostRunsOption.name);
    if (arguments.has("fail-if") && !arguments.has(runsOption.name))
        return plannedLooks(static_cast<int>(limit.value_or(OptionValue{{}, "24"}).whole(2, mostRuns)));
    if (limit)
        limit->refuse("it needs --fail-if, and no --runs");
    return {
        static_cast<int>(arguments.value(runsOption.name).value_or(OptionValue{{}, "5"}).whole(1, mostRuns))};
}

class BenchmarkRunner {
public:
    explicit BenchmarkRunner(const Arguments& arguments)
        : m_arguments(arguments),
          m_commands(arguments.operands()),
          m_reporter(arguments),
          m_looks(readLooks(arguments)),
          m_warmUp(secondsOf(arguments, warmUpOption, "2", Duration::zero())),
          m_length(secondsOf(arguments, runLengthOption, "10", std::chrono::milliseconds(1))),
          m_link(readLinkOptions(arguments, m_commands)),
          m_folder(arguments.value(keepOption.name)),
          m_groups{{{.name = isAlone() ? "Build" : "A", .command = printable(m_commands.front(), 4096)},
                    {.name = "B", .command = printable(m_commands.back(), 4096)}}}
    {
        m_reporter.allowForLooks(static_cast<int>(m_looks.size()));
        m_link.recording = {};
        m_link.limit = {.time = m_warmUp + m_length};
        m_link.divertsOutput = true;
    }

    [[nodiscard]] ExitStatus run()
    {
        std::string problem;
        bool isWhole = false;
        try {
            isWhole = recordUntilSettled();
        } catch (const Error& error) {
            problem = error.what();
        }
        if (isWhole) {
            try {
                if (!isAlone())
                    return m_reporter.report(std::move(m_groups));
                printRunsOfOne();
                return ExitStatus::Done;
            } catch (const Error& error) {
                throw Error(fmt::format("{}. {}", error.what(), m_folder.keep()));
            }
        }

        // The cause and the folder may hold paths, which stay out of what is made for sharing.
        const std::string howFar =
            fmt::format("The benchmark was cut short after {} of {} runs{}.", finishedRuns(), plannedRuns(),
                        m_reporter.hasGates() ? ", so no gate was judged" : "");
        tell(fmt::format("{} {}{} {}", howFar, problem.empty() ? "It was interrupted" : problem,
                         problem.ends_with('.') ? "" : ".", m_folder.keep()));
        if (m_groups[1].runs.empty())
            return ExitStatus::BadInput;
        std::ignore = m_reporter.report(std::move(m_groups), {howFar}, GroupReporter::Gates::NotJudged);
        return problem.empty() && !m_reporter.hasGates() ? ExitStatus::Done : ExitStatus::BadInput;
    }

private:
    [[nodiscard]] static Duration secondsOf(const Arguments& arguments, const Option& option,
                                            const char* otherwise, Duration least)
    {
        return arguments.value(option.name)
            .value_or(OptionValue{{}, otherwise})
            .duration(least, std::chrono::hours(12), OptionValue::BareNumber::Seconds);
    }

    [[nodiscard]] bool isAlone() const { return m_commands.size() == 1; }
    [[nodiscard]] std::size_t finishedRuns() const
    {
        return m_groups[0].runs.size() + m_groups[1].runs.size();
    }
    [[nodiscard]] std::size_t runsOfAll(int runsEach) const
    {
        return m_commands.size() * static_cast<std::size_t>(runsEach);
    }
    [[nodiscard]] std::string plannedRuns() const
    {
        return fmt::format("{}{}", m_looks.size() > 1 ? "at most " : "", runsOfAll(m_looks.back()));
    }

    /// Returns false if it was interrupted. Throws Error.
    [[nodiscard]] bool recordUntilSettled()
    {
        for (const int runsEach : m_looks) {
            while (finishedRuns() < runsOfAll(runsEach)) {
                if (wasInterrupted())
                    return false;
                recordNext();
            }
            if (runsEach == m_looks.back())
                break;
            const std::vector<GateOutcome> gates = m_reporter.judgeGates(m_groups);
            const bool needsMore = needMoreRuns(gates);
            tell(fmt::format("{} after {} runs a side", needsMore ? "not settled" : "settled", runsEach));
            for (const GateOutcome& gate : gates)
                tell("  " + gate.text);
            if (!needsMore)
                break;
        }
        return true;
    }

    void printRunsOfOne()
    {
        const RunGroup& group = m_groups[0];
        if (m_arguments.has(jsonOption.name))
            print(runsJson(group));
        else
            print(runTable({&group, 1}, requiredMetric({&group, 1}, m_reporter.mainKey()),
                           readLowChoice(m_arguments))
                      .text());
        tell(m_folder.keep());
    }

    void recordNext()
    {
        // A B B A A B B A and so on, so that a machine that slowly warms up favours neither.
        const std::size_t turn = finishedRuns();
        const std::size_t side = isAlone() ? 0 : (turn + 1) / 2 % 2;
        RunGroup& group = m_groups.at(side);
        const std::string name =
            fmt::format("{}-{}", isAlone() ? "run" : lowered(group.name), group.runs.size() + 1);
        tell(fmt::format("run {} of {}, {}: {}", turn + 1, plannedRuns(), name,
                         withoutSecrets(group.command)));

        m_link.command.clear();
        for (const std::string& word : platform::wordsThatRun(m_commands[side]))
            m_link.command << QString::fromStdString(word);
        const auto [capture, failure] = recordHeadless(m_link);
        const FrameRange measured = capture.between(capture.startTime() + m_warmUp, Duration::max());
        if (!failure.empty() || wasInterrupted() || measured.empty()) {
            if (!capture.empty())
                m_folder.save("unfinished-" + name, capture, capture.all());
            if (wasInterrupted())
                return;
            throw Error(fmt::format("Run {} failed: {}", name,
                                    failure.empty() ? "the game quit during the warm-up" : failure));
        }
        // The run is judged as it was saved, so that the warm-up has no say in what is usual, and the file
        // gives the same figures.
        const Capture saved = readCaptureFile(m_folder.save(name, capture, measured)).front();
        Run run = std::move(runsOf(name, saved, saved.all()).front());
        group.program = saved.info.stream;
        m_reporter.check(run);
        tell(fmt::format("  {:.2f} FPS in {}", run.statistics.value("avg_fps").value_or(0),
                         saved.info.stream));
        group.runs.push_back(std::move(run));
    }

    const Arguments& m_arguments;
    std::vector<std::string> m_commands;
    GroupReporter m_reporter;
    std::vector<int> m_looks;
    Duration m_warmUp;
    Duration m_length;
    GameOptions m_link;
    RunFolder m_folder;
    GroupPair m_groups;
};

ExitStatus runBenchmark(const Arguments& arguments)
{
    const std::vector<std::string> commands = arguments.operands();
    const bool recordsOne = commands.size() == 1 && arguments.has(keepOption.name);
    if ((commands.size() != 2 && !recordsOne) || trimmed(commands.front()).empty()
        || trimmed(commands.back()).empty())
        throw Error(
            R"(bench needs two commands, each in quotes: bench "./old/game --level 2" "./new/game --level 2". )"
            "To record one build for trend, give one command and --keep FOLDER");
    for (const std::string_view option : {"fail-if", "all", "html", "markdown", "csv"}) {
        if (recordsOne && arguments.has(option))
            throw Error(fmt::format(
                "--{} needs two commands. To judge one build against earlier ones, use trend", option));
    }
    guardOutputs(arguments);
    const ReportingApplication application(arguments);
    return BenchmarkRunner(arguments).run();
}

} // namespace

Command benchCommand()
{
    return {.name = "bench",
            .operands = R"([OPTIONS] "OLD COMMAND" "NEW COMMAND" | --keep FOLDER "COMMAND")",
            .summary = "Record two builds of a game in turn, and tell a real change from noise.",
            .options = Options{runsOption, mostRunsOption, runLengthOption, warmUpOption, keepOption}
                + unchangedGameOptions() + settingOptions() + groupOptions(),
            .run = runBenchmark,
            .takes = Command::Takes::Games};
}

} // namespace stepscope
