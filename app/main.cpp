#include "base/errors.h"
#include "platform/system.h"
#include "platform/terminal.h"
#include "window.h"

#include <QGuiApplication> // which gives main the name that Qt's WinMain calls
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
    Arguments arguments(words, command.options + Options{{"h", "", ""}});
    const bool asksOfProgram = arguments.has("help") || arguments.has("h") || arguments.has("version");
    const bool opensWindow = command.name.empty() || (command.name == "attach" && !arguments.has("headless"));
    if (!platform::canPrint() && (asksOfProgram || !opensWindow))
        throw Error("stepscope.exe opens the window, and cannot print. In a terminal, type stepscope without "
                    ".exe, which runs stepscope.com.");
    if (platform::isWindows && command.takes == Command::Takes::Files && !asksOfProgram)
        arguments.expandOperands();
    if (arguments.has("help") || arguments.has("h"))
        print(helpOf(command));
    else if (arguments.has("version"))
        print("stepscope " STEPSCOPE_VERSION "\n");
    else
        return command.run(arguments);
    return ExitStatus::Done;
}

void reportFailure(const std::string& message)
{
    tell(message);
    if (!platform::canPrint())
        platform::showInBox(message);
}

} // namespace
} // namespace stepscope

int main(int argc, char** argv)
{
    using namespace stepscope;
    const platform::Terminal terminal;
    QCoreApplication::setApplicationVersion(STEPSCOPE_VERSION);
    try {
        return static_cast<int>(dispatch(platform::ownArguments(argc, argv)));
    } catch (const std::bad_alloc&) {
        reportFailure("there is not enough memory");
    } catch (const std::exception& error) {
        reportFailure(error.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}
