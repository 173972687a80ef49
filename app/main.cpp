#include "capture/errors.h"
#include "command.h"
#include "platform/process.h"

#include <QCoreApplication>
#include <fmt/format.h>

namespace stepscope {
namespace {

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
        for (const auto make : std::span(commands).subspan(1))
            text += fmt::format("  {:9} {}\n", make().name, make().summary);
    }
    text += "\nOptions:\n";
    for (const Option& option : command.options)
        text +=
            fmt::format("  {:24} {}\n", fmt::format("--{} {}", option.name, option.valueName), option.help);
    return text
        + "\nExit status: 0 done; 1 a budget or a verification failed; 2 bad usage, bad input or a failed "
          "write.\n";
}

ExitStatus dispatch(QStringList words)
{
    Command command = windowCommand();
    for (const auto make : std::span(commands).subspan(1)) {
        if (!words.isEmpty() && words.front().toStdString() == make().name) {
            command = make();
            words.removeFirst();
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

/// Qt reads the arguments as Unicode on every system. This object is gone again before a command
/// makes the kind of application that it needs, which then cannot take a game's arguments for its own.
QStringList commandLine(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments().mid(1);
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
