#include "base/errors.h"
#include "platform/process.h"
#include "window.h"

#include <QCoreApplication>
#include <fmt/format.h>

namespace stepscope {
namespace {

std::vector<Command> namedCommands()
{
    return {runCommand(),     statsCommand(),  compareCommand(), benchCommand(),  trendCommand(),
            convertCommand(), replayCommand(), verifyCommand(),  adviseCommand(), attachCommand(showWindow)};
}

std::string usageOf(const Command& command)
{
    std::string usage = "stepscope";
    for (const std::string_view part : {command.name, command.operands})
        usage.append(part.empty() ? "" : " ").append(part);
    return usage;
}

std::string helpOf(const Command& command)
{
    std::string text = fmt::format("Usage: {}\n{}\n", usageOf(command), command.summary);
    if (command.name.empty()) {
        text += "\nCommands, each with its own --help:\n";
        for (const Command& named : namedCommands())
            text += fmt::format("  {:9} {}\n", named.name, named.summary);
    }
    text += "\nOptions:\n";
    for (const Option& option : command.options)
        text +=
            fmt::format("  {:24} {}\n", fmt::format("--{} {}", option.name, option.valueName), option.help);
    return text
        + "\nExit status: 0 done; 1 a gate or a verification failed; 2 bad usage, bad input or a failed "
          "write;\n125 an unsettled gate with --if-unclear skip.\n";
}

ExitStatus dispatch(std::span<const std::string> words)
{
    Command command = windowCommand();
    for (const Command& named : namedCommands()) {
        if (!words.empty() && words.front() == named.name) {
            command = named;
            words = words.subspan(1);
            break;
        }
    }
    command.options =
        command.options + Options{{"help", "", "Show this help"}, {"version", "", "Show the version"}};
    const Arguments arguments(words, command.options + Options{{"h", "", ""}});
    if (arguments.has("help") || arguments.has("h"))
        print(helpOf(command));
    else if (arguments.has("version"))
        print("stepscope " STEPSCOPE_VERSION "\n");
    else
        return command.run(arguments);
    return ExitStatus::Done;
}

/// In UTF-8 on Windows, and elsewhere as they came.
std::vector<std::string> commandLine(int argc, char** argv)
{
#ifdef Q_OS_WIN
    // This object is gone again before a command makes the kind of application that it needs.
    const QCoreApplication application(argc, argv);
    std::vector<std::string> words;
    for (const QString& word : QCoreApplication::arguments().mid(1))
        words.push_back(word.toStdString());
    return words;
#else
    return {argv + std::min(argc, 1), argv + argc};
#endif
}

} // namespace
} // namespace stepscope

int main(int argc, char** argv)
{
    using namespace stepscope;
    platform::surviveFailedWrites();
    QCoreApplication::setApplicationVersion(STEPSCOPE_VERSION);
    try {
        return static_cast<int>(dispatch(commandLine(argc, argv)));
    } catch (const std::bad_alloc&) {
        tell("there is not enough memory");
    } catch (const std::exception& error) {
        tell(error.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}
