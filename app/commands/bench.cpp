#include "attach.h"
#include "base/sharing.h"
#include "base/strings.h"
#include "compare.h"
#include "event_loop.h"
#include "formats/reading.h"
#include "formats/trace_writer.h"
#include "language_option.h"
#include "loop_options.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace stepscope {
namespace {

constexpr Option runsOption{"runs", "N", "Record each command this often; the default is 5"};
constexpr Option runLengthOption{"seconds", "S", "Measure this much of each run; the default is 10"};
constexpr Option warmUpOption{"warmup", "S",
                              "Leave out this much at the start of each run; the default is 2"};
constexpr Option keepOption{"keep", "FOLDER", "Keep each run there, as a-1.json.gz, b-1.json.gz and so on"};

/// The game replaces the shell, so that ending the process ends the game, which would otherwise slow later
/// runs.
QStringList wordsThatStart(const std::string& command)
{
#ifdef Q_OS_WIN
    return QProcess::splitCommand(QString::fromStdString(command));
#else
    return {"/bin/sh", "-c", "exec env " + QString::fromStdString(command)};
#endif
}

/// A B B A A B B A and so on, so that a machine that slowly warms up favours neither.
std::size_t sideOfTurn(std::int64_t turn)
{
    return static_cast<std::size_t>((turn + 1) / 2 % 2);
}

/// Where each run is saved as soon as it ends: the user's folder, or one that stays only if the benchmark is
/// cut short.
class RunFolder {
public:
    explicit RunFolder(const std::optional<OptionValue>& wanted)
    {
        if (!wanted) {
            m_path = m_temporary.emplace(QDir::temp().filePath("stepscope-bench-XXXXXX")).path();
            if (!m_temporary->isValid())
                throw Error("cannot make a temporary folder: " + m_temporary->errorString().toStdString());
            return;
        }
        m_path = QString::fromStdString(wanted->text);
        if (!QDir().mkpath(m_path) || !QFileInfo(m_path).isWritable())
            wanted->refuse("cannot write in that folder");
        if (!QDir(m_path).entryList({"a-*.json.gz", "b-*.json.gz", "unfinished-*.json.gz"}).isEmpty())
            wanted->refuse("that folder has the runs of an earlier benchmark, which would be lost or mixed "
                           "in; name another");
    }

    /// Returns the file's path.
    std::string save(const std::string& name, const Capture& capture, FrameRange range)
    {
        std::string path = QDir(m_path).filePath(QString::fromStdString(name + ".json.gz")).toStdString();
        exportTrace(capture, range, path);
        m_hasRuns = true;
        return path;
    }

    /// Returns a sentence on where the runs are.
    [[nodiscard]] std::string keep()
    {
        if (m_temporary)
            m_temporary->setAutoRemove(!m_hasRuns);
        return m_hasRuns ? "What was recorded is in " + m_path.toStdString() + "." : "Nothing was recorded.";
    }

private:
    std::optional<QTemporaryDir> m_temporary;
    QString m_path;
    bool m_hasRuns = false;
};

class BenchmarkRunner {
public:
    explicit BenchmarkRunner(const Arguments& arguments)
        : m_commands(arguments.operands()),
          m_reporter(arguments),
          m_runsEach(arguments.value(runsOption.name).value_or(OptionValue{{}, "5"}).whole(1, 1000)),
          m_warmUp(secondsOf(arguments, warmUpOption, "2", Duration::zero())),
          m_length(secondsOf(arguments, runLengthOption, "10", std::chrono::milliseconds(1))),
          m_link(readLinkOptions(arguments, m_commands)),
          m_folder(arguments.value(keepOption.name)),
          m_groups{{{.name = "A", .command = printable(m_commands.at(0), 4096)},
                    {.name = "B", .command = printable(m_commands.at(1), 4096)}}}
    {
        m_link.recording = {};
        m_link.limit = {.time = m_warmUp + m_length};
        m_link.divertsOutput = true;
    }

    [[nodiscard]] ExitStatus run()
    {
        std::string problem;
        try {
            for (std::int64_t turn = 0; turn < 2 * m_runsEach && !wasInterrupted(); ++turn)
                record(turn);
        } catch (const Error& error) {
            problem = error.what();
        }
        const std::size_t finished = m_groups[0].runs.size() + m_groups[1].runs.size();
        if (problem.empty() && finished == static_cast<std::size_t>(2 * m_runsEach)) {
            try {
                return m_reporter.report(std::move(m_groups));
            } catch (const Error& error) {
                throw Error(fmt::format("{}. {}", error.what(), m_folder.keep()));
            }
        }

        // The cause and the folder may hold paths, which stay out of what is made for sharing.
        const std::string howFar =
            fmt::format("The benchmark was cut short after {} of {} runs{}.", finished, 2 * m_runsEach,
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

    void record(std::int64_t turn)
    {
        const std::size_t side = sideOfTurn(turn);
        RunGroup& group = m_groups.at(side);
        const std::string name = fmt::format("{}-{}", lowered(group.name), group.runs.size() + 1);
        tell(fmt::format("run {} of {}, {}: {}", turn + 1, 2 * m_runsEach, name,
                         withoutSecrets(group.command)));

        m_link.command = wordsThatStart(m_commands[side]);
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

    std::vector<std::string> m_commands;
    GroupReporter m_reporter;
    std::int64_t m_runsEach;
    Duration m_warmUp;
    Duration m_length;
    LinkedGame::Options m_link;
    RunFolder m_folder;
    GroupPair m_groups;
};

ExitStatus runBenchmark(const Arguments& arguments)
{
    const std::vector<std::string> commands = arguments.operands();
    if (commands.size() != 2 || trimmed(commands[0]).empty() || trimmed(commands[1]).empty())
        throw Error(
            "bench needs two commands, each in quotes: bench './old/game --level 2' './new/game --level 2'");
    guardOutputs(arguments);
    const ReportingApplication application(arguments);
    return BenchmarkRunner(arguments).run();
}

} // namespace

Command benchCommand()
{
    return {.name = "bench",
            .operands = "[OPTIONS] 'OLD COMMAND' 'NEW COMMAND'",
            .summary = "Record two builds of a game in turn, and tell a real change from noise.",
            .options =
                Options{runsOption, runLengthOption, warmUpOption, keepOption, hookOption, stacksOption}
                + settingOptions() + groupOptions(),
            .run = runBenchmark};
}

} // namespace stepscope
